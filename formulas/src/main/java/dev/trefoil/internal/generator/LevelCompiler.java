package dev.trefoil.internal.generator;

import dev.trefoil.internal.formulas.Variable;
import dev.trefoil.internal.generator.LaneSum.Source;
import dev.trefoil.internal.generator.LinkLevels.Placed;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Compiles scheduled formulas for four multipliers. Each level becomes two calls: one gathers the
 * left and right factors of its products into lanes, and one multiplies them. A side is carried in
 * between if a product would otherwise exceed the field's capacity.
 */
final class LevelCompiler {
  private static final int LANES = VectorMethods.LANES;
  private static final List<String> SIDES = List.of("left", "right");

  /** What a vector of each limb costs to load and add, in operations. */
  private static final int LOAD_COST = 8;

  /** A link that runs so often is worth code that is larger but faster. */
  private static final int OFTEN = 10;

  private static final int SHUFFLES = 1_000;

  /** The factors of one level, and which of them must be carried. */
  private record Gathered(List<LaneSum> sums, List<String> carried) {}

  private final LaneLimbs limbs;
  private final Map<String, LinkLevels> links = new LinkedHashMap<>();
  private final Function<BigInteger, String> constants;

  /** {@code constants} names the array that holds a constant in every lane. */
  private LevelCompiler(
      LaneLimbs limbs,
      Coefficients coefficients,
      List<Link> chain,
      Function<BigInteger, String> constants) {
    this.limbs = limbs;
    this.constants = constants;
    // Links that never meet can keep their products in the same arrays.
    boolean apart = chain.stream().allMatch(link -> link.after().equals(List.of(Link.START)));
    int registers = 0;
    for (Link link : chain) {
      LinkLevels levels = new LinkLevels(link, coefficients, registers);
      links.put(link.method(), levels);
      registers += apart ? 0 : levels.levels.size();
    }
  }

  /** Returns about how long the links take, or throws if they do not fit the field. */
  static int cost(LaneLimbs limbs, Coefficients coefficients, List<Link> chain) {
    LevelCompiler compiler = new LevelCompiler(limbs, coefficients, chain, BigInteger::toString);
    return compiler.links.values().stream().mapToInt(compiler::cost).sum();
  }

  /** Adds a method for each link to a class, and {@code finish}. */
  static void addTo(JavaClass type, LaneLimbs limbs, Coefficients coefficients, List<Link> chain) {
    LevelCompiler compiler =
        new LevelCompiler(
            limbs,
            coefficients,
            chain,
            value -> type.constant(limbs.type(), limbs.constant(value)));
    compiler.links.values().forEach(compiler::arrange);
    compiler.links.values().forEach(link -> compiler.addLink(type, link));
    compiler.addFinish(type);
  }

  private int cost(LinkLevels link) {
    int cost = 0;
    for (String before : link.link.after()) {
      int own = 0;
      for (int level = 0; level < link.levels.size(); level++) {
        Gathered gathered = gather(link, level, before);
        own +=
            limbs.productCost(link.squaresOnly(level))
                + limbs.carryCost() * gathered.carried.size();
        own += LOAD_COST * gathered.sums.stream().mapToInt(LaneSum::cost).sum();
      }
      cost += own * runs(link, before);
    }
    return cost;
  }

  /** A link that can follow other links seldom comes first. */
  private static int runs(LinkLevels link, String before) {
    List<String> after = link.link.after();
    return after.size() == 1
        ? link.link.runs()
        : before.equals(after.get(0)) ? 1 : link.link.runs() / (after.size() - 1);
  }

  /**
   * Moves products between lanes and sides, at random but always alike, keeping what is no worse.
   */
  private void arrange(LinkLevels link) {
    List<LinkLevels> affected =
        links.values().stream()
            .filter(other -> other.equals(link) || other.link.after().contains(link.link.method()))
            .toList();
    List<Runnable> moves = link.moves();
    Random random = new Random(0);
    int least = affected.stream().mapToInt(this::cost).sum();
    for (int i = 0; i < (link.link.runs() < OFTEN ? SHUFFLES / 10 : SHUFFLES); i++) {
      Runnable move = moves.get(random.nextInt(moves.size()));
      move.run();
      int cost = affected.stream().mapToInt(this::cost).sum();
      if (cost <= least) {
        least = cost;
      } else {
        move.run();
      }
    }
  }

  private Gathered gather(LinkLevels link, int level, String before) {
    int sides = link.squaresOnly(level) ? 1 : 2;
    List<LaneSum> sums = SIDES.stream().limit(sides).map(LaneSum::new).toList();
    List<long[]> magnitudes = new ArrayList<>();
    for (int bit = 0; bit < 2; bit++) {
      for (Placed placed : link.levels.get(level)) {
        long[] both = new long[2];
        for (int side = 0; side < sides; side++) {
          Map<Source, Long> terms = terms(link, placed.factor(side), placed, before, bit);
          both[side] = add(sums.get(side), bit, placed.lane, terms);
        }
        magnitudes.add(both);
      }
    }
    for (int carried = 0; ; carried++) {
      boolean left = carried % 2 == 1;
      boolean right = carried >= 2;
      if (magnitudes.stream()
          .allMatch(
              m ->
                  (left ? 1 : m[0]) * (sides == 1 ? left ? 1 : m[0] : right ? 1 : m[1])
                      <= limbs.capacity())) {
        return new Gathered(sums, SIDES.subList(left ? 0 : 1, right ? 2 : 1));
      }
    }
  }

