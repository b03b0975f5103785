package dev.trefoil.lab.amdahl;

import dev.trefoil.curve.Method;
import dev.trefoil.curve.Strategy;
import dev.trefoil.formula.PointOperation;
import dev.trefoil.formula.Projection;
import java.util.List;

/** What Alkhatib and Aldalbahy state in their running text. Times are in nanoseconds. */
public final class PublishedFigures {
  public static final String TITLE =
      "“A Low-Cost and High-Performance Cryptosystem Using"
          + " Tripling-Oriented Elliptic Curve” (2023)";

  /** "Two times faster" is a round figure, so a tenth less still counts. */
  public static final double ABOUT_TWO = 1.8;

  public static final double SEQUENTIAL_DOUBLING = 443_493;
  public static final double THREADED_DOUBLING = 217_900;
  public static final double DOUBLING_SPEED_UP = 2.03;
  public static final double SEQUENTIAL_ENCRYPTION = 12.961e6;
  public static final double THREADED_ENCRYPTION = 7.900e6;

  public static final Strategy BEST_THREADED = Strategy.DEFAULT;
  public static final Strategy BEST_SEQUENTIAL = new Strategy(Projection.LOPEZ_DAHAB, Method.NAF);

  public static final List<Projection> PROJECTIONS =
      List.of(Projection.HOMOGENEOUS, Projection.LOPEZ_DAHAB, Projection.JACOBIAN);

  /** From the fastest to the slowest, as the paper ranks them. */
  public static final List<Method> METHODS = List.of(Method.NAF, Method.LTR, Method.LADDER);

  private PublishedFigures() {}

  /** Returns the N of its Amdahl's law. It has no tripling, which gets doubling's N. */
  public static int multipliers(PointOperation operation) {
    return operation == PointOperation.ADDITION ? 5 : 4;
  }

  public static List<Strategy> strategies() {
    return PROJECTIONS.stream()
        .flatMap(projection -> METHODS.stream().map(method -> new Strategy(projection, method)))
        .toList();
  }
}
