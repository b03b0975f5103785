package dev.trefoil.lab.workbench.formulas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.formula.CurveForm;
import dev.trefoil.formula.PointOperation;
import dev.trefoil.formula.Projection;
import dev.trefoil.internal.formulas.Formula;
import dev.trefoil.support.Curves;
import dev.trefoil.support.Meter;
import java.math.BigInteger;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormulaVerdictTest {
  private static final Purpose AFFINE =
      new Purpose(CurveForm.DIK, Projection.AFFINE, PointOperation.DOUBLING);

  private static FormulaVerdict check(Purpose purpose, String text) {
    return FormulaVerdict.check(purpose, text, usual(purpose), Meter.NONE);
  }

  private static FormulaVerdict check(int example) {
    return check(ExampleFormula.ALL.get(example).purpose(), ExampleFormula.ALL.get(example).text());
  }

  @Test
  void thePapersDoublingLeavesTheCurve() {
    FormulaVerdict verdict = check(0);
    assertThat(verdict.headline()).isEqualTo("Wrong");
    Trial trial = verdict.counterexample().orElseThrow();
    assertThat(trial.facts(verdict.formula()))
        .containsEntry("Curve", "p = 103, a = 9")
        .containsEntry("P", "(4, 92)")
        .containsEntry("But 2P is", "(82, 71)");
    assertThat(trial.actual(String::valueOf)).endsWith("not on the curve");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 2, 3})
  void thePapersXIsTooLargeBy3a(int example) {
    Trial trial = check(example).counterexample().orElseThrow();
    BigInteger excess = trial.affine().get(0).subtract(trial.expected().x());
    assertThat(excess.mod(BigInteger.valueOf(103))).isEqualTo(27);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 5, 6})
  void theRightExamplesPass(int example) {
    assertThat(check(example).headline()).startsWith("Right in all");
  }

  @ParameterizedTest
  @EnumSource(CurveForm.class)
  void theBuiltInFormulasPass(CurveForm form) {
    for (FormulaDesign design : FormulaDesign.builtIn(form)) {
      Formula formula = design.standard().formula();
      assertThat(
              FormulaVerdict.check(
                      design.purpose(), formula, TrialCurves.of(design.purpose()), Meter.NONE)
                  .counterexample())
          .as(design.title())
          .isEmpty();
    }
  }

  @Test
  void aMistakeThatTheNamedCurvesHideIsFound() {
    FormulaVerdict verdict = check(4);
    assertThat(verdict.isRight()).isFalse();
    assertThat(verdict.scores())
        .filteredOn(score -> score.failures() == 0)
        .extracting(FormulaVerdict.Score::family)
        .containsExactly("dik256k1, where a = 2");
  }

  @Test
  void aMistakeThatTheSmallFieldsHideIsFound() {
    FormulaVerdict verdict =
        check(
            AFFINE,
            """
            m = (3*X1^2 + 6*a*(X1 + 1))/(2*Y1)
            X3 = m^2 - 3*a - 2*X1 + 103*23
            Y3 = m*(X1 - X3) - Y1
            """);
    assertThat(verdict.scores())
        .extracting(FormulaVerdict.Score::failures)
        .containsExactly(0, 0, 4, 32);
  }

  @Test
  void aFormulaThatIgnoresZIsNamedAsSuch() {
    ExampleFormula right = ExampleFormula.ALL.get(6);
    assertThat(check(right.purpose(), right.text().replace("a*Z1^4", "a")).headline())
        .isEqualTo("Wrong, unless every Z is 1");
  }

  @Test
  void answeringInfinityIsNoWayToPass() {
    Purpose purpose = ExampleFormula.ALL.get(0).purpose();
    assertThat(
            check(purpose, "X3 = 0\nY3 = 0\nZ3 = 0")
                .counterexample()
                .orElseThrow()
                .actual(String::valueOf))
        .isEqualTo("infinity");
    assertThat(
            check(AFFINE, "X3 = 1/0\nY3 = Y1")
                .counterexample()
                .orElseThrow()
                .actual(String::valueOf))
        .contains("division by zero");
  }

  @Test
  void aFormulaIsTimedOnEachEngineBesideTheBuiltInOne() {
    ExampleFormula example = ExampleFormula.ALL.get(1);
    Formula formula = example.purpose().parse(example.text());
    assertThat(
            FormulaTiming.measure(
                FormulaDesign.own(example.purpose(), formula), Duration.ofMillis(5), Meter.NONE))
        .allMatch(speed -> speed.nanos() > 1 && speed.builtInNanos().orElseThrow() > 1)
        .extracting(FormulaTiming::engine)
        .isEqualTo(FormulaTiming.ENGINES);
  }

  @Test
  void anInterruptCancelsTheCheck() {
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> check(1)).isInstanceOf(CancellationException.class);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  private static EllipticCurve usual(Purpose purpose) {
    return Curves.parse(purpose.form() == CurveForm.DIK ? "toy103" : "P-256");
  }

  @Test
  void theChosenCurveGivesTheCounterexample() {
    ExampleFormula wrong = ExampleFormula.ALL.get(0);
    FormulaVerdict verdict =
        FormulaVerdict.check(wrong.purpose(), wrong.text(), Curves.parse("dik:43,4"), Meter.NONE);
    assertThat(verdict.counterexampleFacts()).containsEntry("Curve", "p = 43, a = 4");
    assertThat(verdict.scores().get(0).family()).isEqualTo("Every point of own mod 43");
  }
}
