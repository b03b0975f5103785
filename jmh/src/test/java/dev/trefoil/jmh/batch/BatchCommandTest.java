package dev.trefoil.jmh.batch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.jmh.Bench;
import org.junit.jupiter.api.Test;

class BatchCommandTest {
  @Test
  void timesEachOperationAndSaysWhichPathItTook() {
    Bench run = Bench.tiny("batch", "--curve=P-192", "--items=64", "--pairs=1", "--forks=0");
    assertThat(run.exit()).as(run.err()).isZero();
    assertThat(run.out()).contains("Batches run on: scalar");
    for (String operation : Job.OPERATIONS) {
      assertThat(run.out()).containsPattern("P-192 \\| " + operation + " +(\\| +[\\d.,]+× ){6}");
    }
  }

  @Test
  void refusesAnEmptyBatch() {
    Bench run = Bench.tiny("batch", "--items=0");
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("--items must be");
  }
}
