package dev.trefoil.system.messaging;

import static dev.trefoil.system.messaging.Invocation.trefoil;
import static dev.trefoil.system.messaging.Rig.QUIET;
import static dev.trefoil.system.messaging.Rig.assertRefused;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.messaging.client.Client;
import dev.trefoil.messaging.client.Delivery;
import dev.trefoil.messaging.home.Invitation;
import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.mailbox.InboxEntry;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.mailbox.Outbox;
import dev.trefoil.messaging.mailbox.Queued;
import dev.trefoil.messaging.records.Refusal;
import dev.trefoil.messaging.records.Summary;
import dev.trefoil.messaging.server.Limits;
import dev.trefoil.messaging.transfer.Event;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each kind of stored file is damaged in turn. That is reported, and everything else works. */
class DamagedHomeTest {
  enum Harm {
    FLIPPED_BIT,
    FLIPPED_VERSION,
    CUT,
    EMPTIED,
    REMOVED;

    void strike(Path file) throws IOException {
      byte[] bytes = Files.readAllBytes(file);
      switch (this) {
        case FLIPPED_BIT -> bytes[Math.min(bytes.length / 2, 150)] ^= 1;
        case FLIPPED_VERSION ->
            bytes[Math.max(0, new String(bytes, ISO_8859_1).indexOf("TRF")) + 3] ^= 4;
        case CUT -> bytes = Arrays.copyOf(bytes, bytes.length - 9);
        default -> bytes = new byte[0];
      }
      Files.write(file, bytes);
      if (this == REMOVED) {
        Files.delete(file);
      }
    }
  }

  @TempDir static Path master;

  /** The client's outbox as it was before any receipt came. */
  private static final String UNACKNOWLEDGED = "alice-before";

  private static String arrived;
  private static String deleted;
  private static String receipted;
  private static String queued;
  private static String refused;
  private static Instant firstStored;

  @TempDir Path folder;
  private Path home;

  /** Leaves a server with two or more files of each kind. */
  @BeforeAll
  static void useAHome() throws IOException {
    try (Rig rig = new Rig(master)) {
      Client alice = rig.paired("alice");
      Outbox sent = alice.mailbox().outbox();
      arrived = sent.queueText(alice.server(), "first").id();
      deleted = sent.queueText(alice.server(), "deleted").id();
      sent.queueText(alice.server(), "second");
      Rig.copy(master.resolve("alice"), master.resolve(UNACKNOWLEDGED));
      alice.deliver(Duration.ZERO, QUIET);
      firstStored = rig.mailbox.inbox().find(arrived).received();
      rig.mailbox.inbox().delete(rig.mailbox.inbox().find(deleted));
      Outbox replies = rig.mailbox.outbox();
      Peer peer = rig.peer("alice");
      receipted = replies.queueText(peer, "fetched").id();
      replies.queueText(peer, "fetched too");
      alice.receive(QUIET);
      queued = replies.queueText(peer, "waiting").id();
      replies.queueText(peer, "waiting too");
      Queued aside = replies.queueText(peer, "refused");
      replies.setAside(aside, "too large");
      refused = aside.id();
    }
  }

  @BeforeEach
  void copyIt() throws IOException {
    home = Rig.copy(master.resolve("server"), folder.resolve("server"));
  }

  private Path file(String place, String name) throws IOException {
    return Rig.filesIn(home.resolve(place)).stream()
        .filter(f -> f.endsWith(name))
        .findFirst()
        .orElseThrow();
  }

  private Invocation run(Object... args) {
    return trefoil(Stream.concat(Stream.of(args), Stream.of("--home=" + home)).toArray());
  }

  private static void reports(Invocation run, Path file, Harm harm) {
    run.fails(1, file + (harm == Harm.REMOVED ? " is missing" : " is damaged"));
    assertThat(run.err()).doesNotContain("update Trefoil");
  }

  /** Requires that the commands succeed, but for those named. */
  private void allWorkBut(String... failing) {
    for (String command : List.of("inbox --verify", "outbox", "receipt", "peers", "status")) {
      if (!List.of(failing).contains(command)) {
        assertThat(run((Object[]) command.split(" ")).ok()).isNotEmpty();
      }
    }
  }

