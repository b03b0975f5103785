package dev.trefoil.lab.counting;

import static dev.trefoil.support.Meter.NONE;
import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.lab.counting.Schoof.Guess;
import dev.trefoil.support.Meter;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.bouncycastle.math.ec.ECCurve;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CountingTest {
  private static final Seed SEED = new Seed("counting");

  private static Equation curve(long p, long a, long b) {
    return new Equation(BigInteger.valueOf(p), BigInteger.valueOf(a), BigInteger.valueOf(b));
  }

  private static void assertEveryMethodGives(BigInteger order, Equation curve) {
    for (CountingMethod counter : CountingMethod.values()) {
      boolean fits =
          switch (counter) {
            case CM -> ComplexMultiplication.applies(curve);
            case BRUTE_FORCE -> curve.p().bitLength() <= 20;
            case BSGS -> curve.p().bitLength() <= 56;
            default -> true;
          };
      if (fits) {
        assertThat(counter.order(curve, 1, NONE)).as("%s on %s", counter, curve).isEqualTo(order);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 7, 11, 13, 19})
  void countsEveryCurveOverATinyField(int p) {
    for (int ab = 0; ab < p * p; ab++) {
      Equation curve = curve(p, ab / p, ab % p);
      long points = 1;
      for (int xy = 0; xy < p * p; xy++) {
        int x = xy / p;
        points += (x * x * x + ab / p * x + ab % p - xy * xy) % p == 0 ? 1 : 0;
      }
      if (!curve.isSingular()) {
        assertEveryMethodGives(BigInteger.valueOf(points), curve);
      }
    }
  }

  /** Small fields are full of small groups, and of primes at which Frobenius is a number. */
  @ParameterizedTest
  @ValueSource(ints = {521, 547, 601, 1009, 60013})
  void agreesWithBruteForce(int p) {
    for (int i = 1; i <= 24; i++) {
      for (Equation curve : List.of(curve(p, i, 7), curve(p, 0, i), curve(p, i, 0))) {
        if (!curve.isSingular()) {
          assertEveryMethodGives(BruteForce.order(curve, NONE), curve);
        }
      }
    }
  }

  @Test
  void everyRoundOfSchoofIsRightAlsoBeyondThoseThatACountNeeds() {
    for (int i = 0; i < 60; i++) {
      Equation curve = i % 2 == 0 ? curve(1093, i % 4 * i, 1 + i) : curve(1093, i, 0);
      int trace = 1094 - BruteForce.order(curve, NONE).intValue();
      for (int prime : List.of(2, 3, 5, 7, 11, 13)) {
        assertThat((Frobenius.traceModulo(curve, prime, () -> {}) - trace) % prime).isZero();
      }
    }
  }

  @Test
  void agreesWithPari() throws IOException {
    List<Equation> curves = new ArrayList<>();
    for (int bits : List.of(24, 32, 40, 50, 51, 64)) {
      curves.add(SEED.curve(bits, 0));
    }
    for (int i = 0; i < 4; i++) {
      Equation any = SEED.curve(36, i);
      curves.add(new Equation(any.p(), ZERO, any.b()));
      curves.add(new Equation(any.p(), any.a(), ZERO));
    }
    List<BigInteger> orders = Pari.orders(curves);
    for (int i = 0; i < curves.size(); i++) {
      assertEveryMethodGives(orders.get(i), curves.get(i));
    }
  }

  @Test
  void rowsOfLargePointsMeetInfinityAndThemselves() {
    Equation curve = curve(103, 0, 5);
    BigInteger x = BigInteger.TWO;
    BigInteger y = BigInteger.valueOf(42);
    assertThat(new BigMultiples(curve, x, y).keys(ZERO, ONE, 900, () -> {}))
        .contains(Multiples.INFINITY)
        .isEqualTo(new WordMultiples(curve, x, y).keys(ZERO, ONE, 900, () -> {}));
  }

  @Test
  void findsPublishedOrders() {
    assertEveryMethodGives(BigInteger.valueOf(2027), curve(2011, 9, 7));
    assertEveryMethodGives(BigInteger.valueOf(28), curve(23, 1, 1));
    for (String name : List.of("secp112r2", "secp128r1", "secp160k1", "secp224k1", "secp256k1")) {
      ECCurve known = ECNamedCurveTable.getByName(name).getCurve();
      BigInteger p = known.getField().getCharacteristic();
      Equation curve = new Equation(p, known.getA().toBigInteger(), known.getB().toBigInteger());
      CountingMethod counter =
          name.endsWith("k1")
              ? CountingMethod.CM
              : name.endsWith("r2") ? CountingMethod.SCHOOF : CountingMethod.HYBRID;
      assertThat(counter.order(curve, 2, NONE))
          .isEqualTo(known.getOrder().multiply(known.getCofactor()));
    }
  }

  @Test
  void aWrongGuessNeverGivesAWrongOrder() {
    for (int i = 0; i < 2; i++) {
      Equation curve = SEED.curve(24, i);
      BigInteger order = BruteForce.order(curve, NONE);
      for (int radius : List.of(0, 100, 1_000_000)) {
        for (int miss : List.of(0, 210, -2310, 5_000_000)) {
          Guess guess = new Guess(order.add(BigInteger.valueOf(miss)), BigInteger.valueOf(radius));
          assertThat(new Schoof(curve, 1, NONE).count(guess).order()).isEqualTo(order);
          assertThat(guess.holds(order)).isEqualTo(Math.abs(miss) < radius);
        }
      }
    }
  }

  @Test
  void aNarrowGuessSavesPrimes() {
    Schoof schoof = new Schoof(SEED.curve(32, 0), 1, NONE);
    Schoof.Count plain = schoof.count();
    assertThat(plain.primes()).containsExactly(2, 3, 5, 7, 11, 13, 17);
    assertThat(schoof.count(new Guess(plain.order(), BigInteger.valueOf(100))).primes())
        .containsExactly(2, 3, 5, 7);
  }

  @Test
  void refusesWhatItCannotFinish() {
    Equation large = Equation.of(EllipticCurve.named("P-384"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> CountingMethod.SCHOOF.order(large, 1, NONE))
        .withMessageContaining("the limit is 256 bits");
    for (CountingMethod counter : CountingMethod.values()) {
      assertThatIllegalArgumentException().isThrownBy(() -> counter.order(large, 1, NONE));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void canBeCancelled(int threads) {
    Thread caller = Thread.currentThread();
    Meter cancel = new Meter(progress -> caller.interrupt());
    Equation curve = Equation.of(EllipticCurve.named("P-256"));
    try {
      assertThatThrownBy(() -> CountingMethod.SCHOOF.order(curve, threads, cancel))
          .isInstanceOf(CancellationException.class);
    } finally {
      Thread.interrupted();
    }
  }
}
