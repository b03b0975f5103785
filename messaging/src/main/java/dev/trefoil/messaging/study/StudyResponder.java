package dev.trefoil.messaging.study;

import dev.trefoil.curve.Point;
import dev.trefoil.hash.Hash;
import dev.trefoil.messaging.mailbox.Arrival;
import dev.trefoil.messaging.mailbox.Intake;
import dev.trefoil.messaging.mailbox.Quota;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.Manifest;
import dev.trefoil.messaging.records.MessageType;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordReader;
import dev.trefoil.messaging.records.RecordWriter;
import dev.trefoil.messaging.transfer.Channel;
import dev.trefoil.messaging.transfer.Heartbeat;
import dev.trefoil.messaging.transfer.Receiver;
import dev.trefoil.study.ElGamalCiphertext;
import dev.trefoil.study.Study;
import dev.trefoil.study.StudyKey;
import dev.trefoil.support.Failures;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.util.List;
import java.util.Optional;

/**
 * The server's side of study mode, for one pair of throwaway keys. It reports its progress to the
 * client, so the work stops, with an {@link UncheckedIOException}, soon after the client hangs up.
 */
public final class StudyResponder {
  private record Decrypted(List<StudyCipher.Opened> blocks, Optional<byte[]> text) {}

  private final Channel channel;
  private final StudyOptions options;
  private final StudyListener listener;
  private final Point client;
  private final StudyKey own;

  /** Answers a study's first frame: makes a key and the shared secret, and sends the public key. */
  public StudyResponder(Channel channel, RecordReader open, StudyListener listener)
      throws IOException {
    this.channel = channel;
    this.listener = listener;
    StudyOpening opening = StudyOpening.read(open);
    options = opening.options();
    Heartbeat heartbeat = channel.keepAlive();
    try (heartbeat;
        TimedEngine engine = new TimedEngine(options)) {
      Study study = engine.study();
      Point theirs = study.decodePoint(opening.clientPoint());
      TimedEngine.StageListener report = relay(true, 0);
      engine.warmUp(StudyStage.SERVER_WARM_UP, report);
      StudyKey key =
          engine.run(
              StudyStage.SERVER_KEYS,
              0,
              report,
              () -> engine.cipher().key(opening.serverKey()),
              made -> engine.workings().keys(false, made));
      engine.run(
          StudyStage.SERVER_AGREE,
          0,
          report,
          () -> engine.cipher().times(key, theirs),
          shared -> engine.workings().agreement(false, key, theirs, shared));
      channel.send(new RecordWriter(RecordKind.STUDY_KEY).bytes(study.encode(key.publicPoint())));
      client = theirs;
      own = key;
    } catch (InvalidKeyException | IllegalArgumentException e) {
      throw new FormatException("the study cannot start on the server: " + e.getMessage());
    }
  }

  /** Verifies, decrypts and stores the message in a STUDY_MESSAGE frame, and answers it. */
  public void receive(RecordReader frame, Receiver receiver, Intake intake) throws IOException {
    byte[] envelope = frame.bytes();
    byte[] ciphertext = frame.bytes();
    byte[] signature = frame.bytes();
    frame.end();
    Arrival arrival;
    Heartbeat heartbeat = channel.keepAlive();
    try (heartbeat) {
      Manifest manifest = receiver.verify(envelope);
      Optional<Arrival> repeat = intake.repeat(manifest);
      if (repeat.isPresent()) {
        arrival = repeat.get();
      } else {
        try (Quota.Reservation space = receiver.reserve(manifest, manifest.summary().size())) {
          arrival =
              intake.storePlain(manifest, open(manifest, envelope, ciphertext, signature), space);
        }
      }
    } catch (IOException failure) {
      receiver.refuse(failure);
      return;
    }
    receiver.acknowledge(arrival);
  }

  private byte[] open(Manifest manifest, byte[] envelope, byte[] encoded, byte[] signature)
      throws FormatException {
    if (manifest.summary().type() != MessageType.STUDY
        || manifest.summary().size() > StudyOptions.MAX_TEXT_BYTES) {
      throw new FormatException("it is no study text");
    }
    try (TimedEngine engine = new TimedEngine(options)) {
      Study study = engine.study();
      ElGamalCiphertext ciphertext = study.decodeCiphertext(encoded);
      int blocks = ciphertext.blocks().size();
      if (!engine.code().fits((int) manifest.summary().size(), blocks)) {
        throw new FormatException("its ciphertext does not fit its signed size");
      }
      TimedEngine.StageListener report = relay(false, blocks);
      byte[] statement = engine.statement(client, own.publicPoint(), envelope, encoded);
      if (!engine.run(
          StudyStage.VERIFY,
          blocks,
          report,
          () -> study.verify(client, statement, signature),
          good -> engine.workings().verification(client, statement, ciphertext, signature, good))) {
        throw new FormatException("its study signature is wrong");
      }
      return engine
          .run(
              StudyStage.DECRYPT,
              blocks,
              report,
              () -> decrypt(engine, ciphertext),
              read -> engine.workings().decryption(own, read.blocks(), read.text()))
          .text()
          .filter(text -> manifest.summary().describes(text.length, Hash.SHA256.digest(text)))
          .orElseThrow(() -> new FormatException("its content is not what the sender signed"));
    } catch (GeneralSecurityException e) {
      throw new FormatException(Failures.explain(e));
    }
  }

  private Decrypted decrypt(TimedEngine engine, ElGamalCiphertext ciphertext) {
    List<StudyCipher.Opened> blocks = engine.cipher().decrypt(own, ciphertext);
    try {
      return new Decrypted(blocks, Optional.of(engine.code().extract(StudyCipher.points(blocks))));
    } catch (GeneralSecurityException noMessage) {
      return new Decrypted(blocks, Optional.empty());
    }
  }

  /** Reports to the listener here, and without the values to the client. */
  private TimedEngine.StageListener relay(boolean keys, int blocks) {
    StageTracker tracker =
        new StageTracker(
            options, stage -> stage.onServer() && stage.makesKeys() == keys, blocks, listener);
    return new TimedEngine.StageListener() {
      @Override
      public void partly(StudyStage stage, double part) {
        tracker.partly(stage, part);
        tell(RecordKind.STUDY_PROGRESS, stage, Math.round(1000 * part));
      }

      @Override
      public void finished(StudyStep step) {
        tracker.finished(step);
        tell(RecordKind.STUDY_STEP, step.stage(), step.time().toNanos());
      }
    };
  }

  private void tell(RecordKind kind, StudyStage stage, long number) {
    try {
      channel.send(new RecordWriter(kind).text(stage.toString()).number(number));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
