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
import dev.trefoil.messaging.transfer.Event;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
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
    assertThat(recipient.inbox().survey().damaged()).isEmpty();
    assertThat(sender.outbox().survey().damaged()).isEmpty();
    for (InboxEntry entry : inbox) {
      recipient.inbox().verify(entry, progress -> {});
    }
    assertThat(sender.receipts().survey().damaged()).isEmpty();
    List<String> ids = new ArrayList<>(sender.outbox().list().stream().map(Queued::id).toList());
    for (Receipt receipt : sender.receipts().list()) {
      assertThat(inbox).extracting(InboxEntry::summary).contains(receipt.summary());
      assertThat(
              recipient
                  .home()
                  .folder()
                  .resolve("register/inbox/" + receipt.sender() + "/" + receipt.summary().id()))
          .exists();
      if (receipt.summary().type().isText()) {
        assertThat(sender.texts().get(receipt.recipient(), receipt.summary().id())).isPresent();
      }
      ids.add(receipt.summary().id());
    }
    return ids;
  }

  @Test
  void whatACommandSaysItWroteSurvives() throws IOException {
    Path key = folder.resolve("key");
    Path sealed = folder.resolve("sealed");
    Path plain = Files.writeString(folder.resolve("plain"), "figures");
    for (List<Object> command :
        List.<List<Object>>of(
            List.of("keygen", "-o", key),
            List.of("age-keygen", "-o", folder.resolve("age")),
            List.of("sign", "-k", key, plain, "-o", folder.resolve("signature")),
            List.of("encrypt", "-R", key, plain, "-o", sealed),
            List.of("decrypt", "-i", key, sealed, "-o", folder.resolve("opened")))) {
      Invocation.run(InputStream.nullInputStream(), disk, command.toArray()).ok();
      Path output = (Path) command.get(command.size() - 1);
      byte[] whole = Files.readAllBytes(output);
      assertThat(disk.now()).allMatch(image -> Arrays.equals(image.files().get(output), whole));
      assertThat(disk.images())
          .allMatch(image -> Arrays.equals(image.files().getOrDefault(output, whole), whole));
    }
  }

  @Test
  void aMessageThatIsExportedToANewFolderAndDeletedIsAlwaysInOnePlace() throws IOException {
    try (Rig rig = new Rig(folder)) {
      rig.paired("alice").sendFile(Files.writeString(folder.resolve("a.txt"), "figures"), QUIET);
      rig.mailbox.outbox().queueText(rig.peer("alice"), "never mind");
    }
    disk.adopt(folder.resolve("server"));
    Mailbox server = mailbox("server", disk);
    InboxEntry entry = server.inbox().list().get(0);
    server.inbox().export(entry, folder.resolve("new/deep/out"), progress -> {});
    server.inbox().delete(entry);
    server.outbox().discard(server.outbox().list().get(0));
    int exported = 0;
    for (VolatileDisk.Image image : disk.images()) {
      Path after = Files.createTempDirectory(folder, "after");
      image.restore(folder, after);
      Mailbox survivor = Mailbox.openOrCreate(after.resolve("server"));
      assertThat(survivor.inbox().survey().damaged()).isEmpty();
      assertThat(survivor.inbox().damagedTombstones()).isEmpty();
      assertThat(survivor.outbox().survey().damaged()).isEmpty();
      if (survivor.inbox().list().isEmpty()) {
        assertThat(after.resolve("new/deep/out/a.txt")).hasContent("figures");
        exported++;
      }
    }
    assertThat(exported).isPositive();
  }

  @Test
  void aCutWhileThePasswordIsSetLeavesTheOldIdentityOrTheNew() throws IOException {
    Path file = Mailbox.openOrCreate(folder.resolve("home")).home().folder().resolve("identity");
    byte[] before = Files.readAllBytes(file);
    disk.adopt(folder.resolve("home"));
    Mailbox mailbox = mailbox("home", disk);
    mailbox.home().setPassword(mailbox.identity(), "secret".toCharArray());
    byte[] after = Files.readAllBytes(file);
    assertThat(Home.open(folder.resolve("home")).needsPassword()).isTrue();
    assertThat(disk.now()).allMatch(image -> Arrays.equals(image.files().get(file), after));
    assertThat(disk.images())
        .map(image -> image.files().get(file))
        .anyMatch(found -> Arrays.equals(found, before))
        .allMatch(found -> Arrays.equals(found, before) || Arrays.equals(found, after));
  }

  @Test
  void aNewHomeIsAbsentOrWorks() throws IOException {
    mailbox("dot/home", disk);
    assertThat(disk.now()).allMatch(image -> image.files().containsKey(folder.resolve("dot")));
    for (VolatileDisk.Image image : disk.images()) {
      Path after = Files.createTempDirectory(folder, "after");
      image.restore(folder, after);
      assertThat(Mailbox.openOrCreate(after.resolve("dot/home")).home().peers().list()).isEmpty();
    }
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
            "cannot write to its disk",
            () -> {
              throw alice.deliver(Duration.ZERO, QUIET).failure().orElseThrow();
            });
        assertThat(rig.inbox()).isEmpty();
        assertThat(Rig.filesIn(folder.resolve("server")))
            .noneMatch(left -> left.startsWith(folder.resolve("server/partial")));
        assertThat(alice.mailbox().receipts().list()).isEmpty();
      }
      assertThat(rig.events(Event.Refused.class))
          .hasSize(5)
          .allMatch(e -> e.why().contains("No space left"));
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
