package dev.trefoil.lab.amdahl;

import dev.trefoil.internal.formulas.Formula;
import dev.trefoil.internal.formulas.Schedule;
import dev.trefoil.internal.formulas.Scheduler;
import dev.trefoil.internal.formulas.Step;

/**
 * Amdahl's law, and the bounds that follow from a formula alone. Those count as Alkhatib and
 * Aldalbahy do: every product takes one unit of time, and sums take none. An inversion counts as
 * one product.
 */
public final class Amdahl {
  private Amdahl() {}

  /**
   * Returns 1 / (s + (1 − s) / n), the speed-up when all but the fraction s divides evenly.
   *
   * @throws IllegalArgumentException unless s is from 0 to 1 and n is positive
   */
  public static double speedUp(double serialFraction, int multipliers) {
    if (!(serialFraction >= 0 && serialFraction <= 1) || multipliers < 1) {
      throw new IllegalArgumentException(
          "Amdahl's law takes a serial fraction from 0 to 1 and at least one multiplier.");
    }
    return 1 / (serialFraction + (1 - serialFraction) / multipliers);
  }

  /** Returns how many steps occupy a multiplier. */
  public static int products(Formula formula) {
    return formula.steps().size() - formula.count(Step.Kind.SUM);
  }

  /** Returns the length of the longest chain of products in which each needs the one before. */
  public static int longestChain(Formula formula) {
    int[] depth = new int[formula.slots()];
    int longest = 0;
    for (Step step : formula.steps()) {
      int before = step.operands().stream().mapToInt(v -> depth[v.slot()]).max().orElse(0);
      depth[step.target().slot()] = before + (step.kind() == Step.Kind.SUM ? 0 : 1);
      longest = Math.max(longest, depth[step.target().slot()]);
    }
    return longest;
  }

  /**
   * Returns the share of the products on the longest chain. No number of multipliers shortens it,
   * so its reciprocal is the limit of the speed-up.
   */
  public static double serialFraction(Formula formula) {
    return (double) longestChain(formula) / products(formula);
  }

  /**
   * Returns the speed-up of the formula's best packing for 1 to 8 multipliers: products over
   * levels. This is Amdahl's law applied to each level, since a product cannot be divided.
   */
  public static double bound(Formula formula, int multipliers) {
    return (double) products(formula) / Scheduler.pack(formula, multipliers).widths().size();
  }

  /**
   * Returns the bound of a schedule as it stands: products over turns, where a level takes one turn
   * for each {@code multipliers} products. So a level of five takes two turns on four multipliers.
   */
  public static double boundAsRun(Schedule schedule, int multipliers) {
    int turns = schedule.widths().stream().mapToInt(width -> (width - 1) / multipliers + 1).sum();
    return (double) products(schedule.formula()) / turns;
  }
}