  /** Sets one lane of a sum, and returns its magnitude. */
  private long add(LaneSum sum, int bit, int lane, Map<Source, Long> terms) {
    terms.forEach((source, factor) -> sum.add(bit, lane, source, factor));
    long magnitude = terms.values().stream().mapToLong(Math::abs).sum();
    if (magnitude > limbs.carryLimit()) {
      throw new OverflowException("a sum is too large to be carried");
    }
    return magnitude;
  }

  /** Returns a variable as a combination of lanes, for one product that needs it. */
  private Map<Source, Long> terms(
      LinkLevels link, Variable variable, Placed user, String before, int bit) {
    Map<Source, Long> terms = new LinkedHashMap<>();

    link.combination(variable)
        .forEach(
            (part, factor) -> {
              Placed placed = link.place(part);
              int slot = part.slot();
              if (placed != null) {
                terms.merge(link.source(placed), factor, Long::sum);
              } else if (link.isConstant(part)) {
                terms.merge(
                    new Source(constants.apply(link.constant(part)), user.lane), factor, Long::sum);
              } else if (slot >= link.link.state()) {
                terms.merge(new Source("argument", slot - link.link.state()), factor, Long::sum);
              } else {
                int seen =
                    bit == 0 || link.link.swapped().isEmpty()
                        ? slot
                        : link.link.swapped().get(slot);
                int overwritten = before.equals(link.link.method()) ? user.level : 0;
                state(before, seen, overwritten)
                    .forEach((source, own) -> terms.merge(source, factor * own, Long::sum));
              }
            });
    terms.values().removeIf(factor -> factor == 0);
    return terms;
  }

  /** Returns a part of the state as a link left it, if so many of its levels may be overwritten. */
  private Map<Source, Long> state(String after, int index, int overwritten) {
    LinkLevels link = links.get(after);
    if (link == null) {
      return Map.of(new Source("entry", index), 1L);
    }
    Map<Source, Long> terms = new LinkedHashMap<>();
    link.combination(link.formula().outputs().get(index))
        .forEach(
            (part, factor) -> {
              Placed placed = link.place(part);
              if (placed != null && placed.level >= overwritten) {
                terms.put(link.source(placed), factor);
              } else if (placed == null && link.isConstant(part)) {
                terms.put(new Source(constants.apply(link.constant(part)), index % LANES), factor);
              } else if (part.slot() < link.link.state()
                  && link.link.after().equals(List.of(Link.START))) {
                terms.put(new Source("entry", part.slot()), factor);
              } else {
                throw new IllegalArgumentException(
                    part + " of " + after + " is gone before it is read");
              }
            });
    return terms;
  }

  private int number(String link) {
    return List.copyOf(links.keySet()).indexOf(link) + 1;
  }

  private List<String> statements(Gathered gathered, int runs) {
    List<String> statements = new ArrayList<>();
    limbs.calls(gathered.sums, runs >= OFTEN).forEach(call -> statements.add(call + ";"));
    gathered.carried.forEach(side -> statements.add("carry(" + side + ");"));
    return statements;
  }

  /** Writes the statements for whichever link came last. */
  private void choose(Code code, Map<String, List<String>> byLast) {
    if (byLast.values().stream().distinct().count() == 1) {
      byLast.values().iterator().next().forEach(code::line);
      return;
    }
    code.line("switch (last) {");
    byLast.forEach(
        (last, lines) ->
            code.line(
                "  case %d -> { %s } // after %s"
                    .formatted(number(last), String.join(" ", lines), last)));
    code.line("  default -> throw new IllegalStateException();");
    code.line("}");
  }

  private void addLink(JavaClass type, LinkLevels link) {
    Code code = new Code();
    for (int level = 0; level < link.levels.size(); level++) {
      code.line(
          "// "
              + link.levels.get(level).stream()
                  .sorted(Comparator.comparingInt(p -> p.lane))
                  .map(p -> p.product.toString())
                  .collect(Collectors.joining(" | ")));
      Map<String, List<String>> byLast = new LinkedHashMap<>();
      boolean readsState = link.readsState(level);
      for (String before : link.link.after()) {
        byLast.put(
            before,
            statements(
                gather(link, level, before), readsState ? runs(link, before) : link.link.runs()));
      }
      choose(code, byLast);
      String register = link.register(level);
      code.line(
          link.squaresOnly(level)
              ? "square(" + register + ", left);"
              : "multiply(" + register + ", left, right);");
      Stream.of("left", "right", register)
          .forEach(array -> type.field("private final double[] " + array + " = " + limbs.zero()));
    }
    code.line("last = " + number(link.link.method()) + ";");
    List<String> parameters =
        new ArrayList<>(link.link.takesArgument() ? List.of("double[] argument") : List.of());
    if (!link.link.swapped().isEmpty()) {
      parameters.add("double bit");
    }
    type.method(
        "public void " + link.link.method() + "(" + String.join(", ", parameters) + ")",
        code.toString());
  }

  /** A chain can end after any link whose state fits in one array. */
  private void addFinish(JavaClass type) {
    Map<String, List<String>> byLast = new LinkedHashMap<>();
    links.forEach(
        (name, link) -> {
          int outputs = link.formula().outputs().size();
          LaneSum sum = new LaneSum("out");
          long most = 0;
          for (int i = 0; outputs <= LANES && i < 2 * outputs; i++) {
            most = Math.max(most, add(sum, i / outputs, i % outputs, state(name, i % outputs, 0)));
          }
          if (outputs <= LANES) {
            byLast.put(
                name,
                statements(
                    new Gathered(List.of(sum), most > 1 ? List.of("out") : List.of()),
                    link.link.runs()));
          }
        });
    Code code = new Code();
    choose(code, byLast);
    type.method("public void finish(double[] out)", code.toString());
  }
}
