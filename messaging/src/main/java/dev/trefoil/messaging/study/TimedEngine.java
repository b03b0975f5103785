package dev.trefoil.messaging.study;

import dev.trefoil.curve.OperationListener;
import dev.trefoil.curve.Point;
import dev.trefoil.engine.Engine;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordWriter;
import dev.trefoil.study.Study;
import dev.trefoil.study.StudyKey;
import dev.trefoil.support.Cancellation;
import dev.trefoil.support.LaneReadiness;
import dev.trefoil.support.Stopwatch;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** One side's engine. It times each step, and turns point operations into progress. */
final class TimedEngine implements AutoCloseable {
  /** Hears of one side's steps. */
  interface StageListener {
    /** Says that a part of a stage, from 0 to 1, is done. */
    void partly(StudyStage stage, double part);

    void finished(StudyStep step);
  }

  private static final long PERIOD_NANOS = 200_000_000;

  private final StudyOptions options;
  private final Engine engine;
  private final Study study;
  private final StudyCipher cipher;
  private final MessageCode code;
  private Runnable onOperation = () -> {};
  private long operations;
  private long reported;

  TimedEngine(StudyOptions options) {
    this.options = options;
    // The lanes need no progress, and reporting an operation would add a good part to its time.
    OperationListener counter =
        options.warmsUp() ? OperationListener.NONE : operation -> onOperation.run();
    engine =
        options
            .guest()
            .map(guest -> guest.open(options.strategy(), () -> onOperation.run()))
            .orElseGet(() -> options.engine().open(options.strategy(), counter));
    try {
      study = new Study(engine, options.curve());
      cipher = new StudyCipher(engine, study);
      code = MessageCode.of(study);
    } catch (IllegalArgumentException e) {
      engine.close();
      throw e;
    }
  }

  Study study() {
    return study;
  }

  StudyCipher cipher() {
    return cipher;
  }

  MessageCode code() {
    return code;
  }

  /** Returns where one step's values are written out. */
  Workings workings() {
    return new Workings(options.curve());
  }

  /** Returns what the client's throwaway key signs. */
  byte[] statement(Point client, Point server, byte[] envelope, byte[] ciphertext) {
    return new RecordWriter(RecordKind.STUDY_STATEMENT)
        .bytes(study.encode(client))
        .bytes(study.encode(server))
        .bytes(envelope)
        .bytes(ciphertext)
        .toBytes();
  }

  /**
   * Warms the engine up, if it needs that, and reports it as a stage.
   *
   * @throws IllegalArgumentException with the reason, if it cannot run here
   */
  void warmUp(StudyStage stage, StageListener report) {
    if (options.warmsUp()) {
      Supplier<Double> warmUp =
          () -> {
            LaneReadiness.warmUp(options.curve(), options.strategy());
            // What surrounds the multiplications would otherwise take longer than they do.
            return Stopwatch.nanos(this::exchangeWithItself);
          };
      run(stage, 0, report, warmUp, nanos -> List.of());
    }
  }

  /** Goes through every stage for about so long, and reports nothing. */
  void rehearse(Duration time) {
    Stopwatch.inTurns(List.<Supplier<Boolean>>of(this::exchangeWithItself), time, share -> {});
  }

  private boolean exchangeWithItself() {
    StudyKey key = study.generateKey();
    Point peer = cipher.times(key, key.publicPoint());
    byte[] text = {peer.x().byteValue()};
    try {
      List<StudyCipher.Sealed> sealed =
          cipher.encrypt(key.publicPoint(), code.embed(text), ChosenNumbers.NONE);
      byte[] read =
          code.extract(StudyCipher.points(cipher.decrypt(key, StudyCipher.ciphertext(sealed))));
      return study.verify(
          key.publicPoint(), read, cipher.sign(key, text, Optional.empty()).toDer());
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("The engine cannot decrypt its own message.", e);
    }
  }

  /** Runs one stage for a message of so many points, and reports it with the values to show. */
  <T> T run(
      StudyStage stage,
      int blocks,
      StageListener report,
      Supplier<T> work,
      Function<T, List<StudyStep.ShownValue>> values) {
    Cancellation.check();
    double expected = stage.multiplications(blocks) * options.operationsPerMultiplication();
    report.partly(stage, 0);
    operations = 0;
    onOperation =
        () -> {
          operations++;
          if (System.nanoTime() - reported >= PERIOD_NANOS) {
            reported = System.nanoTime();
            report.partly(stage, Math.min(1, (double) operations / expected));
          }
        };
    long start = System.nanoTime();
    reported = start;
    try {
      T result = work.get();
      Duration time = Duration.ofNanos(System.nanoTime() - start);
      report.finished(new StudyStep(stage, time, values.apply(result)));
      return result;
    } finally {
      onOperation = () -> {};
    }
  }

  @Override
  public void close() {
    engine.close();
  }
}
