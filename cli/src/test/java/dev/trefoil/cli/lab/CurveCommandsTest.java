package dev.trefoil.cli.lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.cli.Run;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CurveCommandsTest {
  private static String out(String line) {
    Run run = Run.trefoil((Object[]) line.split(" "));
    assertThat(run.exit()).as(run.err()).isZero();
    return run.out();
  }

  @Test
  void countPrintsOneNumber() {
    assertThat(out("lab count 2011 9 7")).isEqualTo("2027\n");
    assertThat(out("lab count --method brute-force 0x7db -2002 -0x7d4")).isEqualTo("2027\n");
    assertThat(out("lab count --csv 23 1 1")).isEqualTo("p,a,b,Points\r\n23,1,1,28\r\n");
  }

  @Test
  void aGeneratedCurvePassesTheAuditAndMultiplies() {
    Map<String, String> curve =
        out("lab generate --bits 40 --seed course --csv")
            .lines()
            .map(line -> line.split(","))
            .collect(Collectors.toMap(cells -> cells[0], cells -> cells[1]));
    String options =
        "--dik %s,%s --point %s,%s"
            .formatted(curve.get("p"), curve.get("a"), curve.get("Gx"), curve.get("Gy"));
    assertThat(out("multiply " + options + " " + curve.get("n"))).startsWith("infinity");
    assertThat(out("lab audit --csv " + options + " --order " + curve.get("n")))
        .contains("claimed order,ok", "order's factors,,prime", "security,weak");
  }

  @Test
  void deriveAndBarrettPrintTheirTables() {
    assertThat(out("lab derive 32 --csv")).contains("Gy,5", "equals,no named curve");
    assertThat(out("lab barrett --bits 32 --csv"))
        .contains("p,0x8002", "\nspecial-barrett,4,", "\nbarrett,8,", "\nbig-integer,,");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "count 2010 9 7|composite",
        "count 23 0 0|singular",
        "count 23 x 0|not an integer",
        "count --method cm 23 1 1|a = 0 or b = 0",
        "count --method bsgs 0x7fffffffffffffffffffffffffffffff 1 1|the limit is 80 bits",
        "generate --bits 2048|from 16 to 1024",
        "generate --bits 384 --method count|from 16 to 256",
        "derive 8|from 16 to 1024",
        "barrett --bits 65|even",
        "network --curves 9999999|from 100 to 200000",
        "network --layers 99|from 1 to 15",
        "audit|one curve",
        "audit --paper --curve P-256|one curve",
        "audit --paper --hint 0|positive"
      })
  void refusesWithTheReason(String line, String reason) {
    Run run = Run.trefoil((Object[]) ("lab " + line).split(" "));
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains(reason).doesNotContain("Exception");
    assertThat(run.out()).isEmpty();
  }
}
