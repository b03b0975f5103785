package dev.trefoil.lab.amdahl;

import dev.trefoil.internal.formulas.Step;

/**
 * What the parts of one point operation take on one thread, in any one unit of time.
 *
 * @param product one product, with its reduction
 * @param inverse one inversion
 * @param sum one sum
 * @param rest all else in the operation, such as gathering inputs and building the result
 */
public record StepCosts(double product, double inverse, double sum, double rest) {
  /** Returns what one step takes. */
  public double of(Step step) {
    return switch (step.kind()) {
      case PRODUCT -> product;
      case INVERSE -> inverse;
      case SUM -> sum;
    };
  }
}
