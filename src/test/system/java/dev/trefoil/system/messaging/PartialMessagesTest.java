package dev.trefoil.system.messaging;

import static dev.trefoil.system.messaging.Invocation.trefoil;
import static dev.trefoil.system.messaging.Rig.QUIET;
import static dev.trefoil.system.messaging.Rig.assertRefused;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.internal.io.Bytes;
import dev.trefoil.messaging.client.Client;
import dev.trefoil.messaging.client.Delivery;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.mailbox.Queued;
import dev.trefoil.messaging.records.Manifest;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordReader;
import dev.trefoil.messaging.records.RecordWriter;
import dev.trefoil.messaging.records.Refusal;
import dev.trefoil.messaging.server.Limits;
import dev.trefoil.messaging.transfer.BrokenChannelException;
import dev.trefoil.messaging.transfer.Channel;
import dev.trefoil.messaging.transfer.Event;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What becomes of a transfer that was cut: it resumes, starts again, is cancelled, or expires. */
class PartialMessagesTest {
  private static final int SIZE = 1_000_000;
  private static final int CUT_AT = 600_000;
  private static final int KEPT = 500_000;

  private final byte[] bytes = "confidential".repeat(SIZE / 12).getBytes(UTF_8);

  @TempDir Path folder;
  private Path home;
  private Rig rig;
  private FaultyProxy proxy;
  private Client alice;
  private Queued queued;

  @BeforeEach
  void queueAFile() throws IOException {
    home = folder.resolve("server");
    rig = new Rig(folder, Limits.DEFAULT.withSizes(SIZE, 1_300_000));
    proxy = new FaultyProxy(rig.server.address());
    alice = rig.paired("alice");
    alice.moveTo(proxy.address());
    queued =
        alice
            .mailbox()
            .outbox()
            .queueFile(
                alice.server(),
                Files.write(folder.resolve("confidential.bin"), bytes),
                progress -> {});
  }

  @AfterEach
  void stop() throws IOException {
    proxy.close();
    rig.close();
  }

  private void plan(FaultyProxy.Action then) {
    proxy.plan.add(
        new FaultyProxy.Fault(
            true,
            CUT_AT,
            (buffer, index) -> {
              Rig.awaitKept(home, KEPT);
              return then.strike(buffer, index);
            }));
  }

  private Path cut() throws Exception {
    plan(FaultyProxy.CUT);
    assertThat(deliver().failure()).isPresent();
    Rig.await("the server lets go", () -> rig.server.connections().isEmpty());
    return Rig.partialIn(home).orElseThrow();
  }

  private Delivery deliver() throws IOException {
    return alice.deliver(Duration.ZERO, QUIET);
  }

  private void assertDelivered() throws IOException {
    assertThat(deliver().stillQueued()).isEmpty();
    assertThat(rig.inbox()).hasSize(1);
    assertThat(Arrays.mismatch(Rig.content(rig.mailbox, rig.inbox().get(0)), bytes)).isEqualTo(-1);
    assertThat(Rig.filesIn(home.resolve("partial"))).isEmpty();
  }

  @Test
  void onlyCiphertextIsKeptAndItCountsAgainstTheShareButOnce() throws Exception {
    long kept = Files.size(cut());
    assertThat(rig.inbox()).isEmpty();
    assertThat(rig.mailbox.partials().list())
        .singleElement()
        .matches(part -> part.summary().equals(queued.summary()) && part.arrivedBytes() == kept);
    for (Path file : Rig.filesIn(home)) {
      assertThat(Files.readString(file, ISO_8859_1)).doesNotContain("confidential");
    }
    try (Channel channel = new RawClient(rig, alice).hello()) {
      RawClient.Sealed other = new RawClient(rig, alice).seal("x".repeat(900_000));
      assertRefused(
          Refusal.Reason.NO_SPACE,
          "are unfinished",
          () -> RawClient.offer(channel, other.envelope(), other.body()));
    }
    assertDelivered();
    assertThat(rig.events(Event.Resumed.class)).map(Event.Resumed::keptBytes).containsExactly(kept);
  }

  @ParameterizedTest
  @EnumSource
  void aHarmedBodyNeverSpoilsTheMessage(DamagedHomeTest.Harm harm) throws Exception {
    harm.strike(cut());
    assertDelivered();
    assertThat(rig.events(Event.Refused.class)).isEmpty();
    assertThat(rig.events(Event.Restarted.class))
        .hasSize(harm.name().startsWith("FLIPPED") ? 1 : 0);
  }

  @Test
  void aHarmedLabelStartsTheMessageAgainAtOnce() throws Exception {
    DamagedHomeTest.Harm.FLIPPED_BIT.strike(Path.of(cut() + ".label"));
    assertDelivered();
    assertThat(rig.events(Event.Resumed.class)).isEmpty();
  }

