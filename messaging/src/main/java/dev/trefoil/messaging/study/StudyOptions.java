package dev.trefoil.messaging.study;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Method;
import dev.trefoil.curve.Strategy;
import dev.trefoil.formula.Packing;
import dev.trefoil.formula.Projection;
import dev.trefoil.support.Curves;
import dev.trefoil.support.LaneReadiness;
import dev.trefoil.threads.EngineKind;
import java.util.List;
import java.util.Optional;

/**
 * What both sides compute on. The curve must have a base point.
 *
 * @param guest runs in place of {@code engine}, if there is one
 */
public record StudyOptions(
    EllipticCurve curve, EngineKind engine, Strategy strategy, Optional<GuestEngine> guest) {
  /** The key sizes of the paper's application. */
  public static final List<Integer> KEY_SIZES = List.of(256, 384, 512);

  /** The most UTF-8 bytes in a study message: every 30 or so cost three multiplications. */
  public static final int MAX_TEXT_BYTES = 2048;

  /** The largest p of a user's curve, which bounds what a peer can make a server compute. */
  public static final int MAX_BITS = 521;

  /** The one line that a window or command shows about study mode. */
  public static final String NOTICE =
      "Study mode uses only throwaway keys: ElGamal is malleable, and study engines leak timing.";

  /** Chooses one of the library's engines. */
  public StudyOptions(EllipticCurve curve, EngineKind engine, Strategy strategy) {
    this(curve, engine, strategy, Optional.empty());
  }

  /** Chooses the 3DIK curve of one of the {@link #KEY_SIZES}. */
  public static StudyOptions of(int keyBits, EngineKind engine, Strategy strategy) {
    if (!KEY_SIZES.contains(keyBits)) {
      throw new IllegalArgumentException("the key size is 256, 384 or 512 bits, not " + keyBits);
    }
    return new StudyOptions(
        EllipticCurve.named(keyBits == 256 ? "dik256k1" : "dik" + keyBits), engine, strategy);
  }

  /** Returns the paper's headline case: 256 bits, threads, homogeneous coordinates, NAF. */
  public static StudyOptions paper() {
    return of(256, EngineKind.THREADS, new Strategy(Projection.HOMOGENEOUS, Method.NAF));
  }

  /** Returns the same case on another engine. */
  public StudyOptions on(EngineKind other) {
    return new StudyOptions(curve, other, strategy);
  }

  /** Returns the name of the engine that runs. */
  public String engineName() {
    return guest.map(GuestEngine::id).orElse(engine.id());
  }

  /** Returns why this side cannot run these options, and what to do about it. */
  public Optional<String> obstacle() {
    if (curve.p().bitLength() > MAX_BITS) {
      return Optional.of(
          "Study mode takes a p of at most %d bits, and this curve's has %d. Choose a smaller curve."
              .formatted(MAX_BITS, curve.p().bitLength()));
    }
    return warmsUp() ? LaneReadiness.obstacle(curve, strategy) : Optional.empty();
  }

  /** Tells whether each side warms up before its first timed step. */
  public boolean warmsUp() {
    return engine == EngineKind.LANES;
  }

  /** Returns the stage with which the client begins. */
  public StudyStage firstOnClient() {
    return warmsUp() ? StudyStage.CLIENT_WARM_UP : StudyStage.CLIENT_KEYS;
  }

  /** Returns the stage with which the server begins. */
  public StudyStage firstOnServer() {
    return warmsUp() ? StudyStage.SERVER_WARM_UP : StudyStage.SERVER_KEYS;
  }

  /** Returns about how many point operations one multiplication takes. */
  double operationsPerMultiplication() {
    double perBit =
        switch (strategy.method()) {
          case LTR, RTL -> 1.5;
          case NAF -> 4.0 / 3;
          case LADDER -> 2;
          case DOUBLE_BASE -> 1.05;
        };
    return perBit * curve.order().bitLength();
  }

  @Override
  public String toString() {
    if (engine == EngineKind.TUNED) {
      return Curves.label(curve) + ", " + engine;
    }
    String schedule = strategy.packing() == Packing.PAPER ? "" : ", schedule " + strategy.packing();
    return "%s, %s, %s, %s%s"
        .formatted(
            Curves.label(curve), engineName(), strategy.projection(), strategy.method(), schedule);
  }
}
