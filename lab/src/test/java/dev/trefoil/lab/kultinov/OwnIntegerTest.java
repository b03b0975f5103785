package dev.trefoil.lab.kultinov;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class OwnIntegerTest {
  static Stream<Magnitudes<?>> kinds() {
    return Stream.of(Magnitudes.DIGITS, Magnitudes.BITS, Magnitudes.WORDS);
  }

  /** Numbers next to the powers of 2 and 10, where carries run furthest, and random ones. */
  private static List<BigInteger> samples() {
    List<BigInteger> all = new ArrayList<>();
    Random random = new Random(1);
    for (int bits : List.of(0, 1, 63, 64, 128)) {
      for (BigInteger power : List.of(TWO.pow(bits), BigInteger.TEN.pow(bits / 3))) {
        all.addAll(List.of(power.subtract(ONE), power, power.add(ONE).negate()));
      }
    }
    for (int bits : List.of(7, 160, 192, 256, 512)) {
      all.addAll(List.of(new BigInteger(bits, random), new BigInteger(bits, random).negate()));
    }
    return all;
  }

  @ParameterizedTest
  @MethodSource("kinds")
  <M> void everyPairAgreesWithBigInteger(Magnitudes<M> kind) {
    for (BigInteger a : samples()) {
      OwnInteger<M> x = OwnInteger.of(kind, a);
      for (BigInteger b : samples()) {
        OwnInteger<M> y = OwnInteger.of(kind, b);
        same(x.add(y), a.add(b), kind);
        same(x.subtract(y), a.subtract(b), kind);
        same(x.multiply(y), a.multiply(b), kind);
        assertThat(x.compareTo(y)).isEqualTo(a.compareTo(b));
        if (b.signum() != 0) {
          same(x.divide(y), a.divide(b), kind);
          same(x.divideAndRemainder(y).remainder(), a.remainder(b), kind);
        }
        if (b.signum() > 0) {
          same(x.mod(y), a.mod(b), kind);
        }
        if (b.signum() > 0 && a.gcd(b).equals(ONE)) {
          same(x.modInverse(y), a.modInverse(b), kind);
        }
      }
      for (int bits : List.of(0, 1, 63, 64, 65, 200, 2000)) {
        same(x.shiftLeft(bits), a.shiftLeft(bits), kind);
        same(x.shiftRight(bits), a.shiftRight(bits), kind);
      }
    }
  }

  /** Comparing in the representation itself also shows up a leading zero. */
  private static <M> void same(OwnInteger<M> ours, BigInteger expected, Magnitudes<M> kind) {
    assertThat(ours.toBigInteger()).isEqualTo(expected);
    assertThat(ours.compareTo(OwnInteger.of(kind, expected))).isZero();
  }

  @Test
  void divisionByWordsSurvivesExtremeWords() {
    long[] extremes = {0, 1, -1, -2, Long.MIN_VALUE, Long.MAX_VALUE};
    Random random = new Random(2);
    Function<Integer, BigInteger> draw =
        words ->
            Magnitudes.WORDS.toBigInteger(
                random.ints(words, 0, 6).mapToLong(i -> extremes[i]).toArray());
    for (int i = 0; i < 2000; i++) {
      BigInteger a = draw.apply(5);
      BigInteger b = draw.apply(1 + i % 4).max(ONE);
      var division =
          OwnInteger.of(Magnitudes.WORDS, a).divideAndRemainder(OwnInteger.of(Magnitudes.WORDS, b));
      same(division.quotient(), a.divide(b), Magnitudes.WORDS);
      same(division.remainder(), a.mod(b), Magnitudes.WORDS);
    }
  }

  @ParameterizedTest
  @MethodSource("kinds")
  <M> void powersAgreeAndTheImpossibleIsRefused(Magnitudes<M> kind) {
    OwnInteger<M> base = OwnInteger.of(kind, BigInteger.valueOf(-7));
    for (long m : List.of(1L, 10L, 1_000_003L)) {
      for (long e : List.of(0L, 1L, -5L, Long.MAX_VALUE)) {
        BigInteger expected =
            base.toBigInteger().modPow(BigInteger.valueOf(e), BigInteger.valueOf(m));
        same(base.modPow(base.constant(e), base.constant(m)), expected, kind);
      }
    }
    assertThatThrownBy(() -> base.divide(base.constant(0))).isInstanceOf(ArithmeticException.class);
    assertThatThrownBy(() -> base.modInverse(base.constant(14)))
        .isInstanceOf(ArithmeticException.class);
  }
}
