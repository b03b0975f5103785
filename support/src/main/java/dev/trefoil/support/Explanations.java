package dev.trefoil.support;

import dev.trefoil.curve.Method;
import dev.trefoil.formula.Packing;
import dev.trefoil.formula.Projection;
import dev.trefoil.threads.EngineKind;
import java.util.Optional;

/** One line about each engine, projection, method and schedule, for wherever it is chosen. */
public final class Explanations {
  private Explanations() {}

  /** Returns the line about a value, if it is one of those. */
  public static Optional<String> of(Object choice) {
    if (choice instanceof EngineKind engine) {
      return Optional.of(engine(engine));
    } else if (choice instanceof Projection projection) {
      return Optional.of(projection(projection));
    } else if (choice instanceof Method method) {
      return Optional.of(method(method));
    }
    return choice instanceof Packing packing ? Optional.of(schedule(packing)) : Optional.empty();
  }

  private static String engine(EngineKind engine) {
    return switch (engine) {
      case TUNED -> "The fast code for real keys. It picks its own formulas.";
      case SEQUENTIAL -> "One BigInteger operation after another: the reference.";
      case THREADS -> "The paper's 4-PM design: a new thread for each operation.";
      case WORKERS -> "The paper's levels, on threads that stay alive.";
      case LANES -> "The paper's levels, four products in one SIMD register.";
    };
  }

  private static String projection(Projection projection) {
    return switch (projection) {
      case AFFINE -> "Plain (x, y). Every point operation costs an inversion.";
      case HOMOGENEOUS -> "x = X/Z and y = Y/Z: the paper's choice for threads.";
      case LOPEZ_DAHAB -> "x = X/Z and y = Y/Z²: the paper's fastest on one thread.";
      case JACOBIAN -> "x = X/Z² and y = Y/Z³: the fewest products to double.";
    };
  }

  private static String method(Method method) {
    return switch (method) {
      case LTR -> "Left to right: double for each bit, and add for each 1.";
      case RTL -> "Right to left: keep doubling, and add what the 1s select.";
      case NAF -> "Digits 0, 1 and −1, so that only a third need an addition.";
      case LADDER -> "Montgomery's: one addition and one doubling for every bit.";
      case DOUBLE_BASE -> "Doublings and triplings, which the 3DIK form makes cheap.";
    };
  }

  private static String schedule(Packing packing) {
    return switch (packing) {
      case PAPER -> "Products by level: 4, 4, 3, 3 to double, 5, 4, 4, 3 to add.";
      case FOUR -> "The paper's doubling, and the addition as 4, 4, 4, 4.";
      case THREE_LEVEL -> "A doubling of 4, 4, 4, and the addition as 4, 4, 4, 4.";
    };
  }
}
