package dev.trefoil.cli.lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.cli.Run;
import dev.trefoil.curve.Method;
import dev.trefoil.curve.Strategy;
import dev.trefoil.formula.Projection;
import dev.trefoil.lab.kultinov.IntegerKind;
import dev.trefoil.messaging.server.Demo;
import dev.trefoil.messaging.study.GuestEngine;
import dev.trefoil.messaging.study.StudyListener;
import dev.trefoil.messaging.study.StudyOptions;
import dev.trefoil.messaging.study.StudyStage;
import dev.trefoil.threads.EngineKind;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StudiesTest {
  private static Run lab(String line) {
    return Run.trefoil((Object[]) ("lab " + line).split(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "factor 0x100000001;6700417,1,prime",
        "log --weierstrass 2011,9,7 --point 2010,1600 --target 1802,1053;1000,2027,",
        "log --curve toy103 --target 4,92;96,97,",
        "log --bits 26;,rho,",
        "points;4,0,2",
        "worked --integers words;u1,3046439475643938091811248233621120317830886743790315112337,same",
        "binary-method --case 5 --bytes 1;5,exchange,key 35,2066,28,14,",
        "binary-curves --curve k163 --multiply 1;(2fe13c0537bbc11acaa07d793de4e6d5e5c94eee8,",
        "envelope --text =1+1;Checked and decrypted,'=1+1",
        "words;64,yes,carryless,",
        "exchange --integers digits;Decrypt,server,"
      })
  void printsItsResultAsCsv(String line, String expected) {
    Run run = lab(line + " --csv");
    assertThat(run.exit()).as(run.err()).isZero();
    assertThat(run.out()).contains(expected).endsWith("\r\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "factor 12x;2;not an integer",
        "factor -5;2;must be positive",
        "factor 15 --digits 36;2;from 1 to 35",
        "factor 15 --threads 0;2;from 1 to 1024",
        "factor 105312291668557186697918027513529248857806893649219117400977309697 --digits 10;1;raise --digits",
        "log --bits 57;2;from 8 to 56",
        "log --curve P-256 --target 1,2;2;is not on the curve",
        "log --weierstrass 23,1,1 --point 4,0 --target 0,1 --order 28;1;not a multiple",
        "log;2;give one curve",
        "points 40351 1 1;2;limit is 14 bits",
        "integers --bits 4096;2;from 8 to 2048",
        "exchange --integers abacus;2;digits, bits, words",
        "binary-method --bytes 20000;2;from 1 to 16384",
        "binary-curves --curve P-256;2;K-163, B-163",
        "envelope --projection jacobian;2;affine or lopez-dahab",
        "envelope --tamper body;1;step 10"
      })
  void failsWithItsReason(String line, int exit, String reason) {
    Run run = lab(line);
    assertThat(run.exit()).as(run.err()).isEqualTo(exit);
    assertThat(run.err()).contains(reason).doesNotContain("Exception");
  }

  @Test
  void aUsersTextCannotSteerTheTerminal() {
    assertThat(lab("envelope --text \u001b[2J").out())
        .contains("\\u001b[2J")
        .doesNotContain("\u001b");
  }

  @Test
  void theServerComputesOnTheClientsChoiceOfIntegers() throws IOException {
    try (Demo demo = Demo.start()) {
      List<String> events = new java.util.concurrent.CopyOnWriteArrayList<>();
      demo.onServerEvent(event -> events.add(event.toString()));
      Strategy strategy = new Strategy(Projection.AFFINE, Method.LTR);
      StudyOptions options =
          new StudyOptions(
              IntegerKind.CURVE, EngineKind.SEQUENTIAL, strategy, GuestEngine.named("words"));
      assertThat(demo.client().sendStudy(options, "Hello", StudyListener.NONE).steps())
          .hasSize(StudyStage.TIMED.size());
      assertThat(events).anyMatch(event -> event.contains("P-192, words, affine, ltr"));
    }
  }
}
