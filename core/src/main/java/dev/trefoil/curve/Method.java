package dev.trefoil.curve;

import dev.trefoil.curve.PointArithmetic.SumAndDouble;
import dev.trefoil.internal.constants.Choices;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;

/** Ways to compute kP from doublings, additions and triplings. None runs in constant time. */
public enum Method {
  /** Binary, left to right: double for each bit, and add P for each one. */
  LTR,
  /** Binary, right to left: keep doubling P, and add up the multiples that k's bits select. */
  RTL,
  /** Left to right on the non-adjacent form, in which only a third of the digits are ±1. */
  NAF,
  /** Montgomery's ladder: one addition and one doubling for each bit, whatever its value. */
  LADDER,
  /** A chain of doublings and triplings, with ±P added only where k is divisible by neither. */
  DOUBLE_BASE;

  private static final BigInteger SIX = BigInteger.valueOf(6);

  /** Returns kP for any k, also zero or negative, in any arithmetic. */
  public <P> P multiplyVartime(PointArithmetic<P> group, P point, BigInteger k) {
    if (k.signum() <= 0) {
      return k.signum() == 0
          ? group.infinity()
          : multiplyVartime(group, group.negate(point), k.negate());
    }
    return switch (this) {
      case LTR -> leftToRight(group, point, k);
      case RTL -> rightToLeft(group, point, k);
      case NAF -> nonAdjacent(group, point, k);
      case LADDER -> ladder(group, point, k);
      case DOUBLE_BASE -> doubleBase(group, point, k);
    };
  }

  private static <P> P leftToRight(PointArithmetic<P> group, P point, BigInteger k) {
    P sum = point;
    for (int i = k.bitLength() - 2; i >= 0; i--) {
      sum = group.twice(sum);
      if (k.testBit(i)) {
        sum = group.add(sum, point);
      }
    }
    return sum;
  }

  private static <P> P rightToLeft(PointArithmetic<P> group, P point, BigInteger k) {
    P sum = group.infinity();
    P power = point;
    for (int i = 0; i < k.bitLength() - 1; i++) {
      if (k.testBit(i)) {
        SumAndDouble<P> next = group.addAndDouble(sum, power);
        sum = next.sum();
        power = next.doubled();
      } else {
        power = group.twice(power);
      }
    }
    return group.add(sum, power);
  }

  /** Digit i of the non-adjacent form is bit i + 1 of 3k minus bit i + 1 of k. */
  private static <P> P nonAdjacent(PointArithmetic<P> group, P point, BigInteger k) {
    BigInteger thrice = k.shiftLeft(1).add(k);
    P opposite = group.negate(point);
    P sum = point;
    for (int i = thrice.bitLength() - 2; i >= 1; i--) {
      sum = group.twice(sum);
      if (thrice.testBit(i) != k.testBit(i)) {
        sum = group.add(sum, thrice.testBit(i) ? point : opposite);
      }
    }
    return sum;
  }

  /** Keeps high − low = P. */
  private static <P> P ladder(PointArithmetic<P> group, P point, BigInteger k) {
    P low = point;
    P high = group.twice(point);
    for (int i = k.bitLength() - 2; i >= 0; i--) {
      boolean one = k.testBit(i);
      SumAndDouble<P> next = one ? group.addAndDouble(low, high) : group.addAndDouble(high, low);
      low = one ? next.sum() : next.doubled();
      high = one ? next.doubled() : next.sum();
    }
    return low;
  }

  /**
   * The ternary/binary method of Ciet, Joye, Lauter and Montgomery. Going down from k, it divides
   * by 2 or 3, or else steps to the nearest multiple of 6. The remainders are then replayed.
   */
  private static <P> P doubleBase(PointArithmetic<P> group, P point, BigInteger k) {
    Deque<Integer> remainders = new ArrayDeque<>();
    for (BigInteger rest = k; !rest.equals(BigInteger.ONE); ) {
      int remainder = rest.mod(SIX).intValue();
      remainders.push(remainder);
      rest =
          switch (remainder) {
            case 1 -> rest.subtract(BigInteger.ONE);
            case 5 -> rest.add(BigInteger.ONE);
            case 3 -> rest.divide(BigInteger.valueOf(3));
            default -> rest.shiftRight(1);
          };
    }
    P opposite = group.negate(point);
    P sum = point;
    for (int remainder : remainders) {
      sum =
          switch (remainder) {
            case 1 -> group.add(sum, point);
            case 5 -> group.add(sum, opposite);
            case 3 -> group.triple(sum);
            default -> group.twice(sum);
          };
    }
    return sum;
  }

  /** Returns the name that commands use. */
  public String id() {
    return Choices.id(this);
  }

  /**
   * Returns the method with this {@link #id}, ignoring case.
   *
   * @throws IllegalArgumentException if there is none
   */
  public static Method named(String name) {
    return Choices.named("method", name, values());
  }

  @Override
  public String toString() {
    return id();
  }
}
