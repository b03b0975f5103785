package dev.trefoil.lab.maimut;

import static dev.trefoil.support.Meter.NONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.trefoil.lab.counting.Equation;
import dev.trefoil.lab.counting.Pari;
import dev.trefoil.lab.counting.Seed;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;

class NeuralNetworkTest {
  private static final Seed SEED = new Seed("network");
  private static final TrainingData SAMPLES = TrainingData.count(SEED, 32, 3000, NONE);

  private static Narrowing trained(int depth, long seed, List<CountedCurve> samples, int epochs) {
    NeuralNetwork network = new NeuralNetwork(depth, seed);
    for (int i = 0; i < epochs; i++) {
      network.train(samples, () -> {});
    }
    return Narrowing.of(network, samples.subList(0, 100));
  }

  /** Replaces the order by a smooth function of a and b that no linear model fits. */
  private static CountedCurve learnable(CountedCurve sample) {
    Equation curve = sample.curve();
    double gap = Math.abs(curve.a().subtract(curve.b()).doubleValue()) / 0x1p32;
    long excess = (long) ((3 * gap - 1.5) * Math.sqrt(curve.p().doubleValue()));
    return new CountedCurve(curve, curve.p().add(BigInteger.valueOf(excess)));
  }

  @Test
  void hasThePapersShape() {
    assertThat(NeuralNetwork.widths(7)).containsExactly(512, 256, 128, 64, 32, 16, 8);
    assertThat(new NeuralNetwork(1, 0).parameters()).isEqualTo(4 * 512 + 513);
  }

  @Test
  void labelsAreThoseOfPari() throws IOException {
    List<CountedCurve> test = SAMPLES.test();
    assertThat(Pari.orders(test.stream().map(CountedCurve::curve).toList()))
        .isEqualTo(test.stream().map(CountedCurve::order).toList());
    assertThat(SAMPLES.training()).doesNotContainAnyElementsOf(test).hasSize(2400);
  }

  @Test
  void learnsWhatCanBeLearnt() {
    List<CountedCurve> test = SAMPLES.test().stream().map(NeuralNetworkTest::learnable).toList();
    List<CountedCurve> training =
        SAMPLES.training().stream().map(NeuralNetworkTest::learnable).toList();
    Narrowing rule = trained(3, 1, training, 5);
    assertThat(rule.loss(test))
        .isLessThan(Narrowing.of(OrderEstimator.CONSTANT, test).loss(test) / 20);
  }

  @Test
  void learnsNothingAboutOrdersBeyondTheSatoTateLaw() {
    Narrowing constant = Narrowing.of(OrderEstimator.CONSTANT, SAMPLES.training());
    assertThat(constant.narrower()).isCloseTo(1 - 8 / (3 * Math.PI), within(0.03));
    assertThat(constant.success(SAMPLES.training())).isCloseTo(0.931, within(0.02));
    assertThat(trained(7, 1, SAMPLES.training(), 1).loss(SAMPLES.test()))
        .isCloseTo(constant.loss(SAMPLES.test()), within(0.002));
  }

  @Test
  void theSeedDecidesTheWeights() {
    List<CountedCurve> few = SAMPLES.validation();
    double error = trained(2, 1, few, 1).error();
    assertThat(trained(2, 1, few, 1).error()).isEqualTo(error);
    assertThat(trained(2, 2, few, 1).error()).isNotEqualTo(error);
  }
}
