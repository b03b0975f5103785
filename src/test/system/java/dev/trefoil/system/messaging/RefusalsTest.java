package dev.trefoil.system.messaging;

import static dev.trefoil.system.messaging.RawClient.offer;
import static dev.trefoil.system.messaging.Rig.QUIET;
import static dev.trefoil.system.messaging.Rig.assertRefused;
import static dev.trefoil.system.messaging.Rig.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.engine.Engine;
import dev.trefoil.hash.Hash;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.messaging.client.Client;
import dev.trefoil.messaging.home.Invitation;
import dev.trefoil.messaging.records.Checksummed;
import dev.trefoil.messaging.records.Manifest;
import dev.trefoil.messaging.records.MessageType;
import dev.trefoil.messaging.records.Receipt;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordReader;
import dev.trefoil.messaging.records.RecordWriter;
import dev.trefoil.messaging.records.Refusal;
import dev.trefoil.messaging.records.Refusal.Reason;
import dev.trefoil.messaging.records.Summary;
import dev.trefoil.messaging.study.StudyOptions;
import dev.trefoil.messaging.transfer.BrokenChannelException;
import dev.trefoil.messaging.transfer.Channel;
import dev.trefoil.messaging.transfer.Event;
import dev.trefoil.study.Study;
import dev.trefoil.study.StudyKey;
import dev.trefoil.system.messaging.RawClient.Sealed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Changed, replayed and unpaired messages. After each test, the server must still serve Bob. */
class RefusalsTest {
  @TempDir Path folder;
  private Rig rig;
  private Client alice;
  private Client bob;
  private RawClient raw;

  @BeforeEach
  void pair() throws IOException {
    rig = new Rig(folder);
    alice = rig.paired("alice");
    bob = rig.paired("bob");
    raw = new RawClient(rig, alice);
  }

  @AfterEach
  void theServerGoesOn() throws IOException {
    try {
      bob.moveTo(rig.server.address());
      assertThat(bob.sendText("fine", QUIET).summary().size()).isEqualTo(4);
    } finally {
      rig.close();
    }
    assertThat(folder.resolve("server/tmp")).isEmptyDirectory();
  }

  private static byte[] flipped(byte[] bytes, int at) {
    byte[] changed = bytes.clone();
    changed[at] ^= 1;
    return changed;
  }

  @Test
  void aChangedMessageIsRefusedAndTheSameConnectionStillWorks() throws IOException {
    Sealed sent = raw.seal("pay 10");
    try (Channel channel = raw.hello()) {
      for (int at = 0; at < sent.body().length; at += 11) {
        byte[] body = flipped(sent.body(), at);
        assertRefused(Reason.BAD_MESSAGE, "body", () -> offer(channel, sent.envelope(), body));
      }
      assertRefused(
          Reason.BAD_MESSAGE,
          "envelope was changed",
          () -> offer(channel, flipped(sent.envelope(), 100), sent.body()));
      assertRefused(
          Reason.BAD_MESSAGE,
          "not what the sender signed",
          () -> offer(channel, sent.envelope(), raw.seal("pay 99").body()));
      assertThat(rig.inbox()).isEmpty();
      assertThat(rig.events(Event.Refused.class))
          .isNotEmpty()
          .allMatch(e -> e.who().equals("alice"));
      offer(channel, sent.envelope(), sent.body());
    }
    assertThat(rig.inbox()).hasSize(1);
  }

  @Test
  void aReplayIsNeverStoredAgainNotAfterARestartNorAfterDeletion() throws IOException {
    Sealed sent = raw.seal("once");
    Instant stored = storedAt(sent, false);
    assertThat(storedAt(sent, true)).isEqualTo(stored);
    rig.restart(0);
    assertThat(storedAt(sent, true)).isEqualTo(stored);
    assertThat(rig.inbox()).hasSize(1);
    rig.mailbox.inbox().delete(rig.inbox().get(0));
    assertThat(storedAt(sent, true)).isEqualTo(stored);
    assertThat(rig.inbox()).isEmpty();
    assertThat(rig.events(Event.Repeated.class)).hasSize(3);

    try (Channel channel = new RawClient(rig, bob).hello()) {
      assertRefused(
          Reason.BAD_MESSAGE, "someone other", () -> offer(channel, sent.envelope(), sent.body()));
    }
  }

