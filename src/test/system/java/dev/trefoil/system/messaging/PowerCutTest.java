package dev.trefoil.system.messaging;

import static dev.trefoil.system.messaging.Rig.QUIET;
import static dev.trefoil.system.messaging.Rig.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.messaging.client.Client;
import dev.trefoil.messaging.home.Home;
import dev.trefoil.messaging.mailbox.InboxEntry;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.mailbox.Queued;
import dev.trefoil.messaging.records.Identity;
import dev.trefoil.messaging.records.Receipt;
import dev.trefoil.messaging.records.Refusal.Reason;
import dev.trefoil.messaging.server.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Killing a process cannot show a missing sync, so these tests run on a {@link VolatileDisk}. */
class PowerCutTest {
  private final VolatileDisk disk = new VolatileDisk();

  @TempDir Path folder;

  private Mailbox mailbox(String name, VolatileDisk on) throws IOException {
    char[] none = {};
    return Mailbox.unlock(
        Home.openOrCreate(folder.resolve(name), none, Identity.DEFAULT_CURVE, on), none);
  }

  @Test
  void aPowerCutAfterAnyStepLosesNothingThatWasAcknowledged() throws IOException {
    Map<String, Long> queuedAt = new HashMap<>();
    long pairedAt;
    try (Rig rig = new Rig(folder, mailbox("server", disk), Limits.DEFAULT)) {
      Client alice = new Client(mailbox("alice", disk));
      alice.pair(rig.server.invite(), "alice");
      pairedAt = disk.tick();
      Path file = Files.write(folder.resolve("file"), Rig.noise(70_000));
      queuedAt.put(
          alice.mailbox().outbox().queueFile(alice.server(), file, p -> {}).id(), disk.tick());
      queuedAt.put(alice.mailbox().outbox().queueText(alice.server(), "text").id(), disk.tick());
      assertThat(alice.deliver(Duration.ZERO, QUIET).stillQueued()).isEmpty();
      queuedAt.put(rig.mailbox.outbox().queueText(rig.peer("alice"), "reply").id(), disk.tick());
      assertThat(alice.receive(QUIET)).hasSize(1);
    }
    List<VolatileDisk.Image> images = disk.images();
    int receipts = 0;
    for (int i = 0; i < images.size(); i++) {
      VolatileDisk.Image image = images.get(i);
      if (image.tick() >= pairedAt) {
        Path after = folder.resolve("after" + i);
        Mailbox server = survivor(image, "server", after);
        Mailbox alice = survivor(image, "alice", after);
        assertThat(server.home().peers().authorise(alice.home().fingerprint()).name())
            .isEqualTo("alice");
        List<String> kept = new ArrayList<>(check(alice, server));
        kept.addAll(check(server, alice));
        queuedAt.forEach(
            (id, tick) -> assertThat(tick > image.tick() || kept.contains(id)).isTrue());
        receipts = alice.receipts().list().size() + server.receipts().list().size();
      }
    }
    assertThat(receipts).isEqualTo(3);
  }

  private Mailbox survivor(VolatileDisk.Image image, String name, Path after) throws IOException {
    assertThat(image.files()).containsKey(folder.resolve(name));
    image.restore(folder.resolve(name), after.resolve(name));
    return Mailbox.unlock(Home.open(after.resolve(name)), new char[0]);
  }

  /** Checks one direction, and returns the ids that the sender has queued or has receipts for. */
  private static List<String> check(Mailbox sender, Mailbox recipient) throws IOException {
    List<InboxEntry> inbox = recipient.inbox().list();
    assertThat(recipient.inbox().unreadable()).isEmpty();
    assertThat(sender.outbox().unreadable()).isEmpty();
    for (InboxEntry entry : inbox) {
      recipient.inbox().verify(entry, progress -> {});
    }
    List<String> ids = new ArrayList<>(sender.outbox().list().stream().map(Queued::id).toList());
    for (Receipt receipt : sender.receipts().list()) {
      assertThat(inbox).extracting(InboxEntry::summary).contains(receipt.summary());
      ids.add(receipt.summary().id());
    }
    return ids;
  }

  @Test
  void aDiskThatFillsAtAnyPointRefusesCleanlyAndTheMessageArrivesLater() throws IOException {
    try (Rig rig = new Rig(folder, mailbox("server", disk), Limits.DEFAULT)) {
      Client alice = rig.paired("alice");
      byte[] bytes = Rig.noise(200_000);
      Path file = Files.write(folder.resolve("file"), bytes);
      long body = alice.mailbox().outbox().queueFile(alice.server(), file, p -> {}).bodyBytes();
      for (long room : new long[] {0, 100, 70_000, body - 1, body + 10}) {
        disk.leaveRoom(room);
        assertRefused(
            Reason.NO_SPACE,
            "No space left",
            () -> {
              throw alice.deliver(Duration.ZERO, QUIET).failure().orElseThrow();
            });
        assertThat(rig.inbox()).isEmpty();
        assertThat(alice.mailbox().receipts().list()).isEmpty();
      }
      disk.leaveRoom(Long.MAX_VALUE);
      assertThat(alice.deliver(Duration.ZERO, QUIET).stillQueued()).isEmpty();
      assertThat(Rig.content(rig.mailbox, rig.inbox().get(0))).isEqualTo(bytes);
    }
    assertThat(folder.resolve("server/tmp")).isEmptyDirectory();
  }

  @Test
  void aClientWithAFullDiskQueuesNothingHalfAndLeavesRepliesOnTheServer() throws IOException {
    try (Rig rig = new Rig(folder)) {
      Client alice = new Client(mailbox("alice", disk));
      alice.pair(rig.server.invite(), "alice");
      rig.mailbox.outbox().queueText(rig.peer("alice"), "reply");
      disk.leaveRoom(50);
      assertThatThrownBy(() -> alice.sendText("text", QUIET)).hasMessageContaining("No space");
      assertThat(alice.receive(QUIET)).isEmpty();
      assertThat(Rig.filesIn(folder.resolve("alice/tmp"))).isEmpty();
      disk.leaveRoom(Long.MAX_VALUE);
      assertThat(alice.mailbox().outbox().list()).isEmpty();
      assertThat(alice.receive(QUIET)).hasSize(1);
    }
  }
}
