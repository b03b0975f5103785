package dev.trefoil.internal.formulas;

import java.util.List;
import java.util.stream.Collectors;

/** A straight-line program over a prime field. Immutable. */
public final class Formula {
  private final String name;
  private final List<Variable> inputs;
  private final List<Variable> outputs;
  private final List<Step> steps;

  Formula(String name, List<Variable> inputs, List<Variable> outputs, List<Step> steps) {
    this.name = name;
    this.inputs = List.copyOf(inputs);
    this.outputs = List.copyOf(outputs);
    this.steps = List.copyOf(steps);
  }

  /**
   * Reads a formula. Each line is {@code name = expression}, with {@code + - * / ^}, brackets,
   * whole numbers, the inputs, earlier names, and the curve's coefficients {@code a} and {@code b}.
   * A {@code #} starts a comment. Expressions are broken into single operations, an operation that
   * appears twice is done once, and those that no output needs are dropped.
   *
   * <p>The limits are 65,536 characters, 1,000 operations, 64 nested brackets and exponents of 64.
   *
   * @throws IllegalArgumentException naming the line and the fault
   */
  public static Formula parse(String name, List<String> inputs, List<String> outputs, String text) {
    return new FormulaParser(inputs).parse(name, outputs, text);
  }

  /** Returns a short description, such as "3DIK Jacobian doubling". */
  public String name() {
    return name;
  }

  /** Returns the inputs, which hold the first slots. */
  public List<Variable> inputs() {
    return inputs;
  }

  /** Returns the outputs. */
  public List<Variable> outputs() {
    return outputs;
  }

  /** Returns the operations, in an order in which they can run. */
  public List<Step> steps() {
    return steps;
  }

  /** Returns the number of values: one for each input and each step. */
  public int slots() {
    return inputs.size() + steps.size();
  }

  /** Counts the steps of one kind. */
  public int count(Step.Kind kind) {
    return (int) steps.stream().filter(step -> step.kind() == kind).count();
  }

  /** Returns one line for each step, which {@link #parse} reads back. */
  @Override
  public String toString() {
    return steps.stream().map(step -> step + "\n").collect(Collectors.joining());
  }
}
