package dev.trefoil.lab.attacks;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.support.Meter;
import java.math.BigInteger;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FactoriserTest {
  private static String factor(BigInteger n, int digits) {
    return new Factoriser(2, 1, Meter.NONE)
        .factor(n, digits).stream()
            .map(
                f ->
                    f.value()
                        + (f.exponent() > 1 ? "^" + f.exponent() : "")
                        + (f.prime() ? "" : "?"))
            .collect(Collectors.joining(" "));
  }

  @ParameterizedTest
  @CsvSource({
    "1,''",
    "2,2",
    "360,2^3 3^2 5",
    "16850989,4099 4111",
    "69072203911,4099^2 4111",
    "4294967297,641 6700417",
    "18446744073709551617,274177 67280421310721",
    "147573952589676412927,193707721 761838257287",
    "340282366920938463463374607431768211457,59649589127497217 5704689200685129054721",
    "340282366920938463463374607431768211455,3 5 17 257 641 65537 274177 6700417 67280421310721"
  })
  void findsKnownFactors(BigInteger n, String expected) {
    assertThat(factor(n, 30)).isEqualTo(expected);
  }

  @Test
  void takesRootsAndOwnsUpToWhatItCannotSplit() {
    BigInteger m89 = TWO.pow(89).subtract(ONE);
    BigInteger hard = m89.multiply(TWO.pow(127).subtract(ONE));
    assertThat(factor(m89.pow(6), 10)).isEqualTo(m89 + "^6");
    assertThat(factor(hard.shiftLeft(1), 10)).isEqualTo("2 " + hard + "?");
  }

  /** The stages follow from the order of each curve's point modulo p, by PARI/GP; 0 is none. */
  @ParameterizedTest
  @CsvSource({"7,2", "8,2", "10,0", "11,2", "12,0", "13,1", "14,0", "15,0", "16,2", "63,1", "70,1"})
  void eachStageFindsWhatThePointsOrderAllows(int sigma, int stage) {
    BigInteger p = BigInteger.valueOf(100_000_000_003L);
    LenstraAttempt attempt =
        new LenstraAttempt(p.multiply(TWO.pow(127).subtract(ONE)), 2000, new Sieve(203_000));
    assertThat(attempt.run(sigma))
        .isEqualTo(stage == 0 ? Optional.empty() : Optional.of(new LenstraAttempt.Split(p, stage)));
  }

  @Test
  void refusesAndCancels() {
    assertThatThrownBy(() -> factor(TWO.pow(1024), 30)).hasMessageContaining("limit is 1024 bits");
    assertThatThrownBy(() -> factor(ZERO, 30)).hasMessageContaining("positive");
    Thread caller = Thread.currentThread();
    Factoriser factoriser = new Factoriser(1, 1, new Meter(progress -> caller.interrupt()));
    BigInteger hard = TWO.pow(521).subtract(ONE).multiply(TWO.pow(127).subtract(ONE));
    assertThatThrownBy(() -> factoriser.factor(hard, 35)).isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }
}
