package dev.trefoil.curve;

import dev.trefoil.formula.PointOperation;
import dev.trefoil.internal.formulas.Step;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** Counts the point and field operations that an engine runs. Thread-safe. */
public final class OperationCounts implements OperationListener {
  private final Map<Enum<?>, Long> counts = new HashMap<>();
  private long levels;

  /** Starts from zero. */
  public OperationCounts() {}

  @Override
  public synchronized void finished(Operation operation) {
    counts.merge(operation.kind(), 1L, Long::sum);
    operation
        .schedule()
        .formula()
        .steps()
        .forEach(step -> counts.merge(step.kind(), 1L, Long::sum));
    levels += operation.schedule().levels().size();
  }

  /** Returns the number of doublings, additions or triplings. */
  public synchronized long of(PointOperation operation) {
    return counts.getOrDefault(operation, 0L);
  }

  /** Returns the number of products and squares. A multiple by a constant is part of a sum. */
  public synchronized long products() {
    return counts.getOrDefault(Step.Kind.PRODUCT, 0L);
  }

  /** Returns the number of inversions within the formulas; only affine ones have any. */
  public synchronized long inversions() {
    return counts.getOrDefault(Step.Kind.INVERSE, 0L);
  }

  /** Returns the number of sums, each of which may have several terms. */
  public synchronized long sums() {
    return counts.getOrDefault(Step.Kind.SUM, 0L);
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
        products(),
        inversions(),
        sums(),
        levels);
  }
}
