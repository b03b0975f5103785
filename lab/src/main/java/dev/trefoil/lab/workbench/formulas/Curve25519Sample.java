package dev.trefoil.lab.workbench.formulas;

import static dev.trefoil.internal.constants.Curve25519.D;
import static dev.trefoil.internal.constants.Curve25519.P;
import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;

import dev.trefoil.formula.LevelRunner;
import dev.trefoil.internal.constants.Curve25519;
import dev.trefoil.internal.formulas.Evaluation;
import dev.trefoil.internal.formulas.Schedule;
import dev.trefoil.lab.workbench.Abbreviations;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Multiples of Curve25519's base point as a formula's inputs. The affine Edwards law judges both
 * forms, since u = (1 + y)/(1 − y).
 */
record Curve25519Sample(Curve25519Design design, Affine first, Affine second) implements Specimen {
  private static final Affine BASE =
      new Affine(
          new BigInteger("216936d3cd6e53fec0a4e231fdd6dc5c692cc7609525a7b2c9562d608f25d51a", 16),
          Curve25519.BASE_Y);

  /** A point of −x² + y² = 1 + d·x²y². */
  record Affine(BigInteger x, BigInteger y) {
    Affine plus(Affine other) {
      BigInteger xx = x.multiply(other.x);
      BigInteger yy = y.multiply(other.y);
      BigInteger t = D.multiply(xx).multiply(yy);
      return new Affine(
          over(x.multiply(other.y).add(y.multiply(other.x)), ONE.add(t)),
          over(yy.add(xx), ONE.subtract(t)));
    }

    Affine times(BigInteger k) {
      BigInteger reduced = k.mod(Curve25519.ORDER);
      Affine sum = new Affine(ZERO, ONE);
      for (int bit = reduced.bitLength() - 1; bit >= 0; bit--) {
        sum = reduced.testBit(bit) ? sum.plus(sum).plus(this) : sum.plus(sum);
      }
      return sum;
    }

    /** As in RFC 7748, infinity has u = 0. */
    BigInteger u() {
      return over(ONE.add(y), ONE.subtract(y));
    }

    @Override
    public String toString() {
      return "(" + Abbreviations.number(x) + ", " + Abbreviations.number(y) + ")";
    }
  }

  static Curve25519Sample of(Curve25519Design design, BigInteger i, BigInteger j) {
    Curve25519Sample sample = new Curve25519Sample(design, BASE.times(i), BASE.times(j));
    if (sample.isLadder()
        && Stream.of(i, j, i.subtract(j)).anyMatch(k -> k.mod(Curve25519.ORDER).signum() == 0)) {
      throw new IllegalArgumentException(
          "This ladder step needs two different points, neither infinity. Choose another P or Q.");
    }
    return sample;
  }

  private static BigInteger over(BigInteger top, BigInteger bottom) {
    return bottom.mod(P).signum() == 0 ? ZERO : top.multiply(bottom.modInverse(P)).mod(P);
  }

  private boolean isLadder() {
    return design == Curve25519Design.LADDER || design == Curve25519Design.LADDER_IN_LANES;
  }

  @Override
  public Evaluation evaluation(Schedule schedule) {
    Random random = new Random(0);
    BigInteger z1 = PointSample.nonZero(P, random);
    BigInteger z2 = PointSample.nonZero(P, random);
    Stream<BigInteger> inputs;
    if (isLadder()) {
      BigInteger u = first.plus(new Affine(second.x.negate(), second.y)).u();
      inputs =
          Stream.of(first.u().multiply(z1), z1, second.u().multiply(z2), z2, u, Curve25519.A24);
    } else {
      inputs = Stream.concat(extended(first, z1, ONE), extended(second, z2, TWO.multiply(D)));
    }
    List<BigInteger> used =
        inputs.limit(schedule.formula().inputs().size()).map(value -> value.mod(P)).toList();
    return new Evaluation(schedule, P, Curve25519.A24, ZERO, used);
  }

  /** Returns X, Y, Z and a multiple of T = XY/Z. */
  private static Stream<BigInteger> extended(Affine point, BigInteger z, BigInteger factor) {
    return Stream.of(point.x, point.y, ONE, factor.multiply(point.x).multiply(point.y))
        .map(z::multiply);
  }

  @Override
  public Outcome judge(Evaluation evaluation) {
    List<BigInteger> out = evaluation.run(LevelRunner.SEQUENTIAL);
    if (isLadder()) {
      List<BigInteger> us = List.of(over(out.get(0), out.get(1)), over(out.get(2), out.get(3)));
      boolean holds = us.equals(List.of(first.plus(first).u(), first.plus(second).u()));
      Object[] numbers =
          Stream.of(first.u(), second.u(), us.get(0), us.get(1))
              .map(Abbreviations::number)
              .toArray();
      String text = "u(P) = %s, u(Q) = %s give %s and %s".formatted(numbers);
      return new Outcome(
          P, holds, text + (holds ? ", which are" : ", not") + " u(2P) and u(P + Q)");
    }
    boolean two = design.arity() == 2;
    Affine result = new Affine(over(out.get(0), out.get(2)), over(out.get(1), out.get(2)));
    boolean holds =
        result.equals(first.plus(two ? second : first))
            && over(out.get(3), out.get(2)).equals(result.x.multiply(result.y).mod(P));
    String text = "P = " + first + (two ? ", Q = " + second : "") + " gives " + result;
    return new Outcome(
        P, holds, text + (holds ? ", which is " : ", not ") + (two ? "P + Q" : "2P"));
  }
}
