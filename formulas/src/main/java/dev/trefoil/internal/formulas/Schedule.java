package dev.trefoil.internal.formulas;

import dev.trefoil.formula.LevelRunner;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** A formula's steps in levels. A step needs only results of earlier levels. Immutable. */
public final class Schedule {
  private final Formula formula;
  private final List<Level> levels;

  Schedule(Formula formula, List<Level> levels) {
    this.formula = formula;
    this.levels = List.copyOf(levels);
  }

  /**
   * Steps that can run at the same time.
   *
   * @param steps either all sums, or all products and inverses
   */
  public record Level(List<Step> steps) {
    /** Copies the steps. */
    public Level {
      steps = List.copyOf(steps);
    }

    /** Tells a level that occupies the multipliers from a level of sums. */
    public boolean isMultiplication() {
      return steps.get(0).kind() != Step.Kind.SUM;
    }

    /** Passes each step to {@code execute}, on the runner's threads, and waits for them all. */
    public void runOn(LevelRunner runner, Consumer<Step> execute) {
      runner.run(steps.size(), isMultiplication(), index -> execute.accept(steps.get(index)));
    }

    @Override
    public String toString() {
      return steps.stream().map(Step::toString).collect(Collectors.joining(" | "));
    }
  }

  /** Returns the formula that is scheduled. */
  public Formula formula() {
    return formula;
  }

  /** Returns the levels in order, multiplication and addition levels alike. */
  public List<Level> levels() {
    return levels;
  }

  /** Returns the size of each multiplication level, such as [4, 4, 3, 3]. */
  public List<Integer> widths() {
    return levels.stream().filter(Level::isMultiplication).map(l -> l.steps().size()).toList();
  }

  /** Returns one line for each level. */
  @Override
  public String toString() {
    return levels.stream().map(level -> level + "\n").collect(Collectors.joining());
  }
}
