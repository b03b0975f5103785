package dev.trefoil.internal.formulas;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** One field operation. Its {@code toString} is a line of the formula notation. */
public sealed interface Step {
  /** The three kinds of operation. */
  enum Kind {
    /** A {@link Product}. */
    PRODUCT,
    /** An {@link Inverse}. */
    INVERSE,
    /** A {@link Sum}. */
    SUM
  }

  /** Returns the variable that this step computes. */
  Variable target();

  /** Returns the variables that this step reads. */
  List<Variable> operands();

  /** Returns which kind of operation this is. */
  Kind kind();

  /**
   * A product, or a square.
   *
   * @param target the result
   * @param left one factor
   * @param right the other factor
   */
  record Product(Variable target, Variable left, Variable right) implements Step {
    /** Tells whether both factors are the same variable. */
    public boolean isSquare() {
      return left.equals(right);
    }

    @Override
    public List<Variable> operands() {
      return List.of(left, right);
    }

    @Override
    public Kind kind() {
      return Kind.PRODUCT;
    }

    @Override
    public String toString() {
      return target + " = " + left + (isSquare() ? "^2" : "*" + right);
    }
  }

  /**
   * A modular inverse.
   *
   * @param target the result
   * @param operand the value to invert
   */
  record Inverse(Variable target, Variable operand) implements Step {
    @Override
    public List<Variable> operands() {
      return List.of(operand);
    }

    @Override
    public Kind kind() {
      return Kind.INVERSE;
    }

    @Override
    public String toString() {
      return target + " = 1/" + operand;
    }
  }

  /**
   * A sum of constant multiples.
   *
   * @param target the result
   * @param terms what is added; none for zero
   */
  record Sum(Variable target, List<Term> terms) implements Step {
    /** Copies the terms. */
    public Sum {
      terms = List.copyOf(terms);
    }

    @Override
    public List<Variable> operands() {
      List<Variable> operands = new ArrayList<>();
      for (Term term : terms) {
        if (term.variable() != null) {
          operands.add(term.variable());
        }
      }
      return List.copyOf(operands);
    }

    @Override
    public Kind kind() {
      return Kind.SUM;
    }

    @Override
    public String toString() {
      String sum = terms.stream().map(Term::toString).collect(Collectors.joining(" + "));
      return target + " = " + (sum.isEmpty() ? "0" : sum.replace("+ -", "- "));
    }
  }
}
