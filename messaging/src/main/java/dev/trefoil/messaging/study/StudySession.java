package dev.trefoil.messaging.study;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.curve.Point;
import dev.trefoil.hash.Hash;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.Manifest;
import dev.trefoil.messaging.records.MessageType;
import dev.trefoil.messaging.records.Receipt;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordReader;
import dev.trefoil.messaging.records.RecordWriter;
import dev.trefoil.messaging.records.Refusal;
import dev.trefoil.messaging.records.Summary;
import dev.trefoil.messaging.transfer.Channel;
import dev.trefoil.messaging.transfer.Heartbeat;
import dev.trefoil.messaging.transfer.Sender;
import dev.trefoil.study.ElGamalCiphertext;
import dev.trefoil.study.Study;
import dev.trefoil.study.StudyKey;
import dev.trefoil.support.Failures;
import dev.trefoil.support.IoCall;
import java.io.IOException;
import java.security.InvalidKeyException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The client's side of study mode, on a connection of its own that stays alive until it is closed.
 * Make one call at a time, from any thread. Interrupting that thread cancels the work on both sides
 * with a CancellationException. After any failure the session is closed: open another.
 */
public final class StudySession implements AutoCloseable {

  private record SessionKeys(StudyKey own, Point server, List<StudyStep> steps) {}

  /** A server's word on a time is cut to this, so that sums of times cannot overflow. */
  private static final Duration LONGEST_STEP = Duration.ofDays(1);

  private final Channel channel;
  private final Mailbox mailbox;
  private final StudyOptions options;
  private final TimedEngine engine;
  private final Study study;
  private final Heartbeat heartbeat;
  private @Nullable SessionKeys keys;
  private volatile boolean closed;

  /** Takes over a channel on which the server has said welcome. */
  public StudySession(Channel channel, Mailbox mailbox, StudyOptions options) {
    this.channel = channel;
    this.mailbox = mailbox;
    this.options = options;
    engine = new TimedEngine(options);
    study = engine.study();
    heartbeat = channel.keepAlive();
  }

  public StudyOptions options() {
    return options;
  }

  public boolean isOpen() {
    return !closed;
  }

  /** Has both sides make new throwaway keys and their shared secret. Returns the steps. */
  public List<StudyStep> generateKeys(StudyListener listener) throws IOException {
    StageTracker tracker = new StageTracker(options, StudyStage::makesKeys, 0, listener);
    return closingOnFailure(() -> exchangeKeys(tracker)).steps();
  }

  /** Encrypts, signs and sends a text, first making keys if there are none yet. */
  public StudyResult send(String text, StudyListener listener) throws IOException {
    byte[] bytes = checked(text);
    SessionKeys known = keys;
    StageTracker tracker =
        new StageTracker(
            options,
            stage -> known == null || !stage.makesKeys(),
            engine.blocks(bytes.length),
            listener);
    Receipt receipt =
        closingOnFailure(() -> send(known != null ? known : exchangeKeys(tracker), bytes, tracker));
    List<StudyStep> steps = new ArrayList<>(known != null ? known.steps() : List.of());
    steps.addAll(tracker.steps());
    return new StudyResult(options, steps, receipt);
  }

  private static byte[] checked(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    if (bytes.length > StudyOptions.MAX_TEXT_BYTES) {
      throw new IllegalArgumentException(
          "study mode takes at most %d bytes of text, and this has %d; shorten it, or send it as an ordinary message"
              .formatted(StudyOptions.MAX_TEXT_BYTES, bytes.length));
    }
    return bytes;
  }

