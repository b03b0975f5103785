package dev.trefoil.internal.generator;

import dev.trefoil.formula.CurveForm;
import dev.trefoil.formula.Packing;
import dev.trefoil.formula.PointOperation;
import dev.trefoil.formula.Projection;
import dev.trefoil.internal.constants.CurveConstants;
import dev.trefoil.internal.formulas.Formulas;
import dev.trefoil.internal.formulas.Schedule;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Compiles the study's own schedules on one 3DIK curve, twice: with a level's products in four
 * lanes, and on scalar limbs, which is one multiplier.
 */
final class StudyCode {
  /** A schedule, with the numbers under which {@link Formulas#number} knows it. */
  private record Named(String method, Schedule schedule, List<Integer> numbers) {
    boolean isAddition() {
      return schedule.formula().inputs().size() > 3;
    }

    /** Doublings are most of any multiplication. */
    boolean isCommon() {
      return method.contains("doubling");
    }

    String label() {
      return "  case "
          + numbers.stream().map(String::valueOf).collect(Collectors.joining(", "))
          + " -> ";
    }
  }

  private final CurveConstants curve;
  private final Coefficients coefficients;
  private final Map<String, Named> schedules = new LinkedHashMap<>();

  StudyCode(CurveConstants curve) {
    this.curve = curve;
    coefficients = new Coefficients(curve.p(), curve.a(), curve.b());
    for (Projection projection :
        List.of(Projection.HOMOGENEOUS, Projection.LOPEZ_DAHAB, Projection.JACOBIAN)) {
      for (PointOperation operation : PointOperation.values()) {
        for (Packing packing : Packing.values()) {
          Schedule schedule = Formulas.schedule(CurveForm.DIK, projection, operation, packing);
          String method =
              (projection + "_" + operation + "_" + packing)
                  .replace('-', '_')
                  .toLowerCase(Locale.ROOT);
          schedules
              .computeIfAbsent(
                  schedule.toString(), unused -> new Named(method, schedule, new ArrayList<>()))
              .numbers
              .add(Formulas.number(projection, operation, packing));
        }
      }
    }
  }

  JavaClass lanes(VectorMethods vectors) {
    List<Link> links =
        schedules.values().stream()
            .map(
                named ->
                    Link.of(named.method, coefficients, named.schedule, 3)
                        .running(named.isCommon() ? 64 : 1))
            .toList();
    LaneLimbs limbs =
        LaneLimbs.cheapest(
            curve.p(), vectors, trial -> LevelCompiler.cost(trial, coefficients, links));
    JavaClass type =
        new JavaClass(
            LaneLimbs.PACKAGE,
            Target.className(curve.name(), "StudyLanes"),
            "/** The study's schedules for %s, on %s. */\nfinal class %%s extends StudyLanes"
                .formatted(curve.name(), limbs));
    limbs.addField(type);
    LevelCompiler.addTo(type, limbs, coefficients, links);
    type.method(
        "public void run(int formula, double[] second)",
        dispatch(named -> named.isAddition() ? "second" : ""));
    return type;
  }

  /**
   * Extends the tuned engine's kernels for the same prime, so that the products are the very same.
   */
  JavaClass oneMultiplier(String packageName, Target sameField) {
    ScalarLimbs limbs = new WeierstrassCode(sameField).scalarLimbs();
    JavaClass type =
        new JavaClass(
            packageName,
            Target.className(curve.name(), "OneMultiplier"),
            "/** The study's schedules for %s, one product after another. */\nfinal class %%s extends %s.%s implements OneMultiplier.Compiled"
                .formatted(curve.name(), ScalarLimbs.PACKAGE, sameField.className("Kernels")));
    schedules
        .values()
        .forEach(
            named ->
                new KernelCompiler<>(limbs, coefficients, Routine.of(named.method, named.schedule))
                    .addTo(type));
    type.method(
        "public void run(int formula, long[][] r, long[][] p, long[][] q)",
        dispatch(
            named ->
                "p[0], p[1], p[2], "
                    + (named.isAddition() ? "q[0], q[1], q[2], " : "")
                    + "r[0], r[1], r[2]"));
    return type;
  }

  private String dispatch(Function<Named, String> arguments) {
    Code code = new Code();
    code.line("switch (formula) {");
    schedules
        .values()
        .forEach(
            named -> code.line(named.label() + named.method + "(" + arguments.apply(named) + ");"));
    code.line("  default -> throw new IllegalArgumentException();");
    code.line("}");
    return code.toString();
  }
}
