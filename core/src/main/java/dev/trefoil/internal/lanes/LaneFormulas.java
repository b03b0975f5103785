package dev.trefoil.internal.lanes;

import dev.trefoil.formula.CurveForm;
import dev.trefoil.formula.LevelRunner;
import dev.trefoil.formula.Packing;
import dev.trefoil.formula.PointOperation;
import dev.trefoil.formula.Projection;
import dev.trefoil.internal.field.Modulus;
import dev.trefoil.internal.field.Words;
import dev.trefoil.internal.formulas.Formulas;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The {@code lanes} engine's arithmetic: the study's schedules for one curve and projection, with a
 * level's products in four lanes. A point is a bundle of X, Y and Z, and is never changed. An
 * instance serves one thread. Not for secrets.
 */
public final class LaneFormulas {
  /**
   * Stands for this engine where a runner is expected. Its levels are compiled, so it runs none.
   */
  public static final LevelRunner RUNNER =
      (steps, products, execute) -> {
        throw new IllegalStateException("The lanes engine runs only its compiled schedules.");
      };

  private record Shared(Modulus modulus, LaneCodec codec) {}

  private static final Map<BigInteger, Shared> BY_PRIME = new ConcurrentHashMap<>();

  private final StudyLanes kernels;
  private final Shared shared;
  private final Projection projection;
  private final Packing packing;
  private final double roughP;
  private final long lowOfP;

  /**
   * Prepares for the curve of this form, prime and coefficient.
   *
   * @throws IllegalArgumentException if the lanes cannot run this choice, or in this JVM
   */
  public LaneFormulas(
      CurveForm form, BigInteger p, BigInteger a, Projection projection, Packing packing) {
    requireSupport();
    StudyLanes found = form == CurveForm.DIK ? GeneratedLanes.study(Words.keyVartime(p, a)) : null;
    if (found == null) {
      throw new IllegalArgumentException(
          "The lanes engine is compiled for dik256k1, dik384 and dik512. Choose one of them, or another engine.");
    } else if (projection == Projection.AFFINE) {
      throw new IllegalArgumentException(
          "The lanes engine cannot run affine formulas, which invert at every step. Choose homogeneous, lopez-dahab or jacobian.");
    }
    kernels = found;
    shared = BY_PRIME.computeIfAbsent(p, unused -> share(found, new Modulus(p)));
    this.projection = projection;
    this.packing = packing;
    roughP = p.doubleValue();
    lowOfP = p.longValue();
  }

  private static Shared share(StudyLanes kernels, Modulus modulus) {
    return new Shared(modulus, new LaneCodec(kernels, modulus));
  }

  /**
   * Says why this JVM cannot run the engine.
   *
   * @throws IllegalArgumentException with the reason and the way out, if it cannot
   */
  public static void requireSupport() {
    Optional<String> obstacle = LaneSupport.obstacle();
    if (obstacle.isPresent()) {
      throw new IllegalArgumentException(
          "The lanes engine cannot run, because " + obstacle.get() + ".");
    }
  }

  /** Returns the point with these coordinates. */
  public double[] load(BigInteger x, BigInteger y, BigInteger z) {
    return shared.codec.constant(x, y, z, BigInteger.ZERO);
  }

  /** Returns X, Y and Z. */
  public List<BigInteger> store(double[] point) {
    return IntStream.range(0, 3)
        .mapToObj(lane -> Words.toBigIntegerVartime(shared.codec.get(point, lane)))
        .toList();
  }

  /** Runs one formula. Only an addition reads the second point. */
  public double[] run(PointOperation operation, double[] first, double[] second) {
    double[] result = kernels.element();
    run(operation, result, first, second);
    return result;
  }

  /** Does the same into a given bundle, which may be an operand. */
  public void run(PointOperation operation, double[] result, double[] first, double[] second) {
    kernels.start(first);
    kernels.run(Formulas.number(projection, operation, packing), second);
    kernels.finish(result);
  }

  /** Returns −P. */
  public double[] negate(double[] point) {
    double[] opposite = point.clone();
    for (int at = 1; at < opposite.length; at += LaneKernels.LANES) {
      opposite[at] = -opposite[at];
    }
    return opposite;
  }

  /** Tells whether Z is 0. */
  public boolean isInfinity(double[] point) {
    return shared.codec.mayBeZeroVartime(point, 2, roughP, lowOfP)
        && Words.isZero(shared.codec.get(point, 2)) != 0;
  }

  /**
   * Runs the three formulas on zeros until they are compiled, which takes a second or two the first
   * time. Returns whether they then are as fast as their products.
   *
   * @throws CancellationException if the thread is interrupted
   */
  public boolean warmUp() {
    double[] any = kernels.element();
    Runnable round =
        () ->
            Stream.of(PointOperation.values()).forEach(operation -> run(operation, any, any, any));
    // The three have at most 15 levels. Sums that are not compiled cost more than 50 products each.
    Runnable limit = () -> IntStream.range(0, 40).forEach(i -> kernels.multiply(any, any, any));
    return WarmUp.products(kernels, shared.modulus)
        && WarmUp.until(round, () -> WarmUp.beats(round, limit));
  }
}
