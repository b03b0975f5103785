package dev.trefoil.internal.generator;

import dev.trefoil.internal.formulas.Formula;
import dev.trefoil.internal.formulas.Schedule;
import dev.trefoil.internal.formulas.Step;
import dev.trefoil.internal.formulas.Term;
import dev.trefoil.internal.formulas.Variable;
import dev.trefoil.internal.generator.LaneSum.Source;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Where a link's products run: in which level, in which lane, and with which factor on the left.
 */
final class LinkLevels {
  private static final int LANES = VectorMethods.LANES;

  /** One product's place. */
  static final class Placed {
    final Step.Product product;
    final int level;
    int lane;
    boolean flipped;

    private Placed(Step.Product product, int level, int lane) {
      this.product = product;
      this.level = level;
      this.lane = lane;
    }

    Variable factor(int side) {
      return flipped == (side == 0) ? product.right() : product.left();
    }
  }

  final Link link;
  final List<List<Placed>> levels = new ArrayList<>();
  private final int firstRegister;
  private final Map<Variable, Placed> places = new HashMap<>();

  /** Each variable as a combination of inputs and products. */
  private final Map<Variable, Map<Variable, Long>> combinations = new HashMap<>();

  /** A level of more than four products takes two turns. */
  LinkLevels(Link link, Coefficients coefficients, int firstRegister) {
    this.link = link;
    this.firstRegister = firstRegister;
    for (Schedule.Level level : link.schedule().levels()) {
      for (int i = 0; level.isMultiplication() && i < level.steps().size(); i++) {
        if (!(level.steps().get(i) instanceof Step.Product product)) {
          throw new IllegalArgumentException(level.steps().get(i) + " inverts, which no lane can");
        }
        if (i % LANES == 0) {
          levels.add(new ArrayList<>());
        }
        Placed placed = new Placed(product, levels.size() - 1, i % LANES);
        levels.get(placed.level).add(placed);
        places.put(product.target(), placed);
      }
    }
    for (Step step : formula().steps()) {
      if (step instanceof Step.Sum sum) {
        Map<Variable, Long> total = new TreeMap<>(Comparator.comparingInt(Variable::slot));
        for (Term term : sum.terms()) {
          long factor = coefficients.of(term);
          combination(Objects.requireNonNull(term.variable()))
              .forEach(
                  (part, own) ->
                      total.merge(part, Math.multiplyExact(factor, own), Math::addExact));
        }
        total.values().removeIf(factor -> factor == 0);
        combinations.put(step.target(), total);
      }
    }
  }

  Formula formula() {
    return link.schedule().formula();
  }

  Map<Variable, Long> combination(Variable variable) {
    return combinations.getOrDefault(variable, Map.of(variable, 1L));
  }

  /** Returns a product's place, or null for an input. */
  @Nullable Placed place(Variable variable) {
    return places.get(variable);
  }

  /** Tells whether an input is one of the constants, which come last. */
  boolean isConstant(Variable input) {
    return input.slot() >= formula().inputs().size() - link.constants().size();
  }

  BigInteger constant(Variable input) {
    return link.constants().get(input.slot() - formula().inputs().size() + link.constants().size());
  }

  String register(int level) {
    return "level" + (firstRegister + level);
  }

  Source source(Placed placed) {
    return new Source(register(placed.level), placed.lane);
  }

  boolean readsState(int level) {
    return levels.get(level).stream()
        .flatMap(placed -> placed.product.operands().stream())
        .flatMap(factor -> combination(factor).keySet().stream())
        .anyMatch(part -> part.slot() < link.state());
  }

  boolean squaresOnly(int level) {
    return levels.get(level).stream().allMatch(placed -> placed.product.isSquare());
  }

  /** Returns the changes to try, each of which undoes itself: two lanes swap, or two factors. */
  List<Runnable> moves() {
    List<Runnable> moves = new ArrayList<>();
    for (List<Placed> level : levels) {
      level.forEach(placed -> moves.add(() -> placed.flipped = !placed.flipped));
      for (int pair = 0; pair < LANES * LANES; pair++) {
        int one = pair / LANES;
        int other = pair % LANES;
        if (one < other) {
          moves.add(
              () ->
                  level.forEach(
                      p -> p.lane = p.lane == one ? other : p.lane == other ? one : p.lane));
        }
      }
    }
    return moves;
  }
}
