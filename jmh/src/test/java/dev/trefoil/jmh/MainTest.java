package dev.trefoil.jmh;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest {
  private static final String TIMING = " --quick --forks=N --warmups=N --iterations=N --millis=N";

  /** Users' scripts rely on these. A release may add to them, but never take one away. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "amdahl -o, --output=FILE --full --from=FILE --rounds=N" + TIMING,
        "batch --curve=NAME[,NAME...] --operation=NAME[,NAME...] --items=N --rounds=N" + TIMING,
        "ciphers --only=NAME[,NAME...]" + TIMING,
        "peers --curve=NAME[,NAME...] --operation=NAME[,NAME...] --provider=NAME[,NAME...]"
            + TIMING,
        "studies -o, --output=FILE --full --only=NAME[,NAME...]" + TIMING,
        "load --only=NAME[,NAME...] --size=SIZE --dir=DIR --clients=N --messages=N",
        "sealed --only=NAME[,NAME...] --size=SIZE --dir=DIR --rounds=N --age=PROGRAM"
      })
  void releasedCommandsKeepTheirFlags(String released) {
    List<String> words = List.of((released + " --csv=FILE --force").split(" ", -1));
    Bench help = Bench.run(words.get(0), "--help");
    assertThat(help.exit()).isZero();
    assertThat(help.out().split("\\s+", -1)).containsAll(words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          batch --operation=x   | sign, verify, ecdh
          ciphers --only=x      | shared-key, public-key, bulk, signatures
          peers --operation=x   | sign, verify, ecdh, prepared, repeated, cold
          peers --provider=x    | trefoil, bc, sunec, native
          studies --only=x      | kultinov, ravikumar, padma, maimut, curves
          load --only=x         | file, clients, inbox
          sealed --only=x       | memory, files
          amdahl -o -           | name a file
          ciphers --csv -       | name a file
          amdahl --rounds=0     | --rounds must be from 1
          batch --items=0       | --items must be from 1
          sealed --only=memory --rounds=0 | --rounds must be from 1
          sealed --size=big     | is not a size
          load --size=999999TB  | a smaller --size
          load --clients=0      | --clients must be from 1
          peers --millis=0      | --millis must be from 1
          """)
  void releasedChoicesStayAndWrongOnesAreRefusedAtOnce(String line, String told) {
    Bench run = Bench.run((Object[]) line.split(" ", -1));
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains(told).hasLineCount(1);
    assertThat(run.out()).isEmpty();
  }

  @Test
  void leaksKeepsItsFlags() {
    assertThat(Bench.run("leaks", "--help").out())
        .contains("--curve=NAME[,NAME...]", "--seconds=N");
  }

  @Test
  void aReportCannotReplaceItsOwnSamples(@TempDir Path folder) {
    Path file = folder.resolve("both");
    for (String command : List.of("amdahl", "studies")) {
      assertThat(Bench.run(command, "-o", file, "--csv", file, "--force").err())
          .contains("give two files");
    }
  }
}
