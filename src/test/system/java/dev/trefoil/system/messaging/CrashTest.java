package dev.trefoil.system.messaging;

import static dev.trefoil.system.messaging.Rig.QUIET;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.trefoil.messaging.client.Client;
import dev.trefoil.messaging.home.Home;
import dev.trefoil.messaging.mailbox.InboxEntry;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.records.Receipt;
import dev.trefoil.system.messaging.FaultyProxy.Action;
import dev.trefoil.system.messaging.FaultyProxy.Fault;
import dev.trefoil.system.messaging.Processes.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Real processes, killed and cut off at random moments. The proxy picks a moment by counting bytes,
 * so that it falls inside the transfer however slow the machine is. {@code -Dtrefoil.seed=N} and
 * {@code -Dtrefoil.rounds=N} explore further.
 */
class CrashTest {
  private static final int SIZE = 600_000;
  private static final int ROUNDS = Integer.getInteger("trefoil.rounds", 3);

  private final Random random = new Random(Long.getLong("trefoil.seed", 1));
  private final byte[] bytes = Rig.noise(SIZE);

  @TempDir Path folder;
  private Path serverHome;
  private Path clientHome;
  private Path file;
  private Processes processes;
  private FaultyProxy proxy;
  private Client alice;
  private Running server;

  @BeforeEach
  void pairThroughTheProxy() throws Exception {
    serverHome = folder.resolve("server");
    clientHome = folder.resolve("alice");
    file = Files.write(folder.resolve("file"), bytes);
    processes = new Processes(folder);
    server = processes.server(serverHome);
    proxy = new FaultyProxy(Processes.addressOf(serverHome));
    alice = new Client(Mailbox.openOrCreate(clientHome));
    alice.pair(
        Home.open(serverHome).invitations().issue(proxy.address(), "alice", Duration.ofHours(1)),
        "");
  }

  @AfterEach
  void endProcesses() throws Exception {
    processes.close();
    proxy.close();
  }

  /** Returns a moment in the body, or just after it, while the server stores and answers. */
  private Fault sometime(int round, Action kill) {
    if (round % 3 != 2) {
      return new Fault(true, 3000 + random.nextInt(SIZE - 3000), kill);
    }
    long lag = random.nextInt(150);
    return new Fault(
        true,
        SIZE,
        (buffer, index) -> {
          new Thread(() -> strikeLater(lag, kill)).start();
          return true;
        });
  }

  private static void strikeLater(long millis, Action kill) {
    try {
      Thread.sleep(millis);
      kill.strike(new byte[1], 0);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Test
  void killingTheServerLosesNothingThatHasAReceipt() throws Exception {
    for (int round = 0; round < ROUNDS; round++) {
      Running victim = server;
      proxy.plan.add(
          sometime(
              round,
              (buffer, index) -> {
                victim.kill();
                return false;
              }));
      alice.mailbox().outbox().queueFile(alice.server(), file, progress -> {});
      alice.deliver(Duration.ZERO, QUIET);
      assertThat(victim.exit()).isNotZero();
      assertEveryReceiptHasItsMessage();
      server = processes.server(serverHome);
      proxy.target = Processes.addressOf(serverHome);
      assertThat(alice.deliver(Duration.ZERO, QUIET).stillQueued()).isEmpty();
    }
    assertAllArrivedOnce(ROUNDS);
  }

  @Test
  void killingTheClientLosesNothingThatWasQueued() throws Exception {
    for (int round = 0; round < ROUNDS; round++) {
      CompletableFuture<Running> client = new CompletableFuture<>();
      proxy.plan.add(
          sometime(
              round,
              (buffer, index) -> {
                client.join().kill();
                return false;
              }));
      client.complete(processes.start("send", "--home", clientHome, file));
      client.join().exit();
      int kills = round + 1;
      Rig.await("the fault has struck", () -> proxy.struck.get() == kills);
      assertEveryReceiptHasItsMessage();
      assertThat(alice.deliver(Duration.ZERO, QUIET).stillQueued()).isEmpty();
    }
    assertAllArrivedOnce(ROUNDS);
  }

  @Test
  void aStreamThatIsCutDelayedAndChangedDeliversEachMessageOnce() throws Exception {
    Client hasty = new Client(alice.mailbox(), Duration.ofSeconds(5));
    List<Action> actions = List.of(FaultyProxy.CUT, FaultyProxy.FLIP, FaultyProxy.delay(100));
    int messages = 6 * ROUNDS;
    for (int i = 0; i < messages; i++) {
      boolean up = i % 2 == 0;
      // Going down, the handshake and the receipt are all there is.
      proxy.plan.add(new Fault(up, random.nextInt(up ? SIZE : 2600), actions.get(i % 3)));
      hasty.mailbox().outbox().queueFile(hasty.server(), file, progress -> {});
      hasty.deliver(Duration.ZERO, QUIET);
    }
    assertThat(proxy.struck).hasValueGreaterThanOrEqualTo(messages / 2);
    assertEveryReceiptHasItsMessage();

    proxy.plan.add(new Fault(true, SIZE / 2, FaultyProxy.FLIP));
    Running send = processes.start("send", "--home", clientHome, "--wait", "2m", file);
    assertThat(send.exit()).as(send.output()).isZero();
    assertThat(send.output()).contains("trying again");

    Mailbox mailbox = Mailbox.openOrCreate(serverHome);
    mailbox.outbox().queueFile(mailbox.home().peers().find("alice"), file, progress -> {});
    for (Action action : List.of(FaultyProxy.CUT, FaultyProxy.FLIP)) {
      proxy.plan.add(new Fault(false, 3000 + random.nextInt(SIZE - 3000), action));
      assertThatIOException().isThrownBy(() -> hasty.receive(QUIET));
      assertThat(mailbox.receipts().list()).isEmpty();
    }
    assertThat(Rig.content(alice.mailbox(), alice.receive(QUIET).get(0))).isEqualTo(bytes);
    assertAllArrivedOnce(messages + 1);
  }

  private void assertEveryReceiptHasItsMessage() throws IOException {
    Mailbox mailbox = Mailbox.openOrCreate(serverHome);
    List<Receipt> receipts = alice.mailbox().receipts().list();
    List<InboxEntry> inbox = mailbox.inbox().list();
    assertThat(mailbox.inbox().survey().damaged()).isEmpty();
    assertThat(inbox.stream().map(InboxEntry::summary))
        .containsAll(receipts.stream().map(Receipt::summary).toList());
    for (InboxEntry entry : inbox) {
      assertThat(Arrays.equals(Rig.content(mailbox, entry), bytes)).isTrue();
    }
  }

  private void assertAllArrivedOnce(int messages) throws Exception {
    server.process().destroy();
    assertThat(server.exit()).as("the exit code after SIGTERM").isZero();
    assertThat(server.output()).endsWith("stopped\n");
    assertThat(serverHome.resolve("tmp")).isEmptyDirectory();
    assertEveryReceiptHasItsMessage();
    assertThat(alice.mailbox().receipts().list()).hasSize(messages);
    assertThat(Mailbox.openOrCreate(serverHome).inbox().list()).hasSize(messages);
    Mailbox.openOrCreate(clientHome);
    assertThat(clientHome.resolve("tmp")).isEmptyDirectory();
  }
}
