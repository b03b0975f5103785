package dev.trefoil.lab.counting;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PolynomialTest {
  private final Random random = new Random(1);

  @ParameterizedTest
  @ValueSource(ints = {3, 31, 55, 56, 57, 111, 112, 128, 256, 521})
  void agreesWithTheSchoolMethods(int bits) {
    BigInteger p = BigInteger.probablePrime(bits, random);
    PolynomialRing ring = new PolynomialRing(p, 128, () -> {});
    for (int degree : new int[] {3, 4, 16, 17, 45, 64}) {
      BigInteger[] f = random(degree, p);
      BigInteger[] g = random(degree, p);
      BigInteger[] h = random(degree + 1, p);
      h[degree] = h[degree].max(ONE);
      assertThat(ring.multiply(ring.of(f), ring.of(g))).isEqualTo(ring.of(product(f, g)));
      assertThat(ring.of(f).minus(ring.of(g)).coefficient(1)).isEqualTo(f[1].subtract(g[1]).mod(p));
      assertThat(new QuotientRing(ring, ring.of(h)).multiply(ring.of(f), ring.of(g)))
          .isEqualTo(ring.of(remainder(product(f, g), h, p)));
    }
  }

  @Test
  void holdsTheLargestCoefficientsAtTheLongestLengthThatSchoofUses() {
    BigInteger p = ONE.shiftLeft(256).subtract(BigInteger.valueOf(189));
    PolynomialRing ring = new PolynomialRing(p, 16384, () -> {});
    BigInteger[] minusOnes = new BigInteger[8192];
    Arrays.fill(minusOnes, p.subtract(ONE));
    Polynomial square = ring.square(ring.of(minusOnes));
    for (int i = 0; i < 16384; i++) {
      assertThat(square.coefficient(i).intValueExact()).isEqualTo(Math.min(i + 1, 16383 - i));
    }
  }

  @Test
  void composingWithXToThePRaisesToThePowerP() {
    BigInteger p = BigInteger.probablePrime(20, random);
    PolynomialRing ring = new PolynomialRing(p, 4400, () -> {});
    QuotientRing quotient = new QuotientRing(ring, ring.of(random(2200, p)));
    Polynomial f = ring.of(random(2199, p));
    Polynomial frobenius = quotient.power(ring.of(ZERO, ONE), p);
    assertThat(quotient.compose(List.of(f, ring.of(ONE)), frobenius))
        .containsExactly(quotient.power(f, p), ring.of(ONE));
  }

  private BigInteger[] random(int length, BigInteger p) {
    return Stream.generate(() -> new BigInteger(600, random).mod(p))
        .limit(length)
        .toArray(BigInteger[]::new);
  }

  private static BigInteger[] product(BigInteger[] f, BigInteger[] g) {
    BigInteger[] product = new BigInteger[f.length + g.length - 1];
    Arrays.fill(product, ZERO);
    for (int i = 0; i < f.length; i++) {
      for (int j = 0; j < g.length; j++) {
        product[i + j] = product[i + j].add(f[i].multiply(g[j]));
      }
    }
    return product;
  }

  private static BigInteger[] remainder(BigInteger[] f, BigInteger[] h, BigInteger p) {
    int degree = h.length - 1;
    for (int i = f.length - 1; i >= degree; i--) {
      BigInteger factor = f[i].multiply(h[degree].modInverse(p)).mod(p);
      for (int j = 0; j <= degree; j++) {
        f[i - degree + j] = f[i - degree + j].subtract(factor.multiply(h[j]));
      }
    }
    return f;
  }
}
