package dev.trefoil.internal.formulas;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Lowers expressions to steps. Sums stay symbolic until a product or a name needs their value. */
final class FormulaBuilder {
  private static final int MAX_STEPS = 1_000;
  private static final int MAX_TERMS = 100;
  private static final int MAX_DEGREE = 64;
  private static final int CONSTANT = -1;

  /** a^aPower · b^bPower · (the value of a node, or 1 for {@link #CONSTANT}). */
  record Monomial(int aPower, int bPower, int node) {}

  /** A sum of whole multiples of monomials. */
  record Linear(Map<Monomial, Long> terms) {
    static Linear constant(long value) {
      return new Linear(value == 0 ? Map.of() : Map.of(new Monomial(0, 0, CONSTANT), value));
    }

    static Linear of(int aPower, int bPower, int node) {
      return new Linear(Map.of(new Monomial(aPower, bPower, node), 1L));
    }

    Linear plus(Linear other) {
      Map<Monomial, Long> sum = new LinkedHashMap<>(terms);
      other.terms.forEach((monomial, factor) -> sum.merge(monomial, factor, Math::addExact));
      sum.values().removeIf(factor -> factor == 0);
      if (sum.size() > MAX_TERMS) {
        throw new IllegalArgumentException("a sum has more than " + MAX_TERMS + " terms");
      }
      return new Linear(sum);
    }

    Linear negated() {
      return times(constant(-1));
    }

    /** Multiplies out; one side must be constant. */
    Linear times(Linear other) {
      Linear product = constant(0);
      for (Map.Entry<Monomial, Long> left : terms.entrySet()) {
        for (Map.Entry<Monomial, Long> right : other.terms.entrySet()) {
          Monomial l = left.getKey();
          Monomial r = right.getKey();
          Monomial both =
              new Monomial(l.aPower + r.aPower, l.bPower + r.bPower, Math.max(l.node, r.node));
          if (both.aPower + both.bPower > MAX_DEGREE) {
            throw new IllegalArgumentException("a power of a or b is above " + MAX_DEGREE);
          }
          long factor = Math.multiplyExact(left.getValue(), right.getValue());
          product = product.plus(new Linear(Map.of(both, factor)));
        }
      }
      return product;
    }

    boolean isConstant() {
      return terms.keySet().stream().allMatch(monomial -> monomial.node == CONSTANT);
    }
  }

  /** An operation on earlier nodes. Equal nodes compute equal values. */
  private record Node(Step.Kind kind, List<Integer> operands, Linear sum) {}

  /** A value as a constant times one node. */
  private record Scaled(Linear constant, int node) {}

  private final int inputCount;
  private final List<Node> nodes = new ArrayList<>();
  private final List<String> names = new ArrayList<>();
  private final Map<Node, Integer> known = new HashMap<>();
  private final Map<String, Linear> scope = new HashMap<>();
  private String target = "";
  private int firstOfLine;

  FormulaBuilder(List<String> inputs) {
    inputCount = inputs.size();
    scope.put("a", Linear.of(1, 0, CONSTANT));
    scope.put("b", Linear.of(0, 1, CONSTANT));
    for (String input : inputs) {
      scope.put(input, Linear.of(0, 0, names.size()));
      names.add(input);
    }
  }

  /** Starts the line that defines {@code name}. */
  void begin(String name) {
    if (scope.containsKey(name)) {
      throw new IllegalArgumentException(name + " already has a value; choose a new name");
    }
    target = name;
    firstOfLine = names.size();
  }

  /** Ends the line. A constant costs no step, unless it is an output. */
  void define(Linear value, boolean isOutput) {
    if (value.isConstant() && !isOutput) {
      scope.put(target, value);
      return;
    }
    int node = nodeOf(value);
    if (node < firstOfLine && isOutput) {
      node = append(sumOf(Linear.of(0, 0, node)));
    }
    if (node >= firstOfLine) {
      names.set(node, target);
    }
    scope.put(target, Linear.of(0, 0, node));
  }

  Linear lookUp(String name) {
    Linear value = scope.get(name);
    if (value == null) {
      throw new IllegalArgumentException(
          name + " has no value yet; the inputs are " + names.subList(0, inputCount));
    }
    return value;
  }

