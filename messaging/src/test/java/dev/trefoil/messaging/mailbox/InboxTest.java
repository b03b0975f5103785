package dev.trefoil.messaging.mailbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.hash.Hash;
import dev.trefoil.messaging.home.Home;
import dev.trefoil.messaging.home.HomeDisk;
import dev.trefoil.messaging.home.Invitations;
import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.home.Store;
import dev.trefoil.messaging.records.Address;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.Identity;
import dev.trefoil.messaging.records.Manifest;
import dev.trefoil.messaging.records.MessageType;
import dev.trefoil.messaging.records.Receipt;
import dev.trefoil.messaging.records.Summary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class InboxTest {
  private final Identity alice = Identity.generate(Identity.DEFAULT_CURVE);

  @TempDir Path folder;
  private Path home;
  private Mailbox mailbox;

  @BeforeEach
  void pair() throws IOException {
    home = folder.resolve("home");
    mailbox = Mailbox.openOrCreate(home);
    Invitations invitations = mailbox.home().invitations();
    String token = invitations.issue(Address.parse("host"), "", Duration.ofHours(1)).token();
    invitations.redeem(token, alice.publicIdentity(), "Alice");
  }

  private InboxEntry arrive(MessageType type, String name, String text) throws IOException {
    byte[] content = text.getBytes(UTF_8);
    Summary summary = Summary.ofNew(type, name, content.length, Hash.SHA256.digest(content));
    Manifest manifest = Manifest.sign(alice, mailbox.home().fingerprint(), summary);
    try (Quota.Reservation space =
        mailbox.intake().quota().claim(alice.fingerprint(), 1, 1 << 30)) {
      return mailbox.intake().storePlain(manifest, content, space).entry().orElseThrow();
    }
  }

  private Path fileOf(InboxEntry entry) {
    return home.resolve("inbox").resolve(entry.sender() + "/" + entry.id());
  }

  private List<InboxEntry> freshList() throws IOException {
    return Mailbox.openOrCreate(home).inbox().list();
  }

  @Test
  void searchTakesEveryWordInAnyCase() throws IOException {
    InboxEntry report = arrive(MessageType.FILE, "Re\u0301sume\u0301 2026.PDF", "x");
    InboxEntry note = arrive(MessageType.TEXT, "", "مرحبا, see the pdf");
    Inbox inbox = mailbox.inbox();
    assertThat(inbox.search("pdf alice").sound()).containsExactlyInAnyOrder(report, note);
    assertThat(inbox.search("RÉSUMÉ").sound()).containsExactly(report);
    assertThat(inbox.search("مرحبا").sound()).containsExactly(note);
    assertThat(inbox.search(note.summary().briefId()).sound()).containsExactly(note);
    assertThat(inbox.search("pdf bob").sound()).isEmpty();
  }

  @Test
  void aListReadsNoParcelThatTheIndexKnowsAndALostOrTornIndexIsRebuilt() throws IOException {
    InboxEntry first = arrive(MessageType.TEXT, "", "one");
    InboxEntry second = arrive(MessageType.FILE, "two", "2");
    Path index = home.resolve("index");
    byte[] whole = Files.readAllBytes(index);
    for (int length = 0; length < whole.length; length += 37) {
      Files.write(index, Arrays.copyOf(whole, length));
      assertThat(freshList()).containsExactlyInAnyOrder(first, second);
    }
    Files.delete(index);
    assertThat(freshList()).containsExactlyInAnyOrder(first, second);

    Files.write(fileOf(first), new byte[(int) Files.size(fileOf(first))]);
    assertThat(freshList()).containsExactlyInAnyOrder(first, second);
    Files.delete(index);
    assertThat(mailbox.inbox().list()).containsExactly(second);
    assertThat(mailbox.inbox().survey().damaged()).map(Damage::id).containsExactly(first.id());
  }

  @Test
  void aMessageOfAnyOtherLengthIsListedAsDamagedUntilItIsRestoredAndVerified() throws IOException {
    InboxEntry entry = arrive(MessageType.FILE, "a.txt", "content");
    byte[] good = Files.readAllBytes(fileOf(entry));
    Inbox inbox = mailbox.inbox();
    assertThat(inbox.list()).containsExactly(entry);
    for (byte[] cut :
        List.of(
            new byte[0],
            Arrays.copyOf(good, good.length - 1),
            Arrays.copyOfRange(good, 1, good.length))) {
      Files.write(fileOf(entry), cut);
      for (Inbox each : List.of(inbox, Mailbox.openOrCreate(home).inbox())) {
        assertThat(each.list()).isEmpty();
        assertThat(each.survey().damaged()).map(Damage::entry).containsExactly(Optional.of(entry));
      }
    }
    Files.write(fileOf(entry), good);
    inbox.list();
    inbox.verify(entry, progress -> {});
    assertThat(inbox.list()).containsExactly(entry);
  }

  @Test
  void aRemovalIsNoticedWithoutTheIndexAndALostRegisterIsMadeAgain() throws IOException {
    InboxEntry entry = arrive(MessageType.TEXT, "", "one");
    Store.deleteTree(home.resolve("register"));
    assertThat(freshList()).containsExactly(entry);
    Store.deleteTree(home.resolve("inbox"));
    Files.delete(home.resolve("index"));
    List<Damage> damaged = Mailbox.openOrCreate(home).inbox().survey().damaged();
    assertThat(damaged).map(Damage::id).containsExactly(entry.id());
    mailbox.discard(damaged.get(0));
    assertThat(mailbox.inbox().survey().damaged()).isEmpty();
  }

  @Test
  void deletingWhileAnotherListsIsNeverTakenForALoss() throws Exception {
    List<InboxEntry> entries = new ArrayList<>();
    for (int i = 0; i < 40; i++) {
      entries.add(arrive(MessageType.TEXT, "", "text"));
      mailbox.outbox().queueText(mailbox.home().peers().find("Alice"), "reply");
    }
    FutureTask<Boolean> deleting =
        new FutureTask<>(
            () -> {
              for (Queued queued : mailbox.outbox().list()) {
                mailbox.inbox().delete(entries.remove(0));
                mailbox.outbox().discard(queued);
              }
              return true;
            });
    Mailbox other = Mailbox.openOrCreate(home);
    new Thread(deleting).start();
    for (boolean done = false; !done; ) {
      done = deleting.isDone();
      assertThat(other.inbox().survey().damaged()).isEmpty();
      assertThat(other.outbox().survey().damaged()).isEmpty();
    }
    assertThat(deleting.get()).isTrue();
  }

  @Test
  void aListAfterEachStepOfADeletionOrADeliveryFindsNoLoss() throws IOException {
    InboxEntry entry = arrive(MessageType.TEXT, "", "text");
    Peer peer = mailbox.home().peers().find("Alice");
    Queued discarded = mailbox.outbox().queueText(peer, "one");
    Queued delivered = mailbox.outbox().queueText(peer, "two");
    List<Path> steps = new ArrayList<>();
    HomeDisk watched =
        new HomeDisk() {
          @Override
          public void syncFolder(Path synced) throws IOException {
            steps.add(synced);
            assertThat(mailbox.inbox().survey().damaged()).isEmpty();
            assertThat(mailbox.inbox().damagedTombstones()).isEmpty();
            assertThat(mailbox.outbox().survey().damaged()).isEmpty();
            assertThat(mailbox.receipts().survey().damaged()).isEmpty();
          }
        };
    char[] none = {};
    Mailbox other =
        Mailbox.unlock(Home.openOrCreate(home, none, Identity.DEFAULT_CURVE, watched), none);

    other.inbox().delete(entry);
    other.outbox().discard(discarded);
    other.outbox().complete(delivered, Receipt.sign(alice, delivered.manifest(), Instant.EPOCH));

    assertThat(steps).contains(fileOf(entry).getParent());
    assertThat(home.resolve("register/outbox/" + peer.fingerprint())).isEmptyDirectory();
    assertThatThrownBy(() -> mailbox.inbox().text(entry))
        .isInstanceOf(Inbox.DeletedMeanwhile.class);
  }

  @Test
  void deletingFreesTheSpaceAndOtherProcessesSeeIt() throws IOException {
    InboxEntry entry = arrive(MessageType.FILE, "big", "x".repeat(100_000));
    assertThat(mailbox.inbox().list()).containsExactly(entry);
    assertThat(mailbox.intake().quota().usedBy(alice.fingerprint())).isGreaterThan(100_000);
    Mailbox.openOrCreate(home).inbox().delete(entry);
    assertThat(mailbox.inbox().list()).isEmpty();
    assertThat(mailbox.intake().quota().usedBy(alice.fingerprint())).isZero();
    assertThat(home.resolve("index")).isEmptyFile();
  }

  @Test
  void aStoredMessageThatWasChangedAnywhereExportsNothing() throws IOException {
    InboxEntry entry = arrive(MessageType.FILE, "a.txt", "content");
    byte[] good = Files.readAllBytes(fileOf(entry));
    Path out = Files.createDirectory(folder.resolve("out"));
    for (int at = 0; at < good.length; at += 7) {
      byte[] changed = good.clone();
      changed[at] ^= 1;
      Files.write(fileOf(entry), changed);
      assertThatThrownBy(() -> mailbox.inbox().export(entry, out, progress -> {}))
          .isInstanceOf(FormatException.class);
    }
    assertThat(out).isEmptyDirectory();
  }

  static Stream<Arguments> names() {
    return Stream.of(
        Arguments.of("../../etc/passwd", "passwd"),
        Arguments.of("/tmp/x.txt", "x.txt"),
        Arguments.of("C:\\Windows\\evil.dll", "evil.dll"),
        Arguments.of(".bashrc", "_.bashrc"),
        Arguments.of("-rf", "_-rf"),
        Arguments.of("NUL.txt", "_NUL.txt"),
        Arguments.of("a\0b\n:c. ", "a_b__c"),
        Arguments.of("photo" + (char) 0x202e + "gpj.exe", "photo_gpj.exe"),
        Arguments.of("x".repeat(900) + ".pdf", "x".repeat(226) + ".pdf"),
        Arguments.of("con" + " ".repeat(300) + "x", "_con"),
        Arguments.of("x".repeat(229) + "." + "y".repeat(50), "x".repeat(229)),
        Arguments.of("..", "message-"),
        Arguments.of("", "message-"));
  }

  @ParameterizedTest
  @MethodSource("names")
  void aSendersNameIsOnlyALabel(String label, String start) throws IOException {
    Path out = folder.resolve("out");
    Path file = mailbox.inbox().export(arrive(MessageType.FILE, label, "hi"), out, progress -> {});
    assertThat(file).hasParent(out).hasContent("hi");
    assertThat(file.getFileName().toString())
        .startsWith(start)
        .doesNotEndWith(" ")
        .doesNotEndWith(".");
  }

  @Test
  void exportingOverwritesNothingAndFollowsNoLink() throws IOException {
    Path out = Files.createDirectory(folder.resolve("out"));
    Files.writeString(out.resolve("a.txt"), "mine");
    Files.createSymbolicLink(out.resolve("a (2).txt"), folder.resolve("outside"));
    InboxEntry entry = arrive(MessageType.FILE, "a.txt", "theirs");
    assertThat(mailbox.inbox().export(entry, out, progress -> {}))
        .hasFileName("a (3).txt")
        .hasContent("theirs");
    assertThat(out.resolve("a.txt")).hasContent("mine");
    assertThat(folder.resolve("outside")).doesNotExist();
    assertThat(out.toFile().list()).hasSize(3);
  }
}
