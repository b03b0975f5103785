package dev.trefoil.internal.generator;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/**
 * Straight-line Vector API code on doubles, with a proof that nothing is rounded by accident. Every
 * value is a whole multiple of a known power of two, its unit. A double holds it exactly while it
 * is at most 2^53 units, and while neither end of that range is subnormal or infinite. Anything
 * else raises an {@link OverflowException}.
 *
 * <p>HotSpot keeps vectors in registers only within methods of moderate size. So the code is cut
 * into passes, at marks that its writer sets, and values cross a cut through a scratch array.
 */
final class LaneCode {
  static final int PRECISION = 53;

  /**
   * The size of a pass, where a load or a store counts {@link #MOVE_COST}. Near 400, C1 runs out of
   * registers, which can keep a method from ever reaching C2; near 500, C2 stops inlining.
   */
  static final int MAX_PASS = 330;

  static final int MOVE_COST = 3;

  private enum Op {
    LOAD,
    CONSTANT,
    ADD,
    SUB,
    MUL,
    FMA,
    STORE
  }

  /** One vector. */
  static final class Lane {
    final int unit;

    /** Its greatest size, in units. */
    final double bound;

    private final Op op;
    private final Lane[] inputs;

    /** The cycle in which it is ready, if nothing waits but for its inputs. */
    private final int ready;

    private String array = "";
    private int limb;
    private double constant;

    private Lane(Op op, int unit, double bound, Lane... inputs) {
      if (bound > 0x1p53) {
        throw new OverflowException("a lane needs more than 53 bits");
      } else if (unit < Double.MIN_EXPONENT || unit + PRECISION > Double.MAX_EXPONENT) {
        throw new OverflowException("a lane could be subnormal or infinite");
      }
      this.op = op;
      this.unit = unit;
      this.bound = bound;
      this.inputs = inputs;
      int start = 0;
      for (Lane input : inputs) {
        start = Math.max(start, input.ready);
      }
      ready = inputs.length == 0 ? 0 : start + (op == Op.FMA || op == Op.MUL ? 4 : 3);
    }
  }

  /** The steps between two marks. */
  private final List<List<Lane>> segments = new ArrayList<>(List.of(new ArrayList<>()));

  private final Set<Lane> fences = new HashSet<>();
  private int operations;
  private int latency;

  /** Rounds a computed bound upwards, so that the proof's own arithmetic cannot weaken it. */
  static double up(double bound) {
    return Math.nextUp(bound);
  }

  static double sizeOfProduct(Lane x, Lane y) {
    return up(x.bound * y.bound);
  }

  Lane load(String array, int limb, int unit, double bound) {
    Lane lane = new Lane(Op.LOAD, unit, bound);
    lane.array = array;
    lane.limb = limb;
    return lane;
  }

  /** Returns the constant units · 2^unit. */
  Lane constant(double units, int unit) {
    Lane lane = new Lane(Op.CONSTANT, unit, Math.abs(units));
    lane.constant = Math.scalb(units, unit);
    return lane;
  }

  private Lane step(Op op, int unit, double bound, Lane... inputs) {
    Lane lane = new Lane(op, unit, bound, inputs);
    segments.get(segments.size() - 1).add(lane);
    operations++;
    latency = Math.max(latency, lane.ready);
    return lane;
  }

  private static int sameUnit(int unit, Lane lane) {
    if (lane.unit != unit) {
      throw new IllegalStateException("the terms of a sum have different units");
    }
    return unit;
  }

  Lane add(Lane x, Lane y) {
    return step(Op.ADD, sameUnit(x.unit, y), up(x.bound + y.bound), x, y);
  }

  Lane multiply(Lane x, Lane y) {
    return step(Op.MUL, x.unit + y.unit, sizeOfProduct(x, y), x, y);
  }

  Lane addProduct(Lane sum, Lane x, Lane y) {
    return step(
        Op.FMA, sameUnit(x.unit + y.unit, sum), up(sum.bound + sizeOfProduct(x, y)), x, y, sum);
  }

  /** Returns x + y, whose unit and bound the caller has proved, because it rounds or cancels. */
  Lane provenAdd(Lane x, Lane y, int unit, double bound) {
    return step(Op.ADD, unit, bound, x, y);
  }

  /** Returns x − y, likewise. */
  Lane provenSubtract(Lane x, Lane y, int unit, double bound) {
    return step(Op.SUB, unit, bound, x, y);
  }

  /** Returns x · y + z, likewise. */
  Lane provenFma(Lane x, Lane y, Lane z, int unit, double bound) {
    return step(Op.FMA, unit, bound, x, y, z);
  }

