package dev.trefoil.internal.formulas;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/** Packs a formula's products into levels, with levels of sums between them. */
public final class Scheduler {
  /** The most multipliers that a schedule can use. */
  public static final int MAX_MULTIPLIERS = 8;

  /** Enough to search every built-in formula to the end, and to stay quick on any other. */
  private static final int SEARCH_BUDGET = 20_000;

  private final List<Step> products;
  private final int multipliers;

  /** For each slot, the slots of all products that must come before it. */
  private final BitSet[] before;

  /** For each slot, the longest chain of products that starts with it. */
  private final int[] height;

  private List<List<Step>> best = List.of();
  private int budget = SEARCH_BUDGET;

  private Scheduler(Formula formula, int multipliers) {
    this.multipliers = multipliers;
    List<Step> steps = formula.steps();
    before = new BitSet[formula.slots()];
    height = new int[formula.slots()];
    BitSet isProduct = new BitSet();
    formula.inputs().forEach(input -> before[input.slot()] = new BitSet());
    for (Step step : steps) {
      BitSet needs = new BitSet();
      for (Variable operand : step.operands()) {
        needs.or(before[operand.slot()]);
        needs.set(operand.slot());
      }
      needs.and(isProduct);
      before[slot(step)] = needs;
      isProduct.set(slot(step), step.kind() != Step.Kind.SUM);
    }
    for (int i = steps.size() - 1; i >= 0; i--) {
      int slot = slot(steps.get(i));
      height[slot] += isProduct.get(slot) ? 1 : 0;
      for (Variable operand : steps.get(i).operands()) {
        height[operand.slot()] = Math.max(height[operand.slot()], height[slot]);
      }
    }
    products =
        steps.stream()
            .filter(step -> isProduct.get(slot(step)))
            .sorted(Comparator.comparingInt(step -> -height[slot(step)]))
            .toList();
  }

  /**
   * Returns a schedule with at most {@code multipliers} products in a level. It starts from the
   * critical-path order and searches for fewer levels by branch and bound, within a fixed budget.
   * An inversion takes a multiplier's place.
   *
   * @throws IllegalArgumentException unless there are 1 to 8 multipliers
   */
  public static Schedule pack(Formula formula, int multipliers) {
    if (multipliers < 1 || multipliers > MAX_MULTIPLIERS) {
      throw new IllegalArgumentException(
          "Choose 1 to " + MAX_MULTIPLIERS + " multipliers, not " + multipliers + ".");
    }
    Scheduler scheduler = new Scheduler(formula, multipliers);
    scheduler.search(new ArrayList<>(), new BitSet());
    return withSums(formula, scheduler.best);
  }

  /** Returns the schedule whose multiplication levels take the products in written order. */
  static Schedule inWrittenOrder(Formula formula, int... widths) {
    List<Step> products = formula.steps().stream().filter(s -> s.kind() != Step.Kind.SUM).toList();
    List<List<Step>> levels = new ArrayList<>();
    int start = 0;
    for (int width : widths) {
      levels.add(products.subList(start, start + width));
      start += width;
    }
    return withSums(formula, levels);
  }

  private void search(List<List<Step>> levels, BitSet done) {
    List<Step> left = products.stream().filter(step -> !done.get(slot(step))).toList();
    if (left.isEmpty()) {
      best = List.copyOf(levels);
      return;
    }
    List<Step> ready = left.stream().filter(step -> covers(done, before[slot(step)])).toList();
    int bound = levels.size() + levelsNeeded(left);
    // An idle multiplier never helps, so only full levels are tried.
    int[] choice = new int[Math.min(multipliers, ready.size())];
    for (int i = 0; i < choice.length; i++) {
      choice[i] = i;
    }
    while (best.isEmpty() || (bound < best.size() && --budget > 0)) {
      List<Step> level = new ArrayList<>();
      for (int index : choice) {
        level.add(ready.get(index));
      }
      level.sort(Comparator.comparingInt(Scheduler::slot));
      level.forEach(step -> done.set(slot(step)));
      levels.add(level);
      search(levels, done);
      levels.remove(levels.size() - 1);
      level.forEach(step -> done.clear(slot(step)));
      if (!nextCombination(choice, ready.size())) {
        return;
      }
    }
  }

  /** Hu's bound: the i highest products fill levels before the chain below the last of them. */
  private int levelsNeeded(List<Step> highestFirst) {
    int bound = 0;
    for (int i = 0; i < highestFirst.size(); i++) {
      bound = Math.max(bound, i / multipliers + height[slot(highestFirst.get(i))]);
    }
    return bound;
  }

  private static boolean nextCombination(int[] choice, int size) {
    int i = choice.length - 1;
    while (i >= 0 && choice[i] == size - choice.length + i) {
      i--;
    }
    if (i < 0) {
      return false;
    }
    choice[i]++;
    for (int j = i + 1; j < choice.length; j++) {
      choice[j] = choice[j - 1] + 1;
    }
    return true;
  }

  private static boolean covers(BitSet done, BitSet needed) {
    return needed.stream().allMatch(done::get);
  }

  /** Puts each sum in the last gap before its first use, so that sums share levels. */
  private static Schedule withSums(Formula formula, List<List<Step>> productLevels) {
    BitSet done = new BitSet();
    done.set(0, formula.inputs().size());
    List<Schedule.Level> levels = new ArrayList<>();
    for (List<Step> level : productLevels) {
      List<Variable> operands = level.stream().flatMap(step -> step.operands().stream()).toList();
      addSums(formula, operands, done, levels);
      levels.add(new Schedule.Level(level));
      level.forEach(step -> done.set(slot(step)));
    }
    addSums(formula, formula.outputs(), done, levels);
    return new Schedule(formula, levels);
  }

  private static void addSums(
      Formula formula, List<Variable> wanted, BitSet done, List<Schedule.Level> levels) {
    BitSet missing = new BitSet();
    wanted.forEach(variable -> missing.set(variable.slot()));
    for (int i = formula.steps().size() - 1; i >= 0; i--) {
      Step step = formula.steps().get(i);
      if (missing.get(slot(step))) {
        step.operands().forEach(operand -> missing.set(operand.slot()));
      }
    }
    missing.andNot(done);
    while (!missing.isEmpty()) {
      List<Step> sums =
          formula.steps().stream()
              .filter(step -> missing.get(slot(step)) && step.kind() == Step.Kind.SUM)
              .filter(step -> step.operands().stream().allMatch(v -> done.get(v.slot())))
              .toList();
      if (sums.isEmpty()) {
        throw new IllegalStateException(formula.name() + " uses a product before its level");
      }
      levels.add(new Schedule.Level(sums));
      sums.forEach(step -> done.set(slot(step)));
      missing.andNot(done);
    }
  }

  private static int slot(Step step) {
    return step.target().slot();
  }
}
