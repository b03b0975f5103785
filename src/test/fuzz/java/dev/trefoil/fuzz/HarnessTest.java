package dev.trefoil.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.fuzz.harness.Budget;
import dev.trefoil.fuzz.harness.Target;
import dev.trefoil.fuzz.harness.WorkFactors;
import dev.trefoil.messaging.records.Address;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import javax.crypto.spec.PBEKeySpec;
import org.junit.jupiter.api.Test;

/** The harness can fail, in each way that it should. */
class HarnessTest {
  private static final Budget SMALL = new Budget(Duration.ofMillis(20), 1 << 20);

  private record Calling(Callable<Object> parser) implements Target {
    @Override
    public List<byte[]> seeds() {
      return List.of();
    }

    @Override
    public boolean accepts(byte[] input) throws Exception {
      return Target.attempt(IllegalArgumentException.class, parser).isPresent();
    }
  }

  private static boolean run(Callable<Object> parser) throws Exception {
    return SMALL.run(new Calling(parser), new byte[0]);
  }

  @Test
  void coverageLeadsJazzerToAPlantedFault() throws Exception {
    JazzerRun run = JazzerRun.seeded("planted", List.of(Catalogue.PLANTED), 1_000_000);
    assertThat(run.exit()).isNotZero();
    assertThat(run.ending())
        .contains("Finding in planted, for the input 54524150", "ArrayIndexOutOfBoundsException");
  }

  @Test
  void onlyTheDocumentedExceptionIsARefusal() throws Exception {
    assertThat(run(() -> Address.parse("/"))).isFalse();
    assertThatThrownBy(() -> run(() -> Integer.parseInt("/")))
        .isInstanceOf(NumberFormatException.class);
  }

  @Test
  void tooMuchMemoryOrTimeIsAFinding() {
    assertThatThrownBy(() -> run(() -> new byte[2 << 20])).hasMessageContaining("allocated");
    assertThatThrownBy(() -> run(() -> "x".repeat(20_000).concat("y").replaceAll("x+$", "")))
        .hasMessageContaining("took");
  }

  @Test
  void aWorkFactorPastTheLimitIsAFinding() {
    Object[] spec = {new PBEKeySpec(new char[1], new byte[1], 10_000_001)};
    assertThatThrownBy(() -> WorkFactors.derive(null, null, spec, 0))
        .hasMessageContaining("iterations");
  }
}
