package dev.trefoil.internal.formulas;

import static dev.trefoil.formula.PointOperation.ADDITION;
import static dev.trefoil.formula.PointOperation.DOUBLING;
import static dev.trefoil.formula.PointOperation.TRIPLING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.trefoil.formula.CurveForm;
import dev.trefoil.formula.Packing;
import dev.trefoil.formula.PointOperation;
import dev.trefoil.formula.Projection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SchedulerTest {
  private static Schedule homogeneous(PointOperation operation, Packing packing) {
    return Formulas.schedule(CurveForm.DIK, Projection.HOMOGENEOUS, operation, packing);
  }

  @Test
  void thePapersSchedules() {
    Schedule doubling = homogeneous(DOUBLING, Packing.PAPER);
    assertThat(
            doubling.levels().stream()
                .filter(Schedule.Level::isMultiplication)
                .map(Object::toString))
        .containsExactly(
            "XX = X1^2 | YY = Y1^2 | ZZ = Z1^2 | XZ = X1*Z1",
            "YZ = Y1*Z1 | w_2 = Z1*w_1 | B = YY*XZ | Y4 = YY^2",
            "ww = w^2 | Y4ZZ = ZZ*Y4 | YZ2 = YZ^2",
            "X3_1 = YZ*h | Y3_1 = w*g | Z3_1 = YZ2*YZ");
    assertThat(homogeneous(ADDITION, Packing.PAPER).widths()).containsExactly(5, 4, 4, 3);
    assertThat(homogeneous(ADDITION, Packing.FOUR).widths()).containsExactly(4, 4, 4, 4);
    assertThat(homogeneous(DOUBLING, Packing.THREE_LEVEL).widths()).containsExactly(4, 4, 4);
  }

  @Test
  void jacobianTriplingTakesTwelveProducts() {
    Schedule schedule =
        Formulas.schedule(CurveForm.DIK, Projection.JACOBIAN, TRIPLING, Packing.FOUR);
    assertThat(schedule.formula().count(Step.Kind.PRODUCT)).isEqualTo(12);
  }

  @Test
  void everyPackingIsSoundAndMoreMultipliersNeverHurt() {
    for (CurveForm form : CurveForm.values()) {
      for (Projection projection : Projection.values()) {
        for (PointOperation operation : PointOperation.values()) {
          if (Formulas.exists(form, operation)) {
            checkAllWidths(Formulas.schedule(form, projection, operation, Packing.PAPER));
          }
        }
      }
    }
  }

  private static void checkAllWidths(Schedule builtIn) {
    assertSound(builtIn);
    int levels = Integer.MAX_VALUE;
    for (int multipliers = 1; multipliers <= 8; multipliers++) {
      Schedule schedule = Scheduler.pack(builtIn.formula(), multipliers);
      assertSound(schedule);
      assertThat(schedule.widths().stream().max(Integer::compare).orElseThrow())
          .isLessThanOrEqualTo(multipliers);
      assertThat(schedule.widths()).hasSizeLessThanOrEqualTo(levels);
      levels = schedule.widths().size();
    }
  }

  private static void assertSound(Schedule schedule) {
    Set<Variable> known = new HashSet<>(schedule.formula().inputs());
    for (Schedule.Level level : schedule.levels()) {
      for (Step step : level.steps()) {
        assertThat(known.containsAll(step.operands())).as("%s is ready", step).isTrue();
        assertThat(step.kind() != Step.Kind.SUM).isEqualTo(level.isMultiplication());
      }
      level.steps().forEach(step -> assertThat(known.add(step.target())).isTrue());
    }
    assertThat(known).hasSize(schedule.formula().slots());
  }

  @Test
  void handlesFormulasWithoutProductsAndAtTheSizeLimit() {
    assertThat(Scheduler.pack(Formula.parse("", List.of("x"), List.of("y"), "y = 2*x"), 4).widths())
        .isEmpty();
    StringBuilder text = new StringBuilder("t0 = x\n");
    for (int i = 1; i <= 240; i++) {
      text.append("t%d = t%d*(x + %d)^2\n".formatted(i, i - 1, i));
    }
    assertSound(
        Scheduler.pack(Formula.parse("", List.of("x"), List.of("t240"), text.toString()), 8));
  }

  @Test
  void refusesOtherNumbersOfMultipliers() {
    Formula formula = homogeneous(DOUBLING, Packing.PAPER).formula();
    assertThatIllegalArgumentException().isThrownBy(() -> Scheduler.pack(formula, 0));
    assertThatIllegalArgumentException().isThrownBy(() -> Scheduler.pack(formula, 9));
  }
}