  /** Returns a client that never got its receipts, and so offers the three messages again. */
  private Client forgetful(Rig rig) throws IOException {
    Client client =
        new Client(
            Mailbox.openOrCreate(
                Rig.copy(master.resolve(UNACKNOWLEDGED), folder.resolve("alice"))));
    client
        .mailbox()
        .home()
        .peers()
        .pinServer(rig.mailbox.identity().publicIdentity(), rig.server.address());
    return client;
  }

  @ParameterizedTest
  @EnumSource
  void aMessageIsReportedAndDeletedByItsId(Harm harm) throws IOException {
    Path file = file("inbox", arrived);
    harm.strike(file);
    if (harm != Harm.FLIPPED_BIT && harm != Harm.FLIPPED_VERSION) {
      reports(run("inbox"), file, harm);
    }
    Invocation export = run("inbox", "--export", folder.resolve("out"));
    reports(export, file, harm);
    assertThat(Path.of(export.out().strip())).hasContent("second");
    Invocation list = run("inbox");
    reports(list, file, harm);
    assertThat(list.out()).contains("second").doesNotContain("first");
    Files.delete(home.resolve("index"));
    reports(run("inbox", "--verify"), file, harm);
    allWorkBut("inbox --verify");

    run("inbox", "--export", folder.resolve("out"), "--delete", arrived)
        .fails(1, "--delete " + Summary.brief(arrived));
    run("inbox", "--delete", Summary.brief(arrived)).ok();
    assertThat(file).doesNotExist();
    allWorkBut();
  }

  @ParameterizedTest
  @EnumSource
  void aRepeatRepairsAMessageEvenIfItsSendersShareIsFull(Harm harm) throws IOException {
    harm.strike(file("inbox", arrived));
    try (Rig rig = new Rig(folder, Limits.DEFAULT.withSizes(1000, 2 * 4096))) {
      Client alice = forgetful(rig);
      assertThat(alice.deliver(Duration.ZERO, QUIET).stillQueued()).isEmpty();
      assertThat(alice.mailbox().receipts().find(arrived).time()).isEqualTo(firstStored);
      assertThat(rig.events(Event.Repaired.class)).hasSize(1);
      assertThat(rig.events(Event.Repeated.class)).hasSize(2);
    }
    assertThat(run("inbox", "--show").ok()).isEqualTo("first\nsecond\n");
    allWorkBut();
  }

  @ParameterizedTest
  @EnumSource
  void aTombstoneHoldsBackOnlyItsOwnId(Harm harm) throws IOException {
    Path file = file("deleted", deleted);
    harm.strike(file);
    reports(run("inbox", "--verify"), file, harm);
    allWorkBut("inbox --verify");
    try (Rig rig = new Rig(folder)) {
      Client alice = forgetful(rig);
      alice.sendText("new", QUIET);
      Delivery delivery = alice.deliver(Duration.ZERO, QUIET);
      assertThat(delivery.stillQueued())
          .singleElement()
          .matches(left -> left.id().equals(deleted) && left.refusal().isEmpty());
      assertThat(delivery.failure().orElseThrow()).hasMessageNotContaining(folder.toString());
      assertThat(rig.events(Event.Refused.class).get(0).why()).contains(file.toString());
      run("inbox", "--delete", deleted).ok();
      assertThat(alice.deliver(Duration.ZERO, QUIET).stillQueued()).isEmpty();
    }
    allWorkBut();
  }

  @ParameterizedTest
  @EnumSource
  void aReceiptHidesNoOther(Harm harm) throws IOException {
    Path file = file("receipts", receipted);
    run("receipt", "--discard", receipted).fails(2, "is sound");
    harm.strike(file);
    Invocation list = run("receipt");
    reports(list, file, harm);
    assertThat(list.out()).hasLineCount(2);
    reports(run("receipt", receipted), file, harm);
    allWorkBut("receipt");
    run("receipt", "--discard", receipted).ok();
    allWorkBut();
  }

