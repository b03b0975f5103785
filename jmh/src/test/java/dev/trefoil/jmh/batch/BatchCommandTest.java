package dev.trefoil.jmh.batch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.jmh.Bench;
import dev.trefoil.jmh.harness.ResultsCsv;
import dev.trefoil.jmh.peers.PeerSuite;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BatchCommandTest {
  @Test
  void timesEachOperationAndSaysWhichPathItTook(@TempDir Path folder) throws IOException {
    Path csv = folder.resolve("batch.csv");
    Bench run =
        Bench.tiny("batch", "--curve=brainpoolP256r1", "--items=8", "--rounds=1", "--csv", csv);
    assertThat(run.exit()).as(run.err()).isZero();
    assertThat(run.out()).contains("Batches run on: scalar");
    assertThat(ResultsCsv.read(csv).all()).hasSize(3 * 8);
    for (BatchOperation operation : BatchOperation.values()) {
      assertThat(run.out()).containsPattern("r1 \\| " + operation + " +(\\| +([\\d.,]+×|–) ){6}");
    }
  }

  @Test
  void aBatchOfEachSchemeAnswersForEveryItem() throws Exception {
    for (PeerSuite suite : PeerSuite.SCHEMES) {
      BatchWork work = new BatchWork(suite, 4);
      for (BatchOperation operation : BatchOperation.values()) {
        if (operation.existsIn(suite)) {
          Object all = work.next(BatchWork.job(operation, 1, 40)).call();
          assertThat(all instanceof boolean[] good ? good.length : ((List<?>) all).size())
              .isEqualTo(40);
        }
      }
    }
  }
}
