package dev.trefoil.jmh.harness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.jmh.harness.RivalJobs.Lap;
import dev.trefoil.support.figures.Estimate;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class TurnsTest {
  private long now;

  /** A rival on a simulated machine, which slows to a third of its speed and back every 3 s. */
  private Rival costing(double nanos) {
    return new Rival() {
      @Override
      public Lap run(String job, long length) {
        double each = nanos * (2 + Math.sin(now / 5e8));
        long calls = 1 + (long) (length / each);
        now += (long) (calls * each);
        return new Lap(calls, (long) (calls * each), 0);
      }

      @Override
      public String ready(boolean warmLanes) {
        return "";
      }
    };
  }

  @Test
  void aRatioSurvivesTheDriftThatSpoilsEachTime() throws IOException {
    Case quick = Case.of(Turns.class, "quick");
    Case slow = Case.of(Turns.class, "slow");
    Turns turns = new Turns(Duration.ofMillis(10));
    turns.add(quick, costing(1000), "");
    turns.add(slow, costing(1500), "");
    Results results = new Results(Machine.current(), "simulated");
    turns.measure(new Timing(1, 1, 10, 150), results);

    assertThat(results.time(quick).error() / results.time(quick).value()).isGreaterThan(0.15);
    Estimate ratio = results.get(quick).rateOver(results.get(slow));
    assertThat(ratio.value()).isBetween(1.48, 1.52);
    assertThat(ratio.error()).isLessThan(0.03);
  }
}
