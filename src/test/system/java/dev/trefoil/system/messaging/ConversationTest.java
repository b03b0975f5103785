package dev.trefoil.system.messaging;

import static dev.trefoil.system.messaging.Rig.QUIET;
import static dev.trefoil.system.messaging.Rig.assertRefused;
import static dev.trefoil.system.messaging.Rig.await;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.messaging.client.Client;
import dev.trefoil.messaging.client.Delivery;
import dev.trefoil.messaging.client.Watch;
import dev.trefoil.messaging.mailbox.InboxEntry;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.mailbox.Queued;
import dev.trefoil.messaging.records.Receipt;
import dev.trefoil.messaging.records.Refusal.Reason;
import dev.trefoil.messaging.records.Statement;
import dev.trefoil.messaging.server.Limits;
import dev.trefoil.messaging.server.Server;
import dev.trefoil.messaging.server.ServerOptions;
import dev.trefoil.messaging.transfer.Event;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Honest clients and a server, over real sockets. */
class ConversationTest {
  @TempDir Path folder;
  private Rig rig;
  private Client alice;

  @BeforeEach
  void pair() throws IOException {
    rig = new Rig(folder);
    alice = rig.paired("alice");
  }

  @AfterEach
  void stop() throws IOException {
    rig.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"Hello, world", "مرحبا بالعالم", "👩‍🔬🔐 \u0000\r\n", ""})
  void textGoesBothWays(String text) throws IOException {
    Receipt receipt = alice.sendText(text, QUIET);
    InboxEntry entry = rig.inbox().get(0);
    assertThat(rig.mailbox.inbox().text(entry)).isEqualTo(text);
    assertThat(entry.sender()).isEqualTo(alice.mailbox().home().fingerprint());
    assertThat(receipt.summary()).isEqualTo(entry.summary());
    assertThat(rig.events(Event.Received.class)).extracting(e -> e.entry()).containsExactly(entry);

    rig.mailbox.outbox().queueText(rig.peer("alice"), "Re: " + text);
    List<InboxEntry> replies = alice.receive(QUIET);
    assertThat(alice.mailbox().inbox().text(replies.get(0))).isEqualTo("Re: " + text);
    assertThat(rig.mailbox.receipts().list()).hasSize(1);
    assertThat(rig.mailbox.outbox().list()).isEmpty();
    assertThat(alice.receive(QUIET)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 65_536, 300_001, 40_000_000})
  void filesGoBothWaysWithReceiptsThatCheckOffline(int size) throws Exception {
    byte[] bytes = Rig.noise(size);
    Path file = Files.write(folder.resolve("data.bin"), bytes);
    Statement receipt = Statement.fromText(alice.sendFile(file, QUIET).toText());
    assertThat(receipt.signer().fingerprint()).isEqualTo(rig.mailbox.home().fingerprint());
    assertThat(receipt.sender()).isEqualTo(alice.mailbox().home().fingerprint());
    assertThat(receipt.time()).isEqualTo(rig.inbox().get(0).received());
    assertThat(receipt.summary().name()).isEqualTo("data.bin");
    assertThat(receipt.summary().size()).isEqualTo(size);
    assertThat(receipt.summary().sha256())
        .isEqualTo(HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes)));
    assertThat(Arrays.mismatch(Rig.content(rig.mailbox, rig.inbox().get(0)), bytes)).isEqualTo(-1);

    rig.mailbox.outbox().queueFile(rig.peer("alice"), file, progress -> {});
    assertThat(alice.receive(QUIET).get(0).summary().sha256())
        .isEqualTo(receipt.summary().sha256());
  }

  @Test
  void neitherHomeNorLogShowsContentOrNames() throws IOException {
    alice.sendText("confidential words", QUIET);
    alice.sendFile(Files.writeString(folder.resolve("confidential.txt"), "confidential"), QUIET);
    alice.mailbox().outbox().queueText(alice.server(), "confidential, and still queued");
    assertThat(rig.mailbox.inbox().search("CONFIDENTIAL alice").sound()).hasSize(2);
    rig.close();
    for (String home : List.of("server", "alice")) {
      for (Path file : Rig.filesIn(folder.resolve(home))) {
        assertThat(Files.readString(file, ISO_8859_1)).doesNotContain("confidential");
      }
    }
    assertThat(rig.events.stream().flatMap(event -> event.logLine().stream()))
        .anyMatch(line -> line.startsWith("alice") && line.endsWith("verified and stored"))
        .noneMatch(line -> line.contains("confidential"));
  }

  @Test
  void theOutboxOutlivesBothSidesAndFollowsTheServerToANewAddress() throws IOException {
    rig.close();
    Queued queued = alice.mailbox().outbox().queueText(alice.server(), "later");
    List<Event> heard = new ArrayList<>();
    Delivery failed = alice.deliver(Duration.ofMillis(400), heard::add);
    assertThat(failed.stillQueued()).extracting(Queued::id).containsExactly(queued.id());
    assertThat(failed.failure().orElseThrow()).hasMessageContaining("cannot reach the server");
    assertThat(heard).isNotEmpty().hasOnlyElementsOfType(Event.Retrying.class);

    rig.restart(0);
    Client again = rig.stranger("alice");
    again.moveTo(rig.server.address());
    assertThat(again.deliver(Duration.ZERO, QUIET).stillQueued()).isEmpty();
    assertThat(rig.inbox()).extracting(InboxEntry::id).containsExactly(queued.id());
  }

  @Test
  void aServerWithAnotherIdentityGetsNothing() throws IOException {
    try (Rig other = new Rig(folder.resolve("other"))) {
      assertRefused(
          Reason.CHANGED_IDENTITY,
          other.mailbox.home().fingerprint().grouped(),
          () -> alice.moveTo(other.server.address()));
      assertRefused(
          Reason.CHANGED_IDENTITY,
          "nothing was sent",
          () -> rig.stranger("bob").pair(rig.server.invite().via(other.server.address()), "bob"));
      other.close();
      assertThat(other.events(Event.Refused.class)).noneMatch(e -> e.why().contains("invitation"));
    }
    assertThat(alice.server().address()).contains(rig.server.address());
  }

  @Test
  void aWatchGetsRepliesSendsTheQueueAndComesBackAfterARestart() throws Exception {
    List<Event> heard = new CopyOnWriteArrayList<>();
    alice.mailbox().outbox().queueText(alice.server(), "queued");
    try (Watch watch = alice.watch(heard::add)) {
      await("the queued text arrives", () -> rig.inbox().size() == 1);
      assertThat(rig.server.connections()).anyMatch(c -> c.peer().name().equals("alice"));
      rig.restart(rig.server.address().port());
      rig.mailbox.outbox().queueText(rig.peer("alice"), "welcome back");
      await("the reply arrives", () -> alice.mailbox().inbox().list().size() == 1);

      rig.mailbox.home().peers().revoke(rig.peer("alice").fingerprint());
      watch.await();
      assertThat(heard.get(heard.size() - 1).logLine().orElseThrow()).contains("revoked");
    }
    await("nobody is connected", () -> rig.server.connections().isEmpty());
  }

  @Test
  void discardingAMessageStopsItsTransfer() throws Exception {
    Path file = Files.write(folder.resolve("big"), new byte[30_000_000]);
    Queued queued = alice.mailbox().outbox().queueFile(alice.server(), file, progress -> {});
    try (FaultyProxy proxy = new FaultyProxy(rig.server.address())) {
      alice.moveTo(proxy.address());
      proxy.plan.add(
          new FaultyProxy.Fault(
              true,
              100_000,
              (buffer, index) -> {
                assertThatCode(() -> alice.mailbox().outbox().discard(queued))
                    .doesNotThrowAnyException();
                Thread.sleep(1200);
                return true;
              }));
      assertThat(alice.deliver(Duration.ZERO, QUIET).failure().orElseThrow())
          .hasMessageContaining("taken out of the outbox");
    }
    await("the server lets go", () -> rig.server.connections().isEmpty());
    assertThat(rig.inbox()).isEmpty();
  }

  @Test
  void cancellingAFileLeavesItNowhere() throws Exception {
    Path file = Files.write(folder.resolve("big"), new byte[200_000]);
    assertThatThrownBy(
            () ->
                alice.sendFile(
                    file,
                    event -> {
                      if (event instanceof Event.Transferring moving
                          && moving.progress().stage().equals("sealing")) {
                        Thread.currentThread().interrupt();
                      }
                    }))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(alice.mailbox().outbox().list()).isEmpty();
    assertThat(folder.resolve("alice/tmp")).isEmptyDirectory();
    assertThat(rig.inbox()).isEmpty();
  }

  @Test
  void aSecondServerOnTheSameHomeIsRefusedButACopyIsACompleteBackup() throws IOException {
    alice.sendText("before the backup", QUIET);
    rig.mailbox.outbox().queueText(rig.peer("alice"), "waiting");
    assertThatThrownBy(() -> Server.start(rig.mailbox, ServerOptions.DEFAULT.withPort(0), QUIET))
        .hasMessageContaining("already running");

    rig.close();
    Path home = rig.mailbox.home().folder();
    for (Path file : Rig.filesIn(home)) {
      Path copy = folder.resolve("restored").resolve(home.relativize(file));
      Files.createDirectories(copy.getParent());
      Files.move(file, copy);
    }
    try (Rig restored =
        new Rig(folder, Mailbox.openOrCreate(folder.resolve("restored")), Limits.DEFAULT)) {
      alice.moveTo(restored.server.address());
      alice.sendText("after", QUIET);
      assertThat(restored.mailbox.inbox().text(restored.inbox().get(0)))
          .isEqualTo("before the backup");
      assertThat(restored.inbox()).hasSize(2);
      assertThat(alice.receive(QUIET)).extracting(InboxEntry::preview).containsExactly("waiting");
    }
  }
}