  private Instant storedAt(Sealed sent, boolean repeat) throws IOException {
    try (Channel channel = raw.hello()) {
      RecordReader answer = offer(channel, sent.envelope(), sent.body());
      Receipt receipt = Receipt.verify(answer.bytes());
      assertThat(answer.flag()).isEqualTo(repeat);
      return receipt.time();
    }
  }

  @Test
  void anOldIdEarnsNoReceiptForNewContent() throws IOException {
    Summary old = alice.sendText("harmless", QUIET).summary();
    byte[] envelope = envelope(new Summary(old.id(), old.type(), "", 8, "00".repeat(32)));
    try (Channel channel = raw.hello()) {
      assertRefused(Reason.BAD_MESSAGE, "earlier", () -> offer(channel, envelope, new byte[300]));
      rig.mailbox.inbox().delete(rig.inbox().get(0));
      assertRefused(Reason.BAD_MESSAGE, "earlier", () -> offer(channel, envelope, new byte[300]));
    }
  }

  private byte[] envelope(Summary summary) throws IOException {
    return Manifest.sign(alice.mailbox().identity(), alice.server().fingerprint(), summary)
        .toEnvelope(alice.server().identity());
  }

  @Test
  void aStrangerGetsOneSmallFrame() throws IOException {
    RawClient stranger = new RawClient(rig, rig.stranger("eve"));
    assertRefused(Reason.UNPAIRED, "invitation", stranger::hello);
    Sealed stolen = raw.seal("hello");
    try (Channel channel = stranger.handshake()) {
      assertRefused(
          Reason.UNPAIRED, "not paired", () -> offer(channel, stolen.envelope(), stolen.body()));
    }
    try (Channel channel = stranger.handshake()) {
      channel.send(new RecordWriter(RecordKind.PAIR).bytes(new byte[2000]));
      assertRefused(Reason.PROTOCOL, "longer than 1024", channel::receive);
    }
    try (Channel channel = stranger.handshake()) {
      channel.send(new RecordWriter(RecordKind.PING));
      assertRefused(Reason.UNPAIRED, "not paired", channel::receive);
    }
    assertThat(rig.inbox()).isEmpty();
  }

  @Test
  void aDamagedPeersFileIsTheServersFaultAndNoStrangerLearnsItsPath() throws IOException {
    RawClient stranger = new RawClient(rig, rig.stranger("eve"));
    Path peers = folder.resolve("server/peers");
    byte[] sound = Files.readAllBytes(peers);
    Files.write(peers, flipped(sound, 0));
    assertThatThrownBy(stranger::hello).hasMessageNotContaining(folder.toString());
    assertRefused(Reason.BUSY, "fault", stranger::hello);
    assertThat(rig.events(Event.Refused.class)).anyMatch(e -> e.why().contains(peers.toString()));
    Files.write(peers, sound);
  }

  @Test
  void aRepeatDoesNotOverwriteAParcelOfALaterRelease() throws IOException {
    Sealed sent = raw.seal("once");
    storedAt(sent, false);
    Path parcel = Rig.filesIn(folder.resolve("server/inbox")).get(0);
    byte[] label = Checksummed.wrap(new byte[0]);
    label[3] = 3;
    System.arraycopy(Hash.SHA256.digest(Arrays.copyOf(label, 9)), 0, label, 13, 32);
    byte[] later = Bytes.concat(sent.body(), label, new byte[] {0, 0, 0, (byte) label.length});
    Files.write(parcel, later);
    assertRefused(Reason.NO_SPACE, "cannot read its record", () -> storedAt(sent, true));
    assertThat(parcel).hasBinaryContent(later);
  }