  void store(String array, int limb, Lane value) {
    Lane store = step(Op.STORE, value.unit, 0, value);
    store.array = array;
    store.limb = limb;
  }

  /**
   * Stores a value even if nothing needs that. C2 moves no load above a store, and would otherwise
   * start everything at once and run out of registers.
   */
  void fence(Lane value) {
    fences.add(value);
  }

  /** Says that a pass may end here. */
  void mark() {
    segments.add(new ArrayList<>());
  }

  /** Returns a rough time: the processor overlaps operations, but only near each other. */
  int cost() {
    return operations + latency;
  }

  private List<List<Lane>> passes() {
    // The least limit that needs no more passes makes them about equal.
    int limit = MAX_PASS;
    while (limit > MAX_PASS / 2 && passes(limit - 10).size() == passes(limit).size()) {
      limit -= 10;
    }
    return passes(limit);
  }

  private List<List<Lane>> passes(int limit) {
    List<List<Lane>> passes = new ArrayList<>();
    List<Lane> pass = new ArrayList<>();
    for (List<Lane> segment : segments) {
      List<Lane> longer = new ArrayList<>(pass);
      longer.addAll(segment);
      if (!pass.isEmpty() && size(longer) > limit) {
        passes.add(pass);
        longer = segment;
      }
      pass = longer;
    }
    passes.add(pass);
    return passes;
  }

  private int size(List<Lane> pass) {
    Set<Lane> inputs = new HashSet<>();
    pass.forEach(step -> inputs.addAll(List.of(step.inputs)));
    long stores =
        pass.stream().filter(step -> fences.contains(step) || !inputs.contains(step)).count();
    pass.forEach(inputs::remove);
    return pass.size() + MOVE_COST * (inputs.size() + (int) stores);
  }

  /** Adds a method for each pass, and returns the statements that call them. */
  String addTo(VectorMethods vectors, String name) {
    List<List<Lane>> passes = passes();
    if (passes.stream().anyMatch(pass -> size(pass) > MAX_PASS)) {
      throw new IllegalStateException(
          name + " has a pass that HotSpot may not compile; mark it more often");
    }
    Map<Lane, Integer> lastPass = new HashMap<>();
    for (int i = 0; i < passes.size(); i++) {
      for (Lane step : passes.get(i)) {
        for (Lane input : step.inputs) {
          lastPass.put(input, i);
        }
      }
    }
    Map<Lane, Integer> slots = new HashMap<>();
    Code calls = new Code();
    for (int i = 0; i < passes.size(); i++) {
      Code body = new Code();
      Map<Lane, String> names = new HashMap<>();
      Set<String> arrays = new TreeSet<>();
      for (Lane step : passes.get(i)) {
        for (Lane input : step.inputs) {
          if (!names.containsKey(input)) {
            names.put(input, body.letVector(fetch(input, slots, arrays, vectors)));
          }
        }
        List<String> in = Arrays.stream(step.inputs).map(names::get).toList();
        if (step.op == Op.STORE) {
          arrays.add(step.array);
          body.line(VectorMethods.store(in.get(0), step.array, step.limb));
          continue;
        }
        String result =
            body.letVector(
                "%s.%s(%s)"
                    .formatted(
                        in.get(0),
                        step.op.name().toLowerCase(Locale.ROOT),
                        String.join(", ", in.subList(1, in.size()))));
        names.put(step, result);
        boolean crosses = lastPass.getOrDefault(step, 0) > i;
        if (crosses) {
          slots.put(step, slots.size() + 1);
        }
        if (crosses || fences.contains(step)) {
          arrays.add("scratch");
          body.line(VectorMethods.store(result, "scratch", slots.getOrDefault(step, 0)));
        }
      }
      calls.line(vectors.call(name, List.copyOf(arrays), body.compact()) + ";");
    }
    scratchVectors = slots.size() + 1;
    return calls.toString();
  }

  private int scratchVectors;

  /** Returns how many vectors the scratch array needs, once the methods are added. */
  int scratchVectors() {
    return scratchVectors;
  }

  private static String fetch(
      Lane lane, Map<Lane, Integer> slots, Set<String> arrays, VectorMethods vectors) {
    if (lane.op == Op.CONSTANT) {
      return vectors.constant(lane.constant, lane.constant, lane.constant, lane.constant);
    }
    String array = lane.op == Op.LOAD ? lane.array : "scratch";
    arrays.add(array);
    return VectorMethods.load(
        array, lane.op == Op.LOAD ? lane.limb : Objects.requireNonNull(slots.get(lane)));
  }
}
