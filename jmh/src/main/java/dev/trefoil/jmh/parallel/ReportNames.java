package dev.trefoil.jmh.parallel;

import dev.trefoil.curve.Method;
import dev.trefoil.curve.Strategy;
import dev.trefoil.formula.Packing;
import dev.trefoil.formula.Projection;
import dev.trefoil.internal.constants.Choices;
import dev.trefoil.internal.formulas.Schedule;
import java.util.stream.Collectors;

/** What the report calls things. */
final class ReportNames {
  private ReportNames() {}

  static String of(Projection projection, Packing packing) {
    String name =
        switch (projection) {
          case AFFINE -> "affine";
          case HOMOGENEOUS -> "homogeneous";
          case LOPEZ_DAHAB -> "López–Dahab";
          case JACOBIAN -> "Jacobian";
        };
    return switch (packing) {
      case PAPER -> name;
      case FOUR -> name + " (for four)";
      case THREE_LEVEL -> name + " (three-level)";
    };
  }

  static String of(Method method) {
    return switch (method) {
      case LTR -> "left to right";
      case RTL -> "right to left";
      case NAF -> "NAF";
      case LADDER -> "ladder";
      case DOUBLE_BASE -> "double-base";
    };
  }

  static String of(PointFormula formula) {
    return Choices.id(formula.operation()) + ", " + of(formula.projection(), formula.packing());
  }

  static String of(Strategy strategy) {
    return of(strategy.projection(), strategy.packing()) + ", " + of(strategy.method());
  }

  static String levels(Schedule schedule) {
    return schedule.widths().stream().map(String::valueOf).collect(Collectors.joining(", "));
  }
}
