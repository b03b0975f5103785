package dev.trefoil.jmh.parallel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.internal.group.AffinePoint;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;

class GrainTest {
  private static List<String> points(Grain grain, String engine) {
    GrainBenchmark benchmark = new GrainBenchmark();
    benchmark.grain = grain.toString();
    benchmark.engine = engine;
    benchmark.open();
    try {
      return benchmark.grain().stream()
          .map(AffinePoint::encode)
          .map(HexFormat.of()::formatHex)
          .toList();
    } finally {
      benchmark.close();
    }
  }

  @Test
  void splittingAJobLeavesItsResultAlone() {
    for (String engine : List.of("threads", "workers")) {
      assertThat(points(Grain.LADDER, engine))
          .isEqualTo(points(Grain.RIGHT_TO_LEFT, engine))
          .isEqualTo(points(Grain.LADDER, "sequential"));
      assertThat(points(Grain.HALVES, engine))
          .isEqualTo(points(Grain.TUNED_HALVES, engine))
          .isEqualTo(points(Grain.TUNED_HALVES, "sequential"));
      assertThat(points(Grain.WHOLE, engine)).isEqualTo(points(Grain.TUNED_WHOLE, "sequential"));
    }
  }
}
