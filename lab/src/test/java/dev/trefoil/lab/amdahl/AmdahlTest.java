package dev.trefoil.lab.amdahl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.trefoil.formula.CurveForm;
import dev.trefoil.formula.Packing;
import dev.trefoil.formula.PointOperation;
import dev.trefoil.formula.Projection;
import dev.trefoil.internal.formulas.Formula;
import dev.trefoil.internal.formulas.Formulas;
import dev.trefoil.internal.formulas.Schedule;
import dev.trefoil.internal.formulas.Scheduler;
import java.util.List;
import org.junit.jupiter.api.Test;

class AmdahlTest {
  /** Three products side by side, one sum, and a product that needs it. */
  private static final Formula SMALL =
      Formula.parse(
          "small",
          List.of("X", "Y"),
          List.of("R"),
          "A = X^2\nB = Y^2\nC = X*Y\nS = A + B + C\nR = S*X\n");

  private static Formula doubling(Packing packing) {
    return Formulas.schedule(
            CurveForm.DIK, Projection.HOMOGENEOUS, PointOperation.DOUBLING, packing)
        .formula();
  }

  @Test
  void theLaw() {
    assertThat(Amdahl.speedUp(0, 4)).isEqualTo(4);
    assertThat(Amdahl.speedUp(1, 8)).isEqualTo(1);
    assertThat(Amdahl.speedUp(1.0 / 3, 4)).isCloseTo(2, within(1e-12));
    assertThatThrownBy(() -> Amdahl.speedUp(Double.NaN, 4)).hasMessageContaining("0 to 1");
    assertThatThrownBy(() -> Amdahl.speedUp(0.5, 0)).hasMessageContaining("one multiplier");
  }

  @Test
  void boundsOfAFormulaWorkedByHand() {
    assertThat(Amdahl.serialFraction(SMALL)).isEqualTo(0.5);
    assertThat(Amdahl.bound(SMALL, 1)).isEqualTo(1);
    assertThat(Amdahl.bound(SMALL, 2)).isEqualTo(4.0 / 3);
    assertThat(Amdahl.bound(SMALL, 8)).isEqualTo(2);
  }

  @Test
  void boundsOfTheHomogeneousDoublings() {
    assertThat(Amdahl.bound(doubling(Packing.PAPER), 4)).isEqualTo(14.0 / 4);
    assertThat(Amdahl.bound(doubling(Packing.THREE_LEVEL), 4)).isEqualTo(12.0 / 3);
  }

  @Test
  void aLevelOfFiveTakesTwoTurnsInFourLanes() {
    assertThat(Amdahl.boundAsRun(addition(Packing.PAPER), 4)).isEqualTo(16.0 / 5);
    assertThat(Amdahl.boundAsRun(addition(Packing.PAPER), 5)).isEqualTo(4);
    assertThat(Amdahl.boundAsRun(addition(Packing.FOUR), 4)).isEqualTo(4);
  }

  private static Schedule addition(Packing packing) {
    return Formulas.schedule(
        CurveForm.DIK, Projection.HOMOGENEOUS, PointOperation.ADDITION, packing);
  }

  @Test
  void boundsRiseWithMultipliersUpToTheSerialLimit() {
    for (Projection projection : Projection.values()) {
      for (PointOperation operation : PointOperation.values()) {
        Formula formula =
            Formulas.schedule(CurveForm.DIK, projection, operation, Packing.PAPER).formula();
        double last = 1;
        for (int n = 1; n <= Scheduler.MAX_MULTIPLIERS; n++) {
          double limit = Math.min(n, 1 / Amdahl.serialFraction(formula) + 1e-9);
          assertThat(Amdahl.bound(formula, n)).isBetween(last, limit);
          last = Amdahl.bound(formula, n);
        }
      }
    }
  }

  @Test
  void theModelWorkedByHand() {
    CostModel model =
        new CostModel(
            Scheduler.pack(SMALL, 4), new StepCosts(10, 0, 3, 7), new ThreadCosts(100, 1000, 4));
    assertThat(model.sequential()).isEqualTo(4 * 10 + 3 + 7);
    assertThat(model.serialFraction()).isCloseTo(0.2, within(1e-12));
    assertThat(model.onWorkers(1)).isEqualTo(model.sequential());
    assertThat(model.onWorkers(2)).isEqualTo((4 + 20) + 3 + 10 + 7);
    assertThat(model.onWorkers(8)).isEqualTo((4 + 10) + 3 + 10 + 7);
    assertThat(model.onFreshThreads(2)).isEqualTo(5 * 100 + 3 * 1000 + 20 + 3 + 10 + 7);
  }
}
