package dev.trefoil.jmh.batch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.jmh.Bench;
import dev.trefoil.jmh.harness.ResultsCsv;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BatchCommandTest {
  @Test
  void timesEachOperationAndSaysWhichPathItTook(@TempDir Path folder) throws IOException {
    Path csv = folder.resolve("batch.csv");
    Bench run =
        Bench.tiny("batch", "--curve=P-192", "--items=64", "--rounds=1", "--forks=0", "--csv", csv);
    assertThat(run.exit()).as(run.err()).isZero();
    assertThat(run.out()).contains("Batches run on: scalar");
    assertThat(ResultsCsv.read(csv).all()).hasSize(3 * 8);
    for (BatchOperation operation : BatchOperation.values()) {
      assertThat(run.out()).containsPattern("P-192 \\| " + operation + " +(\\| +[\\d.,]+× ){6}");
    }
  }
}
