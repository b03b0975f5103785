package dev.trefoil.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MultiplyCommandTest {
  private static Run multiply(String words) {
    return Run.trefoil((Object[]) ("multiply " + words).split(" "));
  }

  /** The Weierstrass answers are Padma and others'; (4, 11) has order 97. */
  @ParameterizedTest
  @ValueSource(strings = {"tuned", "sequential", "threads", "workers"})
  void everyEngineGivesTheKnownAnswers(String engine) {
    String padma = "--engine " + engine + " --weierstrass 2011,9,7 --point 2010,1600 ";
    assertThat(multiply(padma + "35").out()).isEqualTo("1829 926\n");
    assertThat(multiply(padma + "0x3e8").out()).isEqualTo("1802 1053\n");
    String toy = "--engine " + engine + " --dik 103,9 --point 4,11 ";
    assertThat(multiply(toy + "97").out()).isEqualTo("infinity\n");
    assertThat(multiply(toy + "0").out()).isEqualTo("infinity\n");
    assertThat(multiply(toy + "-1").out()).isEqualTo("4 92\n");
    assertThat(multiply(toy + "--projection jacobian --method ladder 98").out())
        .isEqualTo("4 11\n");
  }

  @Test
  void aNamedCurvePrintsInItsOwnForm() {
    BigInteger x =
        new BigInteger("2aadeaa5aae768e40da90f6ba9b76baef3a165e934e60dbc39465b42b876b358", 16);
    assertThat(multiply("--curve dik256k1 1").out()).startsWith(x + " ");
    assertThat(multiply("--curve dik384 1").out()).isEqualTo("1 5\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "5|one curve",
        "--dik 103,9 5|--point",
        "--dik 103 --point 4,11 5|P,A",
        "--dik 105,9 --point 4,11 5|prime",
        "--dik 103,9 --point 4,12 5|not on",
        "--curve nope 5|dik256k1",
        "--curve dik384 --engine fast 5|threads",
        "--curve dik384 1.5|not an integer"
      })
  void badInputIsNamed(String words, String hint) {
    Run run = multiply(words);
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(hint).hasLineCount(1);
  }
}