  @Test
  void aPeerCannotWriteAtLengthInTheLog() throws IOException {
    String words = "x".repeat(60_000);
    for (RecordWriter frame :
        List.of(
            new RecordWriter(RecordKind.REFUSED).text("busy").text(words),
            new RecordWriter(RecordKind.STUDY_OPEN).text(words))) {
      try (Channel channel = raw.hello()) {
        channel.send(frame);
        assertThatThrownBy(channel::receive).isInstanceOf(Refusal.class);
      }
    }
    assertThat(rig.events(Event.Refused.class)).hasSize(2).allMatch(e -> e.why().length() <= 1000);
  }

  @Test
  void evenAPingHasNoExtraField() throws IOException {
    try (Channel channel = raw.hello()) {
      channel.send(new RecordWriter(RecordKind.PING).number(1));
      assertRefused(Reason.PROTOCOL, "after its last field", channel::receive);
    }
  }

  @Test
  void revokingClosesConnectionsAndHoldsAgainstAResumedSession() throws Exception {
    try (Channel open = raw.hello()) {
      Thread.sleep(5);
      rig.mailbox.home().peers().revoke(rig.peer("alice").fingerprint());
      assertThatThrownBy(open::receive).isInstanceOf(BrokenChannelException.class);
    }
    await("alice is gone", () -> rig.server.connections().isEmpty());
    assertRefused(Reason.REVOKED, "revoked", raw::hello);

    RawClient again = new RawClient(rig, rig.paired("carol"));
    try (Channel first = again.hello()) {
      Thread.sleep(5);
      try (Channel resumed = again.handshake()) {
        assertThat(resumed.sessionStart()).as("resumed").isEqualTo(first.sessionStart());
        rig.mailbox.home().peers().revoke(rig.peer("carol").fingerprint());
        resumed.send(new RecordWriter(RecordKind.HELLO));
        assertRefused(Reason.REVOKED, "revoked", resumed::receive);
      }
    }
  }

  @Test
  void ofClientsThatRaceForOneInvitationExactlyOneWins() throws Exception {
    Invitation invitation = rig.server.invite();
    CyclicBarrier start = new CyclicBarrier(6);
    List<Callable<String>> racers = new ArrayList<>();
    for (int i = 0; i < start.getParties(); i++) {
      Client racer = rig.stranger("racer" + i);
      racers.add(
          () -> {
            start.await();
            try {
              return racer.pair(invitation, "racer").name();
            } catch (Refusal refusal) {
              return refusal.reason().toString();
            }
          });
    }
    ExecutorService threads = Executors.newCachedThreadPool();
    List<String> outcomes = new ArrayList<>();
    for (Future<String> outcome : threads.invokeAll(racers)) {
      outcomes.add(outcome.get());
    }
    threads.shutdown();
    assertThat(outcomes).containsOnly("server", "bad-invitation").containsOnlyOnce("server");
    assertThat(rig.mailbox.home().peers().list()).hasSize(3);
  }

  @Test
  void aStudyMessageUnderAWrongSignatureIsRefused() throws Exception {
    Study study = new Study(Engine.tuned(), StudyOptions.paper().curve());
    StudyKey key = study.generateKey();
    byte[] text = {'h', 'i'};
    try (Channel channel = raw.hello()) {
      RecordWriter open = new RecordWriter(RecordKind.STUDY_OPEN);
      List.of("dik256k1", "tuned", "affine", "naf", "paper").forEach(open::text);
      channel.send(open.bytes(study.encode(key.publicPoint())));
      byte[] ciphertext =
          study.encode(study.encrypt(study.decodePoint(afterSteps(channel).bytes()), text));
      channel.send(
          new RecordWriter(RecordKind.STUDY_MESSAGE)
              .bytes(envelope(Summary.ofNew(MessageType.STUDY, "", 2, Hash.SHA256.digest(text))))
              .bytes(ciphertext)
              .bytes(study.sign(key, text)));
      assertRefused(Reason.BAD_MESSAGE, "study signature is wrong", () -> afterSteps(channel));
    }
    assertThat(rig.inbox()).isEmpty();
  }

  private static RecordReader afterSteps(Channel channel) throws IOException {
    RecordReader frame = channel.receive();
    while (frame.kind() == RecordKind.STUDY_PROGRESS || frame.kind() == RecordKind.STUDY_STEP) {
      frame = channel.receive();
    }
    return frame;
  }
}
