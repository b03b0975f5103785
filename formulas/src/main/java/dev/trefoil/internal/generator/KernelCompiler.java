package dev.trefoil.internal.generator;

import dev.trefoil.internal.formulas.Formula;
import dev.trefoil.internal.formulas.Kernel;
import dev.trefoil.internal.formulas.Step;
import dev.trefoil.internal.formulas.Term;
import dev.trefoil.internal.formulas.Variable;
import dev.trefoil.internal.generator.Code.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Compiles one kernel, following every limb's range from stored inputs to stored outputs. At first
 * only the outputs are carried. Whenever a step could overflow, its widest uncarried operand is
 * carried too, and the compilation starts again.
 */
final class KernelCompiler {
  private final LimbLayout layout;
  private final Kernel kernel;
  private final Formula formula;
  private final Registers registers;
  private final Set<Variable> carried;
  private final Map<Variable, List<Interval>> ranges = new HashMap<>();
  private Code code = new Code();
  private int productCost;

  KernelCompiler(LimbLayout layout, Kernel kernel, Kernel.Shape shape) {
    this.layout = layout;
    this.kernel = kernel;
    formula = kernel.formula(shape);
    registers = new Registers(formula, kernel.destinations());
    carried = new HashSet<>(formula.outputs());
    boolean done = false;
    while (!done) {
      done = attempt();
    }
    for (Variable output : formula.outputs()) {
      if (!layout.isStored(range(output))) {
        throw new OverflowException(output + " of " + kernel + " is too large to be stored");
      }
    }
  }

  private boolean attempt() {
    code = new Code();
    productCost = 0;
    formula.inputs().forEach(input -> ranges.put(input, layout.stored()));
    for (Step step : formula.steps()) {
      code.line("// " + step);
      try {
        ranges.put(
            step.target(), step instanceof Step.Product p ? product(p) : sum((Step.Sum) step));
      } catch (OverflowException overflow) {
        carried.add(
            formula.steps().stream()
                .filter(earlier -> earlier instanceof Step.Sum)
                .map(Step::target)
                .filter(sum -> step.operands().contains(sum) && !carried.contains(sum))
                .max(Comparator.comparing(sum -> range(sum).get(0).magnitude()))
                .orElseThrow(() -> overflow));
        return false;
      }
    }
    return true;
  }

  /** Calls the shared method, after proving its body, which no range changes, for this call. */
  private List<Interval> product(Step.Product step) {
    Code proof = new Code();
    FieldCode field = new FieldCode(layout, proof);
    List<Value> left = proof.load("a", range(step.left()));
    String arguments = registers.of(step.target()) + ", " + registers.of(step.left());
    List<Value> result;
    if (step.isSquare()) {
      result = field.square(left);
      code.line("square(" + arguments + ");");
    } else {
      result = field.multiply(left, proof.load("b", range(step.right())));
      code.line("multiply(" + arguments + ", " + registers.of(step.right()) + ");");
    }
    productCost += proof.cost();
    return result.stream().map(Value::range).toList();
  }

  private List<Interval> sum(Step.Sum step) {
    List<BigInteger> factors = new ArrayList<>();
    List<List<Value>> elements = new ArrayList<>();
    for (Term term : step.terms()) {
      Variable variable = Objects.requireNonNull(term.variable());
      factors.add(BigInteger.valueOf(term.factor()));
      elements.add(code.load(registers.of(variable), range(variable)));
    }
    FieldCode field = new FieldCode(layout, code);
    List<Value> sum = field.sum(factors, elements);
    return code.store(
        registers.of(step.target()), carried.contains(step.target()) ? field.normalize(sum) : sum);
  }

  private List<Interval> range(Variable variable) {
    return Objects.requireNonNull(ranges.get(variable));
  }

  int cost() {
    return code.cost() + productCost;
  }

  int temporaries() {
    return registers.temporaries();
  }

  String method() {
    return JavaText.override(
        "void " + kernel.method() + "(" + registers.parameters("long[]") + ")", code.toString());
  }
}
