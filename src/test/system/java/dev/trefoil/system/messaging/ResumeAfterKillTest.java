package dev.trefoil.system.messaging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.messaging.client.Client;
import dev.trefoil.messaging.mailbox.InboxEntry;
import dev.trefoil.messaging.mailbox.Mailbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Real processes are killed at random points of one transfer. Loopback holds megabytes in flight,
 * which a kill loses, so the proxy lets the recipient catch up first: that keeps the file small.
 * {@code -Dtrefoil.seed=N} tries other points.
 */
class ResumeAfterKillTest {
  private static final int SIZE = 6_000_000;
  private static final int IN_FLIGHT = 120_000;

  private final Random random = new Random(Long.getLong("trefoil.seed", 1));
  private final byte[] bytes = Rig.noise(SIZE);

  @TempDir Path folder;
  private Path serverHome;
  private Path clientHome;
  private Processes processes;
  private FaultyProxy proxy;
  private Processes.Running server;

  @Test
  void littleIsSentAgainInEitherDirectionAndAChangedPartOnlyDelays() throws Exception {
    serverHome = folder.resolve("server");
    clientHome = folder.resolve("alice");
    Path file = Files.write(folder.resolve("file"), bytes);
    try (Processes all = new Processes(folder)) {
      processes = all;
      server = all.server(serverHome);
      try (FaultyProxy link = new FaultyProxy(Processes.addressOf(serverHome))) {
        proxy = link;
        Mailbox far = Mailbox.openOrCreate(serverHome);
        Mailbox near = Mailbox.openOrCreate(clientHome);
        new Client(near)
            .pair(far.home().invitations().issue(link.address(), "alice", Duration.ofHours(1)), "");

        long kept = killTheClient(true, "send", "--home", clientHome, file);
        Processes.Running send =
            killTheServer(true, kept, "send", "--home", clientHome, "--wait", "2m");
        restartTheServer();
        assertThat(send.exit()).as(send.output()).isZero();
        assertThat(send.output()).contains("resumes file");
        assertArrived(far, 1, 1.0, 1.1);

        far.outbox().queueFile(far.home().peers().find("alice"), file, progress -> {});
        kept = killTheClient(false, "receive", "--home", clientHome);
        Processes.Running watch =
            killTheServer(false, kept, "receive", "--watch", "--home", clientHome);
        restartTheServer();
        Rig.await("the reply is receipted", () -> far.receipts().list().size() == 1);
        assertArrived(near, 1, 1.0, 1.1);
        watch.kill();

        send = killTheServer(true, 0, "send", "--home", clientHome, "--wait", "2m", file);
        Path partial = Rig.partialIn(serverHome).orElseThrow();
        byte[] changed = Files.readAllBytes(partial);
        changed[random.nextInt(changed.length)] ^= 1;
        Files.write(partial, changed);
        restartTheServer();
        assertThat(send.exit()).as(send.output()).isZero();
        assertThat(send.output()).contains("failed its check");
        assertArrived(far, 2, 2.0, 2.1);
      }
    }
  }

  /** Returns how much the recipient then has, at least. */
  private long killTheClient(boolean up, Object... command) throws Exception {
    CompletableFuture<Processes.Running> client = new CompletableFuture<>();
    long kept = planKill(up, 0, client);
    client.complete(processes.start(command));
    assertThat(client.join().exit()).isNotZero();
    return kept;
  }

  /** Returns the client, which keeps trying. */
  private Processes.Running killTheServer(boolean up, long kept, Object... command)
      throws Exception {
    planKill(up, kept, CompletableFuture.completedFuture(server));
    Processes.Running client = processes.start(command);
    assertThat(server.exit()).isNotZero();
    return client;
  }

  private long planKill(boolean up, long kept, CompletableFuture<Processes.Running> victim) {
    long at =
        2 * IN_FLIGHT
            + random.nextInt((int) (SIZE - kept) - 6 * IN_FLIGHT - (kept == 0 ? 3 * IN_FLIGHT : 0));
    proxy.plan.add(
        new FaultyProxy.Fault(
            up,
            at,
            (buffer, index) -> {
              Rig.awaitKept(up ? serverHome : clientHome, kept + at - IN_FLIGHT);
              victim.join().kill();
              return false;
            }));
    return kept + at - IN_FLIGHT;
  }

  private void restartTheServer() throws Exception {
    server = processes.server(serverHome);
    proxy.target = Processes.addressOf(serverHome);
  }

  /** The bounds are on the traffic, handshakes and all, as a multiple of the file's size. */
  private void assertArrived(Mailbox recipient, int messages, double least, double most)
      throws IOException {
    assertThat((double) proxy.carried.getAndSet(0) / SIZE).isStrictlyBetween(least, most);
    assertThat(recipient.inbox().list()).hasSize(messages);
    for (InboxEntry entry : recipient.inbox().list()) {
      assertThat(Arrays.mismatch(Rig.content(recipient, entry), bytes)).isEqualTo(-1);
    }
    assertThat(Rig.filesIn(recipient.home().folder().resolve("partial"))).isEmpty();
  }
}
