package dev.trefoil.lab.workbench.formulas;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.formula.LevelRunner;
import dev.trefoil.formula.Projection;
import dev.trefoil.internal.formulas.Evaluation;
import dev.trefoil.internal.formulas.Schedule;
import dev.trefoil.lab.workbench.Abbreviations;
import dev.trefoil.lab.workbench.WorkbenchCurves;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Finite points of one curve, as a formula's inputs.
 *
 * @param inputs X, Y and, unless the purpose is affine, Z of each point
 */
public record PointSample(Purpose purpose, List<Point> points, List<BigInteger> inputs)
    implements Specimen {
  /** Writes each point with the Z at the same index. Affine coordinates ignore it. */
  public static PointSample of(Purpose purpose, List<Point> points, List<BigInteger> zs) {
    Projection projection = purpose.projection();
    List<BigInteger> inputs = new ArrayList<>();
    for (int i = 0; i < points.size(); i++) {
      Point point = points.get(i);
      BigInteger p = point.curve().p();
      BigInteger z = projection == Projection.AFFINE ? BigInteger.ONE : zs.get(i);
      inputs.add(point.x().multiply(z.pow(projection.xWeight())).mod(p));
      inputs.add(point.y().multiply(z.pow(projection.yWeight())).mod(p));
      if (projection != Projection.AFFINE) {
        inputs.add(z);
      }
    }
    return new PointSample(purpose, List.copyOf(points), List.copyOf(inputs));
  }

  /**
   * Takes P = iG and, for an addition, Q = jG, with each Z about as long as p, and not 1.
   *
   * @throws IllegalArgumentException for points that no formula takes
   */
  public static PointSample multiples(
      Purpose purpose, EllipticCurve curve, BigInteger i, BigInteger j) {
    if (curve.form() != purpose.form()) {
      throw new IllegalArgumentException(
          "This formula needs a curve in " + WorkbenchCurves.title(purpose.form()) + " form.");
    }
    List<Point> points =
        Stream.of(i, j)
            .limit(purpose.arity())
            .map(k -> curve.multiply(curve.basePoint(), k))
            .toList();
    if (points.stream().anyMatch(Point::isInfinity)) {
      throw new IllegalArgumentException(
          "That multiple of G is infinity, which no formula takes. Choose another.");
    }
    if (points.size() == 2 && points.get(0).equals(points.get(1))) {
      throw new IllegalArgumentException(
          "An addition formula needs two different points. Choose another Q, or doubling.");
    }
    Random random = new Random(0);
    Stream<BigInteger> zs = Stream.generate(() -> nonZero(curve.p(), random));
    return of(purpose, points, zs.filter(z -> !z.equals(BigInteger.ONE)).limit(2).toList());
  }

  static BigInteger nonZero(BigInteger p, Random random) {
    return new BigInteger(p.bitLength() + 32, random)
        .mod(p.subtract(BigInteger.ONE))
        .add(BigInteger.ONE);
  }

  public EllipticCurve curve() {
    return points.get(0).curve();
  }

  @Override
  public Evaluation evaluation(Schedule schedule) {
    return new Evaluation(schedule, curve().p(), curve().a(), curve().b(), inputs);
  }

  @Override
  public Outcome judge(Evaluation evaluation) {
    Trial trial = tryOut(evaluation);
    String q = points.size() == 1 ? "" : ", Q = " + Abbreviations.point(points.get(1));
    String verdict =
        trial.holds()
            ? ", which is " + purpose.result()
            : "; " + purpose.result() + " is " + Abbreviations.point(trial.expected());
    String text =
        "P = "
            + Abbreviations.point(points.get(0))
            + q
            + " gives "
            + trial.actual(Abbreviations::number);
    return new Outcome(curve().p(), trial.holds(), text + verdict);
  }

  /** Runs a schedule and compares its result with the affine law's. */
  public Trial tryOut(Evaluation evaluation) {
    List<BigInteger> outputs = evaluation.run(LevelRunner.SEQUENTIAL);
    return new Trial(this, outputs, evaluation.dividedByZero(), purpose.expected(points));
  }
}
