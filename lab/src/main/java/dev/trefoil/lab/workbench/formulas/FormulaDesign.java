package dev.trefoil.lab.workbench.formulas;

import dev.trefoil.curve.EllipticCurve;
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
import dev.trefoil.lab.amdahl.PublishedFigures;
import dev.trefoil.support.figures.Figures;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A formula on offer for drawing.
 *
 * @param standard its schedule when no number of multipliers is chosen
 */
public record FormulaDesign(String title, Purpose purpose, Schedule standard)
    implements ScheduleSource {
  /** The most multipliers that a formula is packed for. */
  public static final int MAX_MULTIPLIERS = Scheduler.MAX_MULTIPLIERS;

  /** Returns every built-in formula of a form, with the schedule that the engines run. */
  public static List<FormulaDesign> builtIn(CurveForm form) {
    List<FormulaDesign> designs = new ArrayList<>();
    for (Projection projection :
        List.of(
            Projection.HOMOGENEOUS,
            Projection.LOPEZ_DAHAB,
            Projection.JACOBIAN,
            Projection.AFFINE)) {
      for (PointOperation operation : PointOperation.values()) {
        Purpose purpose = new Purpose(form, projection, operation);
        String title = projection + " " + operation.name().toLowerCase(Locale.ROOT);
        purpose
            .builtIn()
            .ifPresent(
                schedule ->
                    designs.add(new FormulaDesign(title + inThePaper(purpose), purpose, schedule)));
      }
    }
    if (form == CurveForm.DIK) {
      Purpose purpose = designs.get(0).purpose();
      Schedule shorter =
          Formulas.schedule(form, purpose.projection(), purpose.operation(), Packing.THREE_LEVEL);
      designs.add(1, new FormulaDesign("three-level doubling", purpose, shorter));
    }
    return List.copyOf(designs);
  }

  private static String inThePaper(Purpose purpose) {
    int figure = 2 + PublishedFigures.PROJECTIONS.indexOf(purpose.projection());
    boolean drawn =
        purpose.form() == CurveForm.DIK
            && purpose.operation() == PointOperation.DOUBLING
            && figure >= 2;
    return drawn ? " (Figure " + figure + ")" : "";
  }

  /** Returns a user's formula, packed for four multipliers. */
  static FormulaDesign own(Purpose purpose, Formula formula) {
    return new FormulaDesign(
        "your formula", purpose, Scheduler.pack(formula, FormulaTiming.MULTIPLIERS));
  }

  @Override
  public int arity() {
    return purpose.arity();
  }

  /** Names the paper's figure and table, if this is one of its three 4-PM doublings. */
  @Override
  public String origin(Schedule schedule) {
    if (purpose.form() != CurveForm.DIK
        || purpose.operation() != PointOperation.DOUBLING
        || !purpose.builtIn().equals(Optional.of(schedule))) {
      return "";
    }
    return switch (purpose.projection()) {
      case HOMOGENEOUS -> "The paper's 4-PM design, Figure 2 and Table 1: ";
      case LOPEZ_DAHAB -> "4-PM, in our levels, after the paper's Figure 3 and Table 2: ";
      case JACOBIAN -> "4-PM, in our levels, after the paper's Figure 4 and Table 3: ";
      case AFFINE -> "";
    };
  }

  @Override
  public Specimen multiples(EllipticCurve curve, BigInteger i, BigInteger j) {
    return PointSample.multiples(purpose, curve, i, j);
  }

  /** Describes the levels for 1, 2, … multipliers, up to the fewest that reach the least depth. */
  public List<String> packings() {
    Formula formula = standard.formula();
    List<String> shapes = new ArrayList<>();
    for (int multipliers = 1; multipliers <= MAX_MULTIPLIERS; multipliers++) {
      Schedule schedule = Scheduler.pack(formula, multipliers);
      shapes.add(shape(schedule, "level"));
      if (schedule.widths().size() == Amdahl.longestChain(formula)) {
        break;
      }
    }
    return List.copyOf(shapes);
  }

  /** Counts a formula's operations, such as "14 products, 7 sums". */
  static String cost(Formula formula) {
    int inverses = formula.count(Step.Kind.INVERSE);
    return Figures.count(formula.count(Step.Kind.PRODUCT), "product")
        + (inverses == 0 ? "" : ", " + Figures.count(inverses, "inversion"))
        + ", "
        + Figures.count(formula.count(Step.Kind.SUM), "sum");
  }

  /** Describes the multiplication levels, by a noun, such as "4 levels (4, 4, 3, 3)". */
  static String shape(Schedule schedule, String noun) {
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