  @Test
  void aWholeBodyThatWasAboutToBeStoredIsNotSentAgain() throws Exception {
    Path partial = cut();
    try (InputStream body = alice.mailbox().outbox().body(queued, 0)) {
      Files.write(partial, Bytes.concat(body.readAllBytes(), new byte[5000]));
    }
    proxy.carried.set(0);
    assertDelivered();
    assertThat(proxy.carried).hasValueLessThan(20_000);
  }

  @Test
  void neitherAnotherSenderNorAnotherParcelResumesUnderTheSameId() throws Exception {
    cut();
    for (Client sender : List.of(rig.paired("bob"), alice)) {
      Manifest anew =
          Manifest.sign(sender.mailbox().identity(), queued.recipient(), queued.summary());
      try (Channel channel = new RawClient(rig, sender).hello()) {
        assertThat(offer(channel, anew).kind()).isEqualTo(RecordKind.PROCEED);
      }
    }
  }

  private RecordReader offer(Channel channel, Manifest manifest) throws IOException {
    channel.send(
        new RecordWriter(RecordKind.OFFER)
            .bytes(manifest.toEnvelope(channel.peer()))
            .number(queued.bodyBytes()));
    return channel.receive();
  }

  /** After a cut in the network, the server has heard nothing of it. */
  @Test
  void aNewConnectionDisplacesOneThatWentSilent() throws Exception {
    long kept = Files.size(cut());
    try (Channel silent = new RawClient(rig, alice).hello()) {
      assertThat(offer(silent, queued.manifest()).expect(RecordKind.RESUME).number())
          .isEqualTo(kept);
      assertDelivered();
      assertThatThrownBy(silent::receive).isInstanceOf(BrokenChannelException.class);
    }
    assertThat(rig.events(Event.Resumed.class)).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 2 * SIZE})
  void aSenderResumesOnlyInsideItsBody(long place) throws Exception {
    rig.mailbox.outbox().queueText(rig.peer("alice"), "a reply");
    try (Channel channel = new RawClient(rig, alice).hello()) {
      channel.send(new RecordWriter(RecordKind.FETCH).number(0));
      channel.receive(RecordKind.OFFER);
      channel.send(new RecordWriter(RecordKind.RESUME).number(place));
      assertRefused(Refusal.Reason.PROTOCOL, "outside the body", channel::receive);
    }
    assertThat(rig.mailbox.outbox().list())
        .singleElement()
        .matches(reply -> reply.refusal().isEmpty());
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aCancelledUploadIsSetAsideUntilItsSenderTriesAgain(boolean running) throws Exception {
    if (running) {
      plan(
          (buffer, index) -> {
            trefoil("inbox", "--home", home, "--partial", "--delete", queued.id()).ok();
            return true;
          });
      assertThat(deliver().stillQueued()).hasSize(1);
    } else {
      cut();
      assertThat(trefoil("inbox", "--home", home, "--partial").ok())
          .contains("alice", "confidential.bin", "%");
      assertThat(trefoil("status", "--home", home).ok()).containsPattern("Partial: +1 message");
      assertThat(rig.mailbox.partials().cancel(rig.peer("alice").fingerprint(), queued.id()))
          .isTrue();
    }
    assertThat(rig.mailbox.partials().list()).isEmpty();
    assertThat(deliver().stillQueued().get(0).refusal().orElseThrow()).contains("cancelled");
    assertThat(rig.inbox()).isEmpty();
    alice.mailbox().outbox().retry(queued);
    assertDelivered();
    assertThat(rig.mailbox.partials().cancel(rig.peer("alice").fingerprint(), queued.id()))
        .isFalse();
  }

  @Test
  void itExpiresAWeekAfterItsLastByte() throws Exception {
    cut();
    for (int days : new int[] {6, 8}) {
      for (Path file : Rig.filesIn(home.resolve("partial"))) {
        Files.setLastModifiedTime(file, FileTime.from(Instant.now().minus(Duration.ofDays(days))));
      }
      Mailbox.openOrCreate(home);
      assertThat(Rig.filesIn(home.resolve("partial"))).hasSize(days < 7 ? 2 : 0);
    }
    assertDelivered();
  }

  @Test
  void aFaultOfTheDiskTellsTheSenderNoPath() throws IOException {
    Files.writeString(home.resolve("partial"), "not a folder");
    assertThat(deliver().failure().orElseThrow())
        .hasMessageContaining("cannot write")
        .hasMessageNotContaining(folder.toString());
    assertThat(rig.events(Event.Refused.class).get(0).why()).contains(home.toString());
    Files.delete(home.resolve("partial"));
    assertDelivered();
  }
}
