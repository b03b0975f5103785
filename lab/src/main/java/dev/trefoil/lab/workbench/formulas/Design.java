package dev.trefoil.lab.workbench.formulas;

import dev.trefoil.formula.CurveForm;
import dev.trefoil.formula.Packing;
import dev.trefoil.formula.PointOperation;
import dev.trefoil.formula.Projection;
import dev.trefoil.internal.formulas.Formula;
import dev.trefoil.internal.formulas.Formulas;
import dev.trefoil.internal.formulas.Schedule;
import dev.trefoil.internal.formulas.Scheduler;
import dev.trefoil.internal.formulas.Step;
import dev.trefoil.lab.amdahl.Amdahl;
import dev.trefoil.support.figures.Figures;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * A formula on offer for drawing.
 *
 * @param standard its schedule when no number of multipliers is chosen
 */
public record Design(String title, Purpose claim, Schedule standard) {
  /** Returns every built-in formula of a form, with the schedule that the engines run. */
  public static List<Design> builtIn(CurveForm form) {
    List<Design> designs = new ArrayList<>();
    for (Projection projection :
        List.of(
            Projection.HOMOGENEOUS,
            Projection.LOPEZ_DAHAB,
            Projection.JACOBIAN,
            Projection.AFFINE)) {
      for (PointOperation operation : PointOperation.values()) {
        Purpose claim = new Purpose(form, projection, operation);
        String title = projection + " " + operation.name().toLowerCase(Locale.ROOT);
        claim.builtIn().ifPresent(schedule -> designs.add(new Design(title, claim, schedule)));
      }
    }
    if (form == CurveForm.DIK) {
      Purpose claim = designs.get(0).claim();
      Schedule shorter =
          Formulas.schedule(form, claim.projection(), claim.operation(), Packing.THREE_LEVEL);
      designs.add(1, new Design("three-level doubling", claim, shorter));
    }
    return List.copyOf(designs);
  }

  /** Returns a user's formula, packed for four multipliers. */
  public static Design own(Purpose claim, Formula formula) {
    return new Design("your formula", claim, Scheduler.pack(formula, Speed.MULTIPLIERS));
  }

  /** Packs a formula for 1, 2, … multipliers, up to the fewest that reach its least depth. */
  public static List<Schedule> packings(Formula formula) {
    List<Schedule> schedules = new ArrayList<>();
    for (int multipliers = 1; multipliers <= Scheduler.MAX_MULTIPLIERS; multipliers++) {
      Schedule schedule = Scheduler.pack(formula, multipliers);
      schedules.add(schedule);
      if (schedule.widths().size() == Amdahl.longestChain(formula)) {
        break;
      }
    }
    return List.copyOf(schedules);
  }

  /** Counts a formula's operations, such as "14 products, 7 sums". */
  public static String cost(Formula formula) {
    int inverses = formula.count(Step.Kind.INVERSE);
    return Figures.count(formula.count(Step.Kind.PRODUCT), "product")
        + (inverses == 0 ? "" : ", " + Figures.count(inverses, "inversion"))
        + ", "
        + Figures.count(formula.count(Step.Kind.SUM), "sum");
  }

  /** Describes the multiplication levels, by a noun, such as "4 levels (4, 4, 3, 3)". */
  public static String shape(Schedule schedule, String noun) {
    List<Integer> widths = schedule.widths();
    String sizes =
        widths.stream().map(String::valueOf).collect(Collectors.joining(", ", " (", ")"));
    return Figures.count(widths.size(), noun)
        + (widths.isEmpty() || widths.size() > 8 ? "" : sizes);
  }

  @Override
  public String toString() {
    return title;
  }
}