  Linear multiply(Linear left, Linear right) {
    if (left.isConstant() || right.isConstant()) {
      return left.times(right);
    }
    Scaled l = scaled(left);
    Scaled r = scaled(right);
    int product = intern(new Node(Step.Kind.PRODUCT, List.of(l.node, r.node), Linear.constant(0)));
    return l.constant.times(r.constant).times(Linear.of(0, 0, product));
  }

  Linear invert(Linear value) {
    Node inverse = new Node(Step.Kind.INVERSE, List.of(nodeOf(value)), Linear.constant(0));
    return Linear.of(0, 0, intern(inverse));
  }

  private Scaled scaled(Linear value) {
    if (value.terms.size() > 1) {
      return new Scaled(Linear.constant(1), nodeOf(value));
    }
    Map.Entry<Monomial, Long> term = value.terms.entrySet().iterator().next();
    Monomial monomial = term.getKey();
    Linear powers = Linear.of(monomial.aPower, monomial.bPower, CONSTANT);
    return new Scaled(powers.times(Linear.constant(term.getValue())), monomial.node);
  }

  private int nodeOf(Linear value) {
    Node sum = sumOf(value);
    boolean plain = sum.operands.size() == 1 && value.equals(Linear.of(0, 0, sum.operands.get(0)));
    return plain ? sum.operands.get(0) : intern(sum);
  }

  private static Node sumOf(Linear value) {
    List<Integer> operands =
        value.terms.keySet().stream().map(Monomial::node).filter(n -> n != CONSTANT).toList();
    return new Node(Step.Kind.SUM, operands, value);
  }

  private int intern(Node node) {
    return known.computeIfAbsent(node, this::append);
  }

  private int append(Node node) {
    if (nodes.size() == MAX_STEPS) {
      throw new IllegalArgumentException("the formula has more than " + MAX_STEPS + " operations");
    }
    nodes.add(node);
    names.add(target + "_" + (names.size() - firstOfLine + 1));
    return names.size() - 1;
  }

  /** Keeps the nodes that the outputs need, and numbers them afresh. */
  Formula build(String name, List<String> outputNames) {
    List<Integer> outputs = new ArrayList<>();
    for (String output : outputNames) {
      if (!scope.containsKey(output)) {
        throw new IllegalArgumentException(
            "The formula must define " + String.join(", ", outputNames) + "; add " + output + ".");
      }
      outputs.add(nodeOf(lookUp(output)));
    }
    Set<Integer> needed = new HashSet<>(outputs);
    for (int i = names.size() - 1; i >= inputCount; i--) {
      if (needed.contains(i)) {
        needed.addAll(nodes.get(i - inputCount).operands);
      }
    }
    Variable[] variables = new Variable[names.size()];
    List<Variable> inputs = new ArrayList<>();
    List<Step> steps = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      variables[i] = new Variable(uniqueName(i), inputs.size() + steps.size());
      if (i < inputCount) {
        inputs.add(variables[i]);
      } else if (needed.contains(i)) {
        steps.add(step(variables[i], nodes.get(i - inputCount), variables));
      }
    }
    return new Formula(name, inputs, outputs.stream().map(i -> variables[i]).toList(), steps);
  }

  /** A made-up name gives way to the same name written by the user. */
  private String uniqueName(int node) {
    String name = names.get(node);
    while (scope.containsKey(name) && !lookUp(name).equals(Linear.of(0, 0, node))) {
      name += "_";
    }
    return name;
  }

  private static Step step(Variable target, Node node, Variable[] variables) {
    List<Variable> operands = node.operands.stream().map(i -> variables[i]).toList();
    return switch (node.kind) {
      case PRODUCT -> new Step.Product(target, operands.get(0), operands.get(1));
      case INVERSE -> new Step.Inverse(target, operands.get(0));
      case SUM -> {
        List<Term> terms = new ArrayList<>();
        node.sum.terms.forEach(
            (m, factor) ->
                terms.add(
                    new Term(
                        factor,
                        m.aPower,
                        m.bPower,
                        m.node == CONSTANT ? null : variables[m.node])));
        yield new Step.Sum(target, terms);
      }
    };
  }
}
