package dev.trefoil.internal.generator;

import dev.trefoil.internal.formulas.Formula;
import dev.trefoil.internal.formulas.Step;
import dev.trefoil.internal.formulas.Term;
import dev.trefoil.internal.formulas.Variable;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Compiles one formula for one multiplier, following the bounds of the limbs from stored inputs to
 * stored outputs. At first only the outputs are carried. Whenever a step could overflow, its widest
 * uncarried operand is carried too, and the compilation starts again.
 */
final class KernelCompiler<B> {
  private final LimbFormat<B> limbs;
  private final Routine routine;
  private final Coefficients.Plain plain;
  private final Formula formula;
  private final Registers registers;
  private final Set<Variable> carried;
  private final Map<Variable, B> bounds = new HashMap<>();
  private Code code = new Code();

  KernelCompiler(LimbFormat<B> limbs, Coefficients coefficients, Routine routine) {
    this.limbs = limbs;
    this.routine = routine;
    plain = coefficients.writeInto(routine.formula());
    formula = plain.formula();
    registers = new Registers(formula, routine);
    carried = new HashSet<>(formula.outputs());
    boolean done = false;
    while (!done) {
      done = attempt();
    }
    for (Variable output : formula.outputs()) {
      if (!limbs.isStored(operand(output).bounds())) {
        throw new OverflowException(
            output + " of " + formula.name() + " is too large to be stored");
      }
    }
  }

  private boolean attempt() {
    code = new Code();
    formula.inputs().forEach(input -> bounds.put(input, limbs.stored()));
    for (Step step : formula.steps()) {
      code.line("// " + step);
      try {
        bounds.put(step.target(), compile(step));
      } catch (OverflowException overflow) {
        carried.add(
            formula.steps().stream()
                .filter(earlier -> earlier instanceof Step.Sum)
                .map(Step::target)
                .filter(sum -> step.operands().contains(sum) && !carried.contains(sum))
                .max(Comparator.comparing(sum -> limbs.size(operand(sum).bounds())))
                .orElseThrow(() -> overflow));
        return false;
      }
    }
    return true;
  }

  private B compile(Step step) {
    String result = registers.of(step.target());
    if (step instanceof Step.Product product) {
      return limbs.product(code, result, operand(product.left()), operand(product.right()));
    } else if (step instanceof Step.Sum sum) {
      return limbs.sum(
          code,
          result,
          sum.terms().stream().map(Term::factor).toList(),
          sum.operands().stream().map(this::operand).toList(),
          carried.contains(step.target()));
    }
    throw new IllegalArgumentException(step + " inverts; pass the inverse in as an input");
  }

  private LimbFormat.Operand<B> operand(Variable variable) {
    return new LimbFormat.Operand<>(
        registers.of(variable), Objects.requireNonNull(bounds.get(variable)));
  }

  int cost() {
    return code.cost();
  }

  /** Adds the method, and the arrays that it needs, to a class. */
  void addTo(JavaClass type) {
    for (int i = 0; i < registers.temporaries(); i++) {
      type.field("private final " + limbs.type() + " temp" + i + " = " + limbs.zero());
    }
    Code opening = new Code();
    for (int i = 0; i < plain.constants().size(); i++) {
      String constant = type.constant(limbs.type(), limbs.constant(plain.constants().get(i)));
      opening.line(limbs.type() + " constant" + i + " = " + constant + ";");
    }
    type.method(
        "public void " + routine.method() + "(" + registers.parameters(limbs.type()) + ")",
        opening + code.compact());
  }
}
