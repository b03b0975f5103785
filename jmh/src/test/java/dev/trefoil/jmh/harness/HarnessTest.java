package dev.trefoil.jmh.harness;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.trefoil.jmh.parallel.SizeBenchmark;
import dev.trefoil.lab.table.Estimate;
import dev.trefoil.threads.EngineKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HarnessTest {
  @TempDir Path folder;

  private static Results example() {
    Results results = new Results(new Machine("Chip, \"µ\"", 2, "JVM", "OS", "today"), "briefly");
    Case timed = Case.of(HarnessTest.class, "example").with("curve", "P-256").with("bits", 1);
    results.add(timed, new Result(List.of(1.5), Map.of()));
    results.add(timed, new Result(List.of(2.25), Map.of("gc.alloc.rate.norm", 64.0)));
    return results;
  }

  @Test
  void intervalsAreStudentsAt95Percent() {
    // The standard error is 1/√3, and t is 4.303 at two degrees of freedom.
    Estimate estimate = new Result(List.of(9.0, 10.0, 11.0), Map.of()).time();
    assertThat(estimate.error()).isCloseTo(4.303 / Math.sqrt(3), within(1e-3));
    assertThat(new Estimate(100, 3).over(new Estimate(50, 2)).error()).isCloseTo(0.1, within(1e-9));
  }

  @Test
  void theProcessorIsNamedWithItsModel() {
    assertThat(Machine.fromCpuInfo("cpu family\t: 25\nmodel\t\t: 1\nmodel name\t: AMD EPYC\n"))
        .isEqualTo("AMD EPYC (family 25, model 1)");
  }

  @Test
  void resultsSurviveTheWaysThatEditorsSave() throws IOException {
    String text = ResultsCsv.format(example());
    assertThat(text).contains("curve=P-256;bits=1,1.88,,1.50 2.25,gc.alloc.rate.norm=64.0");
    for (byte[] saved :
        List.of(
            text.replace("\r\n", "\n\n").getBytes(UTF_8),
            ("\ufeff" + text).getBytes(UTF_8),
            ("\ufeff" + text).getBytes(UTF_16LE),
            text.getBytes(UTF_16))) {
      Results read = ResultsCsv.read(Files.write(folder.resolve("saved.csv"), saved));
      assertThat(read.all()).isEqualTo(example().all());
      assertThat(read.machine()).isEqualTo(example().machine());
    }
  }

  @Test
  void otherFilesAreRefused() throws IOException {
    String text = ResultsCsv.format(example());
    for (String wrong :
        List.of(
            "",
            "a,b\n1,2",
            "<html>\"",
            text.replace("\n1,", "\n2,"),
            text.replace("2.25", "-1"),
            text.substring(0, text.length() - 30))) {
      Path file = Files.writeString(folder.resolve("wrong.csv"), wrong);
      assertThatThrownBy(() -> ResultsCsv.read(file))
          .isInstanceOf(IllegalArgumentException.class)
          .hasMessageContaining("Give the CSV file that this command wrote");
    }
  }

  @Test
  void aBenchmarksFailureKeepsItsReason() {
    assertThatThrownBy(
            () ->
                new Jmh().measure(SizeBenchmark.of(256, EngineKind.TUNED), new Timing(0, 0, 1, 1)))
        .hasMessageContaining("The tuned engine runs no schedule");
  }
}
