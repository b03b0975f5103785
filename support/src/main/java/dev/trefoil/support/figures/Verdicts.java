package dev.trefoil.support.figures;

import java.util.List;

/** Judges a paper's claims. One holds or fails only where the error bars do not overlap. */
public final class Verdicts {
  /** A page shows this in green. */
  public static final String HOLDS = "holds";

  /** A page shows this in red. */
  public static final String FAILS = "fails";

  /** The error bars overlap, or there are none. */
  public static final String UNDECIDED = "undecided";

  private Verdicts() {}

  /** Judges the claim that the first quantity is less than the second. */
  public static String less(Estimate first, Estimate second) {
    if (Double.isNaN(first.error() + second.error())) {
      return UNDECIDED;
    }
    if (first.high() < second.low()) {
      return HOLDS;
    }
    return first.low() > second.high() ? FAILS : UNDECIDED;
  }

  /** Judges the claim that a quantity exceeds a figure. */
  public static String above(Estimate measured, double figure) {
    return less(Estimate.exact(figure), measured);
  }

  /** Judges claims that are made together. */
  public static String all(List<String> verdicts) {
    if (verdicts.contains(FAILS)) {
      return FAILS;
    }
    return verdicts.contains(UNDECIDED) ? UNDECIDED : HOLDS;
  }
}
