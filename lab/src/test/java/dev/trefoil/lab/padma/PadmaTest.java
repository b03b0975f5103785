package dev.trefoil.lab.padma;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.engine.Engine;
import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.scheme.ElGamalScheme;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PadmaTest {
  private static final EllipticCurve CURVE = TinySystem.CURVE;

  @ParameterizedTest
  @CsvSource({
    "REPEATED,35,1829,926,1,33",
    "BINARY,35,1829,926,5,2",
    "REPEATED,1000,1802,1053,1,998",
    "BINARY,1000,1802,1053,9,5"
  })
  void knownMultiplesTakeThePapersCounts(
      Technique technique, int k, int x, int y, long doublings, long additions) {
    TinySystem system = new TinySystem(technique, CURVE);
    assertThat(system.publicKey(k).toPointVartime(CURVE)).hasToString("(" + x + ", " + y + ")");
    assertThat(List.of(system.doublings(), system.additions()))
        .containsExactly(doublings, additions);
  }

  @Test
  void everyMultipleEqualsTheCores() {
    Engine binary = Technique.BINARY.engine(operation -> {});
    Point expected = CURVE.infinity();
    for (int k = 0; k <= 2028; k++, expected = CURVE.add(expected, CURVE.basePoint())) {
      assertThat(binary.multiply(CURVE.basePoint(), BigInteger.valueOf(k))).isEqualTo(expected);
    }
    assertThat(
            Technique.REPEATED
                .engine(operation -> {})
                .multiply(CURVE.basePoint(), BigInteger.valueOf(-2028)))
        .isEqualTo(CURVE.basePoint().negate());
  }

  @Test
  void everyByteSurvivesEvenAMaskThatCancelsIt() {
    byte[] all = new byte[256];
    IntStream.range(0, 256).forEach(i -> all[i] = (byte) i);
    TinySystem system = new TinySystem(Technique.BINARY, CURVE);
    boolean cancelled = false;
    for (int k = 1; k <= 40; k++) {
      List<ElGamalScheme.MaskedPoint> blocks = system.encrypt(system.publicKey(35), k, all);
      cancelled |= blocks.stream().anyMatch(block -> block.masked().isInfinity());
      assertThat(system.decrypt(35, blocks)).isEqualTo(all);
    }
    assertThat(cancelled).isTrue();
  }

  @Test
  void bothTechniquesGiveTheSameCiphertextAndSignature() {
    TinySystem slow = new TinySystem(Technique.REPEATED, CURVE);
    TinySystem fast = new TinySystem(Technique.BINARY, CURVE);
    AffinePoint key = fast.publicKey(35);
    byte[] text = "Hi".getBytes(UTF_8);
    assertThat(slow.encrypt(key, 1000, text)).isEqualTo(fast.encrypt(key, 1000, text));
    assertThat(slow.sign(35, text).toDer()).isEqualTo(fast.sign(35, text).toDer());
    assertThat(slow.verify(key, text, fast.sign(35, text))).isTrue();
    assertThat(slow.verify(key, new byte[1], fast.sign(35, text))).isFalse();
  }

  @Test
  void theBinaryMethodSavesOperationsInEveryExperiment() {
    assertThat(CURVE.contains(BigInteger.valueOf(1864), BigInteger.valueOf(131))).isFalse();
    for (Experiment experiment : Experiment.all(2)) {
      TinySystem binary = experiment.counted(Technique.BINARY);
      assertThat(binary.additions() + binary.doublings())
          .isPositive()
          .isLessThan(experiment.counted(Technique.REPEATED).additions());
    }
  }
}
