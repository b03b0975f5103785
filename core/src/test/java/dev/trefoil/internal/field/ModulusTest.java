package dev.trefoil.internal.field;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.trefoil.internal.group.ScalarField;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModulusTest {
  /** Sizes on both sides of a word's edge, and the usual ones. */
  @ParameterizedTest
  @ValueSource(ints = {3, 29, 30, 31, 59, 60, 239, 240, 256, 269, 384, 521})
  void agreesWithBigInteger(int bits) {
    Random random = new Random(bits);
    BigInteger largest = ONE.shiftLeft(bits).subtract(ONE);
    while (!largest.isProbablePrime(40)) {
      largest = largest.subtract(BigInteger.TWO);
    }
    for (BigInteger m : List.of(largest, ONE.shiftLeft(bits - 1).nextProbablePrime())) {
      List<BigInteger> values =
          new ArrayList<>(List.of(ZERO, ONE, m.subtract(ONE), m.shiftRight(1)));
      for (int i = 0; i < 20; i++) {
        values.add(new BigInteger(bits, random).mod(m));
        values.add(ONE.shiftLeft(random.nextInt(bits)).mod(m));
      }
      check(new Modulus(m), values, random);
    }
  }

  private static void check(Modulus modulus, List<BigInteger> values, Random random) {
    BigInteger m = modulus.value();
    long[] r = new long[modulus.limbs()];
    for (BigInteger a : values) {
      for (BigInteger b : values) {
        modulus.add(r, modulus.of(a), modulus.of(b));
        assertEquals(a.add(b).mod(m), number(r));
        modulus.subtract(r, modulus.of(a), modulus.of(b));
        assertEquals(a.subtract(b).mod(m), number(r));
        assertEquals(a.multiply(b).mod(m), number(modulus.multiply(modulus.of(a), modulus.of(b))));
      }
      assertEquals(a.signum() == 0 ? a : a.modInverse(m), number(modulus.invert(modulus.of(a))));
      assertEquals(
          a.signum() == 0 ? a : a.modInverse(m), number(modulus.invertVartime(modulus.of(a))));
    }
    List<BigInteger> units = values.stream().filter(a -> a.signum() != 0).toList();
    long[][] inverses = modulus.invertAll(units.stream().map(modulus::of).toArray(long[][]::new));
    for (int i = 0; i < inverses.length; i++) {
      assertEquals(units.get(i).modInverse(m), number(inverses[i]));
    }
    for (int length = 0; length < 150; length++) {
      byte[] bytes = new byte[length];
      random.nextBytes(bytes);
      assertEquals(new BigInteger(1, bytes).mod(m), number(modulus.reduce(bytes)));
    }
  }

  @Test
  void invertsEveryValueOfASmallField() {
    BigInteger m = BigInteger.valueOf(40351);
    Modulus modulus = new Modulus(m);
    for (BigInteger a = ONE; a.compareTo(m) < 0; a = a.add(ONE)) {
      assertEquals(a.modInverse(m), number(modulus.invert(modulus.of(a))));
      assertEquals(a.modInverse(m), number(modulus.invertVartime(modulus.of(a))));
    }
  }

  @Test
  void scalarsAreInRangeFromOneToBelowTheOrder() {
    ScalarField scalars = new ScalarField(BigInteger.valueOf(97));
    for (long value : new long[] {0, 1, 96, 97, 98, (1L << 30) + 1, (1L << 60) + 1}) {
      assertEquals(
          value == 1 || value == 96, scalars.isInRange(BigInteger.valueOf(value).toByteArray()));
    }
  }

  private static BigInteger number(long[] words) {
    return Words.toBigIntegerVartime(words);
  }
}
