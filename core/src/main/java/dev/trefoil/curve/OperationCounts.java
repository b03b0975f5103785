package dev.trefoil.curve;

import dev.trefoil.formula.PointOperation;
import dev.trefoil.formula.Schedule;
import dev.trefoil.formula.Step;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** Counts the point and field operations that an engine runs. Thread-safe. */
public final class OperationCounts implements Observer {
  private final Map<Enum<?>, Long> counts = new HashMap<>();
  private long levels;

  /** Starts from zero. */
  public OperationCounts() {}

  @Override
  public synchronized void operation(PointOperation operation, Schedule schedule, Point result) {
    counts.merge(operation, 1L, Long::sum);
    schedule.formula().steps().forEach(step -> counts.merge(step.kind(), 1L, Long::sum));
    levels += schedule.levels().size();
  }

  /** Returns the number of doublings, additions or triplings. */
  public synchronized long of(PointOperation operation) {
    return counts.getOrDefault(operation, 0L);
  }

  /** Returns the number of products, inverses or sums within the formulas. */
  public synchronized long of(Step.Kind kind) {
    return counts.getOrDefault(kind, 0L);
  }

  /** Returns the number of levels, those of sums included. */
  public synchronized long levels() {
    return levels;
  }

  @Override
  public synchronized String toString() {
    return String.format(
        Locale.ROOT,
        "%d doublings, %d additions, %d triplings: %d products, %d inversions, %d sums in %d levels",
        of(PointOperation.DOUBLING),
        of(PointOperation.ADDITION),
        of(PointOperation.TRIPLING),
        of(Step.Kind.PRODUCT),
        of(Step.Kind.INVERSE),
        of(Step.Kind.SUM),
        levels);
  }
}
