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
import dev.trefoil.study.Study;
import dev.trefoil.study.StudyKey;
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

  private record SessionKeys(
      StudyKey own, Point server, ChosenNumbers chosen, List<StudyStep> steps) {}

  /** What a frame has room for beside the envelope and the signature. */
  private static final int MAX_CIPHERTEXT_BYTES = Channel.MAX_FRAME_BYTES - 8192;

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

  /** Tells whether both sides hold keys that were made with this choice of keys. */
  public boolean hasKeys(ChosenNumbers chosen) {
    SessionKeys known = keys;
    return known != null
        && known.chosen().clientKey().equals(chosen.clientKey())
        && known.chosen().serverKey().equals(chosen.serverKey());
  }

  /** Has both sides make new throwaway keys and their shared secret. Returns the steps. */
  public List<StudyStep> generateKeys(ChosenNumbers chosen, StudyListener listener)
      throws IOException {
    StageTracker tracker = new StageTracker(options, StudyStage::makesKeys, 0, listener);
    return closingOnFailure(() -> exchangeKeys(chosen, tracker)).steps();
  }

  /** Encrypts, signs and sends a text, first making keys unless it {@link #hasKeys has} them. */
  public StudyResult send(String text, ChosenNumbers chosen, StudyListener listener)
      throws IOException {
    byte[] bytes = checked(text);
    SessionKeys known = hasKeys(chosen) ? keys : null;
    StageTracker tracker =
        new StageTracker(
            options,
            stage -> known == null || !stage.makesKeys(),
            engine.code().blocks(bytes),
            listener);
    Receipt receipt =
        closingOnFailure(
            () ->
                send(
                    known != null ? known : exchangeKeys(chosen, tracker), bytes, chosen, tracker));
    List<StudyStep> steps = new ArrayList<>(known != null ? known.steps() : List.of());
    steps.addAll(tracker.steps());
    return new StudyResult(options, steps, receipt);
  }

  private byte[] checked(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    if (bytes.length > StudyOptions.MAX_TEXT_BYTES) {
      throw new IllegalArgumentException(
          "study mode takes at most %d bytes of text, and this has %d; shorten it, or send it as an ordinary message"
              .formatted(StudyOptions.MAX_TEXT_BYTES, bytes.length));
    }
    int most = MAX_CIPHERTEXT_BYTES / (2 + 4 * options.curve().fieldBytes());
    if (engine.code().blocks(bytes) > most) {
      throw new IllegalArgumentException(
          "on this curve the text takes %d points, and study mode sends at most %d; shorten it"
              .formatted(engine.code().blocks(bytes), most));
    }
    return bytes;
  }

  private SessionKeys exchangeKeys(ChosenNumbers chosen, StageTracker tracker) throws IOException {
    engine.warmUp(StudyStage.CLIENT_WARM_UP, tracker);
    StudyKey own =
        engine.run(
            StudyStage.CLIENT_KEYS,
            0,
            tracker,
            () -> engine.cipher().key(chosen.clientKey()),
            made -> engine.workings().keys(true, made));
    RecordReader answer =
        open(
            new StudyOpening(options, study.encode(own.publicPoint()), chosen.serverKey()),
            tracker);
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
        () -> engine.cipher().times(own, server),
        shared -> engine.workings().agreement(true, own, server, shared));
    keys = new SessionKeys(own, server, chosen, tracker.steps());
    return keys;
  }

  private RecordReader open(StudyOpening opening, StageTracker tracker) throws IOException {
    channel.send(opening.toFrame());
    try {
      return follow(tracker).expect(RecordKind.STUDY_KEY);
    } catch (Refusal refusal) {
      throw opening.explain(refusal);
    }
  }

  private byte[] encrypt(Point server, byte[] text, ChosenNumbers chosen, StageTracker tracker) {
    MessageCode code = engine.code();
    int blocks = code.blocks(text);
    List<Point> points =
        engine.run(
            StudyStage.EMBED,
            blocks,
            tracker,
            () -> code.embed(text),
            made -> engine.workings().points(code, text, made));
    List<StudyCipher.Sealed> sealed =
        engine.run(
            StudyStage.ENCRYPT,
            blocks,
            tracker,
            () -> engine.cipher().encrypt(server, points, chosen),
            made -> engine.workings().encryption(server, made, chosen));
    return study.encode(StudyCipher.ciphertext(sealed));
  }

  private byte[] sign(StudyKey own, byte[] statement, ChosenNumbers chosen, StageTracker tracker) {
    return engine
        .run(
            StudyStage.SIGN,
            0,
            tracker,
            () -> engine.cipher().sign(own, statement, chosen.nonce()),
            made -> engine.workings().signing(own, statement, made))
        .toDer();
  }

  private Receipt send(SessionKeys pair, byte[] text, ChosenNumbers chosen, StageTracker tracker)
      throws IOException {
    byte[] ciphertext = encrypt(pair.server(), text, chosen, tracker);
    Summary summary = Summary.ofNew(MessageType.STUDY, "", text.length, Hash.SHA256.digest(text));
    Manifest manifest = Manifest.sign(mailbox.identity(), channel.peer().fingerprint(), summary);
    byte[] envelope;
    byte[] statement;
    // Each envelope is sealed afresh, and so gives the nonce another hash to sign.
    do {
      envelope = manifest.toEnvelope(channel.peer());
      statement = engine.statement(pair.own().publicPoint(), pair.server(), envelope, ciphertext);
    } while (engine.cipher().cancels(chosen.nonce(), pair.own(), statement));
    byte[] signature = sign(pair.own(), statement, chosen, tracker);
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
