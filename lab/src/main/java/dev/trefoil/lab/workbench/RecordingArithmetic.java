package dev.trefoil.lab.workbench;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Method;
import dev.trefoil.curve.OperationCounts;
import dev.trefoil.curve.Point;
import dev.trefoil.curve.PointArithmetic;
import dev.trefoil.curve.ScheduledArithmetic;
import dev.trefoil.curve.Strategy;
import dev.trefoil.formula.LevelRunner;
import dev.trefoil.formula.Projection;
import dev.trefoil.support.Meter;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A group law that notes what a {@link Method} asks of it. The digits are read off those requests,
 * so they show what the real code does and not a second recoding of the scalar.
 */
final class RecordingArithmetic implements PointArithmetic<Multiple> {
  private final OperationCounts counts = new OperationCounts();
  private final List<Digit> digits = new ArrayList<>();
  private final PointArithmetic<Point> law;
  private final Method method;
  private final Meter progress;
  private final BigInteger k;

  RecordingArithmetic(EllipticCurve curve, Strategy strategy, BigInteger k, Meter progress) {
    law = new ScheduledArithmetic(curve, strategy, LevelRunner.SEQUENTIAL, counts);
    method = strategy.method();
    this.progress = progress;
    this.k = k;
  }

  List<Digit> multiply(Point base) {
    Multiple start = new Multiple(BigInteger.ONE, base);
    if (k.signum() == 0) {
      note(0, 2, "0G is infinity", infinity(), Optional.empty());
    } else if (method != Method.RTL && method != Method.LADDER) {
      Multiple first = k.signum() < 0 ? negate(start) : start;
      note(1, 2, "start at " + first.name(), first, Optional.empty());
    }
    method.multiplyVartime(this, start, k);
    return List.copyOf(digits);
  }

  @Override
  public Multiple infinity() {
    return new Multiple(BigInteger.ZERO, law.infinity());
  }

  @Override
  public Multiple negate(Multiple point) {
    return new Multiple(point.factor().negate(), law.negate(point.point()));
  }

  @Override
  public Multiple twice(Multiple point) {
    Multiple doubled = doubled(point);
    String work = times(2, point, doubled);
    switch (method) {
      case RTL -> note(0, 2, work, digits.isEmpty() ? infinity() : last(), Optional.of(doubled));
      case LADDER -> note(1, 2, work, point, Optional.of(doubled));
      default -> note(0, 2, work, doubled, Optional.empty());
    }
    return doubled;
  }

  @Override
  public Multiple triple(Multiple point) {
    Multiple tripled =
        new Multiple(point.factor().multiply(BigInteger.valueOf(3)), law.triple(point.point()));
    note(0, 3, times(3, point, tripled), tripled, Optional.empty());
    return tripled;
  }

  /** From the left, an addition completes the digit that a doubling or tripling began. */
  @Override
  public Multiple add(Multiple left, Multiple right) {
    Multiple sum = sum(left, right);
    if (method == Method.RTL) {
      note(1, 2, plus(left, right, sum), sum, Optional.of(right));
    } else {
      Digit begun = digits.remove(digits.size() - 1);
      int value = right.factor().signum() * k.signum();
      List<String> work = List.of(begun.work().get(0), plus(left, right, sum));
      note(value, begun.radix(), work, sum, Optional.empty());
    }
    return sum;
  }

  @Override
  public SumAndDouble<Multiple> addAndDouble(Multiple left, Multiple right) {
    Multiple sum = sum(left, right);
    Multiple doubled = doubled(right);
    List<String> work = List.of(plus(left, right, sum), times(2, right, doubled));
    if (method == Method.RTL || right.factor().abs().compareTo(left.factor().abs()) > 0) {
      note(1, 2, work, sum, Optional.of(doubled));
    } else {
      note(0, 2, work, doubled, Optional.of(sum));
    }
    return new SumAndDouble<>(sum, doubled);
  }

  private Multiple last() {
    return digits.get(digits.size() - 1).result();
  }

  private Multiple doubled(Multiple point) {
    return new Multiple(point.factor().shiftLeft(1), law.twice(point.point()));
  }

  private Multiple sum(Multiple left, Multiple right) {
    return new Multiple(left.factor().add(right.factor()), law.add(left.point(), right.point()));
  }

  private static String times(int factor, Multiple point, Multiple result) {
    String name = point.factor().signum() < 0 ? "(" + point.name() + ")" : point.name();
    return factor + "·" + name + " = " + result.name();
  }

  private static String plus(Multiple left, Multiple right, Multiple sum) {
    return (left.name() + " + " + right.name()).replace("+ −", "− ") + " = " + sum.name();
  }

  private void note(int value, int radix, String work, Multiple result, Optional<Multiple> helper) {
    note(value, radix, List.of(work), result, helper);
  }

  private void note(
      int value, int radix, List<String> work, Multiple result, Optional<Multiple> helper) {
    progress.report("Multiplying", digits.size(), k.bitLength() + 1L);
    digits.add(
        new Digit(
            value,
            radix,
            work,
            affine(result),
            helper.map(RecordingArithmetic::affine),
            Digit.Cost.of(counts)));
  }

  /** Inverts now, so that showing a digit costs nothing. */
  private static Multiple affine(Multiple multiple) {
    return new Multiple(multiple.factor(), multiple.point().in(Projection.AFFINE));
  }
}
