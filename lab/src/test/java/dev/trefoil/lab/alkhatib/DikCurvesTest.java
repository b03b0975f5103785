package dev.trefoil.lab.alkhatib;

import static dev.trefoil.support.Meter.NONE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.lab.counting.Equation;
import dev.trefoil.lab.counting.Pari;
import dev.trefoil.lab.counting.Seed;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DikCurvesTest {
  private static final Seed SEED = new Seed("trefoil");

  @ParameterizedTest
  @ValueSource(ints = {384, 512})
  void theRuleGivesTheNamedCurves(int bits) {
    assertThat(DikCurves.byRule(bits, NONE)).isEqualTo(EllipticCurve.named("dik" + bits));
  }

  @Test
  void generatedCurvesHaveThePrimeOrderThatPariFinds() throws IOException {
    List<EllipticCurve> curves = new ArrayList<>();
    for (int bits : List.of(16, 17, 33, 56)) {
      curves.add(DikCurves.byCounting(SEED, bits, NONE));
      curves.add(DikCurves.byComplexMultiplication(SEED, bits, NONE));
      curves.add(DikCurves.byRule(bits, NONE));
      assertThat(curves.subList(curves.size() - 3, curves.size()))
          .allMatch(curve -> curve.p().bitLength() == bits && curve.order().isProbablePrime(64));
    }
    assertThat(Pari.orders(curves.stream().map(Equation::of).toList()))
        .isEqualTo(curves.stream().map(EllipticCurve::order).toList());
  }

  /** The expected values come from the documented rule, followed with Python and PARI/GP. */
  @Test
  void aSeedAlwaysGivesTheSameCurve() {
    EllipticCurve counted = DikCurves.byCounting(SEED, 48, NONE);
    assertThat(counted.p() + " " + counted.a()).isEqualTo("165702923893147 16772583686990");
    assertThat(DikCurves.byComplexMultiplication(SEED, 300, NONE).p().toString(16))
        .isEqualTo("96663438fd9eee7119fcc3fc66e3e4e5e9d85e6738ac694de7ccc4b3d6f295151b26d97b6df");
    assertThat(DikCurves.byCounting(new Seed("other"), 48, NONE).p()).isNotEqualTo(counted.p());
  }
}
