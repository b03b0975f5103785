package dev.trefoil.lab.amdahl;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.curve.Strategy;
import dev.trefoil.formula.CurveForm;
import dev.trefoil.formula.PointOperation;
import dev.trefoil.formula.Projection;
import dev.trefoil.internal.field.CurveField;
import dev.trefoil.internal.field.Kernels;
import dev.trefoil.internal.field.Words;
import dev.trefoil.internal.formulas.Formulas;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;

/**
 * The study's schedules compiled to scalar limbs, one product after another. Beside the {@code
 * lanes} engine, which runs the same schedules four products at a time, it is the fair test of the
 * paper's claim. Its products are the tuned engine's own. A point is X, Y and Z. An instance serves
 * one thread.
 */
public final class OneMultiplier {
  /** What the generator writes for a curve. */
  interface Compiled {
    /** Runs the schedule with this {@link Formulas#number}. The result may not be an operand. */
    void run(int formula, long[][] result, long[][] first, long[][] second);
  }

  private final Compiled compiled;
  private final CurveField field;
  private final Kernels kernels;
  private final Strategy strategy;

  /**
   * Prepares for one of the curves and projections that the lanes engine takes.
   *
   * @throws IllegalArgumentException for any other
   */
  public OneMultiplier(EllipticCurve curve, Strategy strategy) {
    Compiled found =
        curve.form() == CurveForm.DIK
            ? GeneratedMultipliers.find(Words.keyVartime(curve.p(), curve.a()))
            : null;
    if (found == null || strategy.projection() == Projection.AFFINE) {
      throw new IllegalArgumentException(
          "Only projective formulas on dik256k1, dik384 and dik512 are compiled.");
    }
    compiled = found;
    EllipticCurve model = curve.weierstrass();
    field = CurveField.of(model.p(), model.a(), model.b());
    kernels = field.kernels();
    this.strategy = strategy;
  }

  /** Returns a point's coordinates in the strategy's projection. */
  public long[][] load(Point point) {
    Point own = point.in(strategy.projection());
    return Stream.of(own.projectiveX(), own.projectiveY(), own.projectiveZ())
        .map(field::constant)
        .toArray(long[][]::new);
  }

  /** Returns X, Y and Z. */
  public List<BigInteger> store(long[][] point) {
    return Stream.of(point)
        .map(limbs -> Words.toBigIntegerVartime(field.toWords(kernels, limbs, field.plain())))
        .toList();
  }

  /** Runs one formula into a point that is neither operand. Only an addition reads the second. */
  public void run(PointOperation operation, long[][] result, long[][] first, long[][] second) {
    compiled.run(
        Formulas.number(strategy.projection(), operation, strategy.packing()),
        result,
        first,
        second);
  }
}