  @ParameterizedTest
  @EnumSource
  void aQueuedMessageHoldsUpNoOther(Harm harm) throws IOException {
    Path file = file("outbox", queued);
    harm.strike(file);
    try (Rig rig = new Rig(folder)) {
      assertThat(forgetful(rig).receive(QUIET))
          .map(InboxEntry::title)
          .containsExactly("waiting too");
    }
    if (harm == Harm.FLIPPED_BIT) {
      // Only its recipient can open the body.
      assertThat(run("outbox").ok()).contains("its body was changed");
    } else {
      reports(run("outbox"), file, harm);
    }
    allWorkBut("outbox");
    run("outbox", "--discard", queued).ok();
    allWorkBut();
  }

  @ParameterizedTest
  @EnumSource
  void aNoteOfRefusalCostsOnlyItsReason(Harm harm) throws IOException {
    Path file = file("outbox", refused + ".refused");
    harm.strike(file);
    assertThat(run("outbox").ok().contains(file + " is damaged")).isEqualTo(harm != Harm.REMOVED);
    assertThat(run("outbox", "--retry", refused).ok()).hasLineCount(4).doesNotContain("[refused");
    allWorkBut();
  }

  @ParameterizedTest
  @EnumSource
  void thePeersAdmitNobodyAndKeepNoMessageIn(Harm harm) throws IOException {
    Path file = home.resolve("peers");
    try (Rig rig = new Rig(folder)) {
      Client alice = forgetful(rig);
      Invitation invitation = rig.server.invite();
      harm.strike(file);
      assertRefused(Refusal.Reason.BUSY, "fault", () -> alice.receive(QUIET));
      assertRefused(Refusal.Reason.BUSY, "fault", () -> alice.pair(invitation, ""));
    }
    assertThatThrownBy(() -> new Rig(folder)).hasMessageContaining("--reset");
    for (String command : List.of("peers", "invite", "status", "outbox", "receipt", "inbox")) {
      Invocation run = run(command);
      reports(run, file, harm);
      assertThat(run.out().isEmpty()).isEqualTo(command.matches("peers|invite"));
    }
    reports(run("inbox", "--export", folder.resolve("out")), file, harm);
    assertThat(Rig.filesIn(folder.resolve("out"))).hasSize(2);
    run("peers", "--reset").ok();
    allWorkBut("peers");
  }

  @ParameterizedTest
  @EnumSource
  void theIdentityAdmitsNobodyAndIsNeverReplaced(Harm harm) throws IOException {
    Path file = home.resolve("identity");
    try (Rig rig = new Rig(folder)) {
      Client alice = forgetful(rig);
      harm.strike(file);
      assertRefused(Refusal.Reason.BUSY, "fault", () -> alice.sendText("new", QUIET));
    }
    reports(run("status"), file, harm);
    reports(run("inbox"), file, harm);
    assertThatThrownBy(() -> new Rig(folder)).hasMessageContaining("identity");
    Files.write(file, Files.readAllBytes(master.resolve("server/identity")));
    allWorkBut();
  }

  @ParameterizedTest
  @EnumSource
  void theStatusPutsNoWrongAddressInAnInvitation(Harm harm) throws IOException {
    Path file = home.resolve("status");
    harm.strike(file);
    run("invite").fails(harm == Harm.REMOVED ? 2 : 1, file.toString());
    assertThat(run("invite", "--advertise", "example.org:80").ok()).contains("example.org:80");
    assertThat(run("status").out()).contains("1 paired");
    allWorkBut("status");
    new Rig(folder).close();
    allWorkBut();
  }

  @ParameterizedTest
  @EnumSource
  void theIndexIsMadeAgain(Harm harm) throws IOException {
    harm.strike(home.resolve("index"));
    Invocation list = run("inbox", "--json");
    assertThat(list.rows()).hasSize(2);
    assertThat(list.err().contains("index was damaged"))
        .isEqualTo(harm != Harm.REMOVED && harm != Harm.EMPTIED);
    assertThat(run("inbox").err()).isEmpty();
    allWorkBut();
  }
}
