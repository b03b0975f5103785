package dev.trefoil.lab.workbench.formulas;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.formula.LevelRunner;
import dev.trefoil.internal.constants.Curve25519;
import dev.trefoil.internal.formulas.Curve25519Formula;
import dev.trefoil.internal.formulas.Formula;
import dev.trefoil.internal.formulas.Scheduler;
import dev.trefoil.support.Curves;
import dev.trefoil.support.Meter;
import dev.trefoil.threads.EngineKind;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.spec.NamedParameterSpec;
import java.security.spec.XECPrivateKeySpec;
import java.security.spec.XECPublicKeySpec;
import java.util.List;
import java.util.OptionalInt;
import javax.crypto.KeyAgreement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Curve25519DesignTest {
  private static final EllipticCurve IGNORED = Curves.parse("toy103");
  private static final BigInteger P = Curve25519.P;

  /** X25519 leaves this scalar as it is: 2^254 + 8. */
  private static final BigInteger K = ONE.shiftLeft(254).setBit(3);

  private static BigInteger uOfKByTheJdk() throws GeneralSecurityException {
    byte[] scalar = new byte[32];
    scalar[0] = 8;
    KeyFactory keys = KeyFactory.getInstance("XDH", "SunEC");
    KeyAgreement agreement = KeyAgreement.getInstance("XDH", "SunEC");
    agreement.init(keys.generatePrivate(new XECPrivateKeySpec(NamedParameterSpec.X25519, scalar)));
    agreement.doPhase(
        keys.generatePublic(new XECPublicKeySpec(NamedParameterSpec.X25519, BigInteger.valueOf(9))),
        true);
    return new BigInteger(1, org.bouncycastle.util.Arrays.reverse(agreement.generateSecret()));
  }

  @ParameterizedTest
  @CsvSource({
    "DOUBLING,'4, 4'",
    "ADDITION,'4, 4'",
    "LADDER,'4, 4, 1'",
    "LADDER_IN_LANES,'4, 4, 3'"
  })
  void eachGivesTheJdksPoint(Curve25519Design design, String widths) throws Exception {
    BigInteger i = design.arity() == 1 ? K.divide(TWO) : K.subtract(BigInteger.TEN);
    Specimen sample = design.multiples(IGNORED, i, BigInteger.TEN);
    List<BigInteger> out = sample.evaluation(design.standard()).run(LevelRunner.SEQUENTIAL);
    boolean edwards = design.title().startsWith("Ed");
    BigInteger top = edwards ? out.get(2).add(out.get(1)) : out.get(2);
    BigInteger bottom = edwards ? out.get(2).subtract(out.get(1)) : out.get(3);
    assertThat(top.multiply(bottom.modInverse(P)).mod(P)).isEqualTo(uOfKByTheJdk());

    ScheduleRun run =
        ScheduleRun.of(design, OptionalInt.empty(), sample, EngineKind.SEQUENTIAL, Meter.NONE);
    assertThat(run.outcome().holds()).isTrue();
    assertThat(run.summary()).contains("(" + widths + ")");
  }

  @Test
  void aWrongFormulaIsCalledWrong() {
    Formula wrong =
        Formula.parse(
            "wrong",
            List.of("X1", "Y1", "Z1", "T1"),
            List.of("X3", "Y3", "Z3", "T3"),
            Curve25519Formula.DOUBLING.text().replace("T3 = E*H", "T3 = E*G"));
    Specimen sample = Curve25519Design.DOUBLING.multiples(IGNORED, TWO, TWO);
    assertThat(sample.judge(sample.evaluation(Scheduler.pack(wrong, 4))).holds()).isFalse();
  }

  @Test
  void onlyTheLadderRefusesEqualPoints() {
    Specimen sample = Curve25519Design.ADDITION.multiples(IGNORED, TWO, TWO);
    assertThat(sample.judge(sample.evaluation(Curve25519Design.ADDITION.standard())).holds())
        .isTrue();
    assertThatThrownBy(() -> Curve25519Design.LADDER.multiples(IGNORED, TWO, TWO))
        .hasMessageContaining("two different points");
  }
}
