package dev.trefoil.internal.generator;

import dev.trefoil.internal.formulas.Formula;
import dev.trefoil.internal.formulas.Step;
import dev.trefoil.internal.formulas.Term;
import dev.trefoil.internal.formulas.Variable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The numbers that {@code a} and {@code b} stand for in a curve's formulas. A small multiple of
 * them is part of a sum, as the notation says. Any other constant becomes an input, and a multiple
 * of it a product.
 */
record Coefficients(BigInteger p, BigInteger a, BigInteger b, int smallBits) {
  /** Counts multiples of five bits as small, which any limbs have room for. */
  Coefficients(BigInteger p, BigInteger a, BigInteger b) {
    this(p, a, b, 5);
  }

  /**
   * A formula whose terms are all small multiples of variables.
   *
   * @param constants the values of its last inputs
   */
  record Plain(Formula formula, List<BigInteger> constants) {}

  /** Returns a^i · b^j for a term, as near to 0 as it can be. */
  private BigInteger power(Term term) {
    BigInteger half = p.shiftRight(1);
    return a.pow(term.aPower()).multiply(b.pow(term.bPower())).add(half).mod(p).subtract(half);
  }

  private boolean isSmall(Term term) {
    return term.variable() != null && power(term).bitLength() <= smallBits;
  }

  /** Tells whether a formula's sums can be compiled as they stand, so that its schedule holds. */
  boolean areSmallIn(Formula formula) {
    return formula.steps().stream()
        .allMatch(
            step ->
                !(step instanceof Step.Sum sum) || sum.terms().stream().allMatch(this::isSmall));
  }

  /** Returns the whole number that multiplies a term's variable. */
  long of(Term term) {
    if (!isSmall(term)) {
      throw new IllegalArgumentException(term + " is no small multiple of a variable");
    }
    return Math.multiplyExact(term.factor(), power(term).longValueExact());
  }

  /** Writes the numbers into a formula. What is multiplied by 0 drops out. */
  Plain writeInto(Formula formula) {
    List<BigInteger> constants = new ArrayList<>();
    StringBuilder text = new StringBuilder();
    for (Step step : formula.steps()) {
      if (step instanceof Step.Sum sum) {
        text.append(step.target()).append(" = 0");
        sum.terms().forEach(term -> text.append(" + (").append(spell(term, constants)).append(')'));
      } else {
        text.append(step);
      }
      text.append('\n');
    }
    List<String> inputs = new ArrayList<>(names(formula.inputs()));
    IntStream.range(0, constants.size()).forEach(i -> inputs.add("CONSTANT" + i));
    return new Plain(
        Formula.parse(formula.name(), inputs, names(formula.outputs()), text.toString()),
        constants);
  }

  private String spell(Term term, List<BigInteger> constants) {
    if (isSmall(term)) {
      return of(term) + "*" + term.variable();
    }
    BigInteger constant = power(term).mod(p);
    if (!constants.contains(constant)) {
      constants.add(constant);
    }
    String multiple = term.factor() + "*CONSTANT" + constants.indexOf(constant);
    return term.variable() == null ? multiple : multiple + "*" + term.variable();
  }

  private static List<String> names(List<Variable> variables) {
    return variables.stream().map(Variable::name).toList();
  }
}
