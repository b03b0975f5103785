package dev.trefoil.support;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Strategy;
import dev.trefoil.engine.Engine;
import dev.trefoil.internal.lanes.LaneFormulas;
import dev.trefoil.internal.weierstrass.TunedGroup;
import dev.trefoil.threads.EngineKind;
import java.math.BigInteger;
import java.util.Optional;

/**
 * What must be settled before SIMD lanes are timed. They cannot run everywhere, and they are about
 * a hundred times too slow until HotSpot has compiled them. An interrupt cancels a warm-up.
 */
public final class LaneReadiness {
  /** The tuned engine's path when it has no lanes. */
  public static final String SCALAR = "on scalar limbs";

  /** Its other path. */
  public static final String IN_LANES = "in SIMD lanes";

  private LaneReadiness() {}

  /** Returns why the lanes engine cannot run this choice here, and what to do about it. */
  public static Optional<String> obstacle(EllipticCurve curve, Strategy strategy) {
    try {
      formulas(curve, strategy);
      return Optional.empty();
    } catch (IllegalArgumentException e) {
      return Optional.of(Failures.explain(e));
    }
  }

  /**
   * Returns once the lanes engine is compiled for this choice: after seconds the first time, and a
   * tenth of a second from then on.
   *
   * @throws IllegalArgumentException with the {@link #obstacle}, or if it does not become fast
   */
  public static void warmUp(EllipticCurve curve, Strategy strategy) {
    if (!formulas(curve, strategy).warmUp()) {
      throw new IllegalArgumentException(
          "The lanes engine cannot be timed, because this JVM did not compile it to vector code."
              + " Try again when the machine is idle, or choose another engine.");
    }
    try (Engine engine = EngineKind.LANES.open(strategy)) {
      BigInteger k = curve.order().divide(BigInteger.valueOf(11));
      Stopwatch.nanos(() -> engine.multiply(curve.basePoint(), k));
    }
  }

  /**
   * Puts the tuned engine on the path that enough work would lead it to, so that it cannot change
   * while it is timed. Returns that path: {@link #SCALAR}, or {@link #IN_LANES}.
   */
  public static String settleTuned(EllipticCurve curve) {
    boolean lanes = TunedGroup.of(curve).warmUpLanes();
    Cancellation.check();
    return lanes ? IN_LANES : SCALAR;
  }

  private static LaneFormulas formulas(EllipticCurve curve, Strategy strategy) {
    return new LaneFormulas(
        curve.form(), curve.p(), curve.a(), strategy.projection(), strategy.packing());
  }
}
