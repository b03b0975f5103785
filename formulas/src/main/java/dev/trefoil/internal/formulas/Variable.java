package dev.trefoil.internal.formulas;

/**
 * A value in a formula: an input, or the result of exactly one step.
 *
 * @param name what the formula calls it
 * @param slot its place among the formula's values: first the inputs, then each step's result
 */
public record Variable(String name, int slot) {
  @Override
  public String toString() {
    return name;
  }
}
