package dev.trefoil.jmh.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.trefoil.jmh.parallel.SizeBenchmark;
import dev.trefoil.support.figures.Estimate;
import dev.trefoil.threads.EngineKind;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HarnessTest {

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
  void aBenchmarksFailureKeepsItsReason() {
    assertThatThrownBy(
            () ->
                new Jmh().measure(SizeBenchmark.of(256, EngineKind.TUNED), new Timing(0, 0, 1, 1)))
        .hasMessageContaining("The tuned engine runs only compiled formulas");
  }
}
