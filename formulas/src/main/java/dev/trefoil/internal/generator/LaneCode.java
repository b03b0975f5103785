package dev.trefoil.internal.generator;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Straight-line Vector API code on doubles that hold whole numbers. Every value has a proven range,
 * and one that a double may not hold exactly raises an {@link OverflowException}.
 *
 * <p>HotSpot keeps vectors in registers only within methods of moderate size. So the code is cut
 * into passes, each a loop over the lanes, and values cross a cut through a scratch array.
 */
final class LaneCode {
  /** The number of lanes in an element; a multiple of every processor's vector length. */
  static final int LANES = 16;

  private static final int MAX_PASS = 150;
  private static final Interval EXACT = Interval.within(Interval.power(53));
  private static final double ROUNDER = 0x1.8p52;

  /**
   * One vector.
   *
   * @param text how to compute it, with %s for each input
   * @param pass where it is computed; −1 for a load or a constant, which is repeated where needed
   */
  record Node(int id, String text, List<Node> inputs, Interval range, int pass) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Node node && node.id == id;
    }

    @Override
    public int hashCode() {
      return id;
    }

    @Override
    public String toString() {
      return "v" + id;
    }
  }

  private final List<Node> steps = new ArrayList<>();
  private final Map<String, Node> leaves = new HashMap<>();
  private int nodes;
  private int pass;
  private int passStart;
  private int slots;

  private static String read(String array, int limb) {
    return "DoubleVector.fromArray(S, " + array + ", i + " + limb * LANES + ")";
  }

  private static String write(String array, int limb) {
    return "%s.intoArray(" + array + ", i + " + limb * LANES + ")";
  }

  private Node leaf(String text, Interval range) {
    return leaves.computeIfAbsent(text, key -> new Node(nodes++, key, List.of(), range, -1));
  }

  List<Node> load(String array, List<Interval> ranges) {
    List<Node> limbs = new ArrayList<>();
    ranges.forEach(range -> limbs.add(leaf(read(array, limbs.size()), range)));
    return limbs;
  }

  private Node constant(double value, Interval range) {
    return leaf("DoubleVector.broadcast(S, " + Double.toHexString(value) + ")", range);
  }

  Node constant(BigInteger value) {
    return constant(value.doubleValue(), Interval.exactly(value));
  }

  private Node step(String text, Interval range, Node... inputs) {
    if (!EXACT.contains(range)) {
      throw new OverflowException("a lane needs " + range.magnitude().bitLength() + " bits");
    }
    if (steps.size() - passStart >= MAX_PASS) {
      cut();
    }
    Node node = new Node(nodes++, text, List.of(inputs), range, pass);
    steps.add(node);
    return node;
  }

  /** Starts a new pass. */
  void cut() {
    pass += steps.size() > passStart ? 1 : 0;
    passStart = steps.size();
  }

  Node multiply(Node x, Node y) {
    return step("%s.mul(%s)", x.range.times(y.range), x, y);
  }

  /** Returns sum + x · y. */
  Node addProduct(Node sum, Node x, Node y) {
    return addProduct(sum, x, y, sum.range.plus(x.range.times(y.range)));
  }

  /** The same, with a range that the caller knows because the terms cancel. */
  Node addProduct(Node sum, Node x, Node y, Interval range) {
    return step("%s.fma(%s, %s)", range, x, y, sum);
  }

  Node addMultiple(Node sum, BigInteger factor, Node x) {
    if (!factor.abs().equals(BigInteger.ONE)) {
      return factor.signum() == 0 ? sum : addProduct(sum, x, constant(factor));
    }
    String text = factor.signum() > 0 ? "%s.add(%s)" : "%s.sub(%s)";
    return step(text, sum.range.plus(x.range.times(factor)), sum, x);
  }

  /** Returns x / divisor, rounded to nearest but for the error of the divisor's reciprocal. */
  Node quotient(Node x, double divisor) {
    double bound = Math.ceil(x.range.magnitude().doubleValue() / divisor) + 1;
    if (bound >= 0x1p50) {
      throw new OverflowException("a quotient is too large to round");
    }
    Node rounder = constant(ROUNDER, Interval.ZERO);
    Node shifted = step("%s.fma(%s, %s)", EXACT, x, constant(1 / divisor, Interval.ZERO), rounder);
    return step("%s.sub(%s)", Interval.within(BigInteger.valueOf((long) bound)), shifted, rounder);
  }

  /** Stores come last, so a result may overwrite an operand. */
  void store(String array, List<Node> limbs) {
    for (int i = 0; i < limbs.size(); i++) {
      steps.add(new Node(-1, write(array, i), List.of(limbs.get(i)), Interval.ZERO, pass));
    }
  }

  int cost() {
    return steps.size();
  }

  /** Returns the length of the scratch array that {@link #passes} needs. */
  int scratchLength() {
    return slots * LANES;
  }

  /** Returns the body of each pass. */
  List<String> passes() {
    Map<Node, Integer> lastPass = new HashMap<>();
    steps.forEach(step -> step.inputs.forEach(input -> lastPass.put(input, step.pass)));
    Map<Node, Integer> slotOf = new HashMap<>();
    Deque<Integer> free = new ArrayDeque<>();
    List<String> bodies = new ArrayList<>();
    for (int current = 0; current <= pass; current++) {
      Code body = new Code();
      Set<Node> present = new HashSet<>();
      for (Node step : steps) {
        if (step.pass != current) {
          continue;
        }
        for (Node input : step.inputs) {
          if (input.pass < 0 && present.add(input)) {
            body.line("  DoubleVector " + input + " = " + input.text + ";");
          } else if (input.pass >= 0 && input.pass < current && present.add(input)) {
            int slot = Objects.requireNonNull(slotOf.get(input));
            body.line("  DoubleVector " + input + " = " + read("scratch", slot) + ";");
            if (lastPass.getOrDefault(input, 0) == current) {
              free.push(slot);
            }
          }
        }
        String computed = step.text.formatted(step.inputs.toArray());
        body.line("  " + (step.id < 0 ? "" : "DoubleVector " + step + " = ") + computed + ";");
        if (lastPass.getOrDefault(step, 0) > current) {
          int slot = free.isEmpty() ? slots++ : free.pop();
          slotOf.put(step, slot);
          body.line("  " + write("scratch", slot).formatted(step) + ";");
        }
      }
      bodies.add(overLanes(body.toString()));
    }
    return bodies;
  }

  static String overLanes(String body) {
    return "    for (int i = 0; i < " + LANES + "; i += STEP) {\n" + body + "    }\n";
  }
}
