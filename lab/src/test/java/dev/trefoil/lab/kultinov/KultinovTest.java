package dev.trefoil.lab.kultinov;

import static java.math.BigInteger.ONE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Method;
import dev.trefoil.curve.Point;
import dev.trefoil.curve.Strategy;
import dev.trefoil.engine.Engine;
import dev.trefoil.formula.Projection;
import dev.trefoil.lab.arithmetic.PointList;
import dev.trefoil.study.Study;
import dev.trefoil.study.StudyKey;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class KultinovTest {
  @ParameterizedTest
  @ValueSource(strings = {"digits", "bits", "words"})
  void tablesSixAndSevenAgreeButForTheStatedMessage(String kind) {
    WorkedExamples<?> examples = WorkedExamples.on(IntegerKind.ownNamed(kind));
    assertThat(examples.elGamal(new SecureRandom()))
        .hasSize(7)
        .allMatch(WorkedExamples.Comparison::agrees);
    assertThat(examples.ecdsa())
        .filteredOn(line -> !line.agrees())
        .extracting(WorkedExamples.Comparison::name)
        .containsExactly("HASH(89382075487284788345345)");
  }

  @ParameterizedTest
  @EnumSource
  void everyTimedOperationEqualsBigIntegers(IntegerTask task) {
    for (IntegerKind kind : IntegerKind.own()) {
      assertThat(task.prepare(kind, 192).get())
          .hasToString(task.prepare(IntegerKind.BIG_INTEGER, 192).get().toString());
    }
  }

  @ParameterizedTest
  @EnumSource
  void everySumAndMultipleOnAToyCurveEqualsTheCores(Projection projection) {
    EllipticCurve dik = EllipticCurve.named("toy103");
    EllipticCurve even = EllipticCurve.weierstrass(BigInteger.valueOf(23), ONE, ONE);
    for (Method method : Method.values()) {
      Engine engine = IntegerKind.DIGITS.engine(new Strategy(projection, method), () -> {});
      for (int k = -2; k <= 100; k++) {
        BigInteger scalar = BigInteger.valueOf(k);
        assertThat(engine.multiply(dik.basePoint(), scalar))
            .isEqualTo(dik.multiply(dik.basePoint(), scalar));
      }
    }
    Engine engine = IntegerKind.BITS.engine(new Strategy(projection, Method.LTR), () -> {});
    List<Point> points = Stream.concat(Stream.of(even.infinity()), PointList.finite(even)).toList();
    for (Point p : points) {
      points.forEach(q -> assertThat(engine.add(p, q)).isEqualTo(even.add(p, q)));
    }
  }

  @ParameterizedTest
  @CsvSource({"digits,affine", "words,jacobian"})
  void protocolsAgreeWithBouncyCastleAndTheTunedEngine(String kind, String projection)
      throws GeneralSecurityException {
    Strategy strategy = new Strategy(Projection.named(projection), Method.LTR);
    Study ours =
        new Study(IntegerKind.ownNamed(kind).engine(strategy, () -> {}), IntegerKind.CURVE);
    Study tuned = new Study(Engine.tuned(), IntegerKind.CURVE);
    StudyKey alice = ours.generateKey();
    StudyKey bob = tuned.generateKey();
    var g = org.bouncycastle.asn1.x9.ECNamedCurveTable.getByName("secp192r1").getG();
    assertThat(ours.agree(alice, bob.publicPoint()))
        .isEqualTo(
            g.multiply(alice.secret()).multiply(bob.secret()).normalize().getXCoord().getEncoded());
    byte[] text = "Hello".getBytes(UTF_8);
    assertThat(tuned.verify(alice.publicPoint(), text, ours.sign(alice, text))).isTrue();
    assertThat(ours.decrypt(alice, tuned.encrypt(alice.publicPoint(), text))).isEqualTo(text);
  }
}