  private SessionKeys exchangeKeys(StageTracker tracker) throws IOException {
    engine.warmUp(StudyStage.CLIENT_WARM_UP, tracker);
    StudyKey own =
        engine.run(StudyStage.CLIENT_KEYS, 0, tracker, study::generateKey, StudyStep::keys);
    channel.send(
        options
            .write(new RecordWriter(RecordKind.STUDY_OPEN))
            .bytes(study.encode(own.publicPoint())));
    RecordReader answer = serverKey(tracker);
    Point server;
    try {
      server = study.decodePoint(answer.bytes());
      answer.end();
    } catch (InvalidKeyException e) {
      throw new FormatException("the server's study key is invalid: " + e.getMessage());
    }
    engine.run(
        StudyStage.CLIENT_AGREE,
        0,
        tracker,
        () -> study.agree(own, server),
        secret -> StudyStep.agreement("Server's", server, secret));
    keys = new SessionKeys(own, server, tracker.steps());
    return keys;
  }

  private RecordReader serverKey(StageTracker tracker) throws IOException {
    try {
      return follow(tracker).expect(RecordKind.STUDY_KEY);
    } catch (Refusal refusal) {
      // These are the words of release 0.1.0, which has no other way to say so.
      if (Failures.explain(refusal).contains("no engine named 'lanes'")) {
        throw new Refusal(
            refusal.reason(),
            "the server's Trefoil is older than the lanes engine; upgrade it, or choose another engine");
      }
      throw refusal;
    }
  }

  private Receipt send(SessionKeys pair, byte[] text, StageTracker tracker) throws IOException {
    Summary summary = Summary.ofNew(MessageType.STUDY, "", text.length, Hash.SHA256.digest(text));
    Manifest manifest = Manifest.sign(mailbox.identity(), channel.peer().fingerprint(), summary);
    byte[] envelope = manifest.toEnvelope(channel.peer());
    int blocks = engine.blocks(text.length);
    engine.run(StudyStage.EMBED, blocks, tracker, () -> study.embed(text), StudyStep::points);
    ElGamalCiphertext encrypted =
        engine.run(
            StudyStage.ENCRYPT,
            blocks,
            tracker,
            () -> study.encrypt(pair.server(), text),
            StudyStep::ciphertext);
    byte[] ciphertext = study.encode(encrypted);
    byte[] statement =
        engine.statement(pair.own().publicPoint(), pair.server(), envelope, ciphertext);
    byte[] signature =
        engine.run(
            StudyStage.SIGN,
            blocks,
            tracker,
            () -> study.sign(pair.own(), statement),
            der -> List.of(StudyStep.bytes("Signature", der)));
    channel.send(
        new RecordWriter(RecordKind.STUDY_MESSAGE)
            .bytes(envelope)
            .bytes(ciphertext)
            .bytes(signature));
    Receipt receipt = Sender.receiptIn(follow(tracker), manifest);
    mailbox.texts().keep(receipt.recipient(), summary.id(), new String(text, UTF_8));
    mailbox.receipts().keep(receipt);
    return receipt;
  }

  /** Passes on the server's progress and times, and returns the frame that ends them. */
  private RecordReader follow(StageTracker tracker) throws IOException {
    while (true) {
      RecordReader frame = channel.receive();
      if (frame.kind() != RecordKind.STUDY_PROGRESS && frame.kind() != RecordKind.STUDY_STEP) {
        return frame;
      }
      StudyStage stage = frame.choice(StudyStage.values());
      long number = frame.number();
      frame.end();
      if (!stage.onServer() || !tracker.awaits(stage)) {
        throw Channel.outOfTurn(frame);
      }
      if (frame.kind() == RecordKind.STUDY_PROGRESS) {
        tracker.partly(stage, Math.min(1, number / 1000.0));
      } else {
        tracker.finished(
            new StudyStep(
                stage, Duration.ofNanos(Math.min(number, LONGEST_STEP.toNanos())), List.of()));
      }
    }
  }

  private <T> T closingOnFailure(IoCall<T> call) throws IOException {
    if (closed) {
      throw new IOException("this study session has ended; generate keys again");
    }
    try {
      return call.run();
    } catch (IOException | RuntimeException e) {
      close();
      throw e;
    }
  }

  @Override
  public void close() {
    closed = true;
    heartbeat.close();
    channel.close();
    engine.close();
  }
}
