package dev.trefoil.curve;

/** Watches a {@code BigInteger} engine: for counts, traces and progress. */
@FunctionalInterface
public interface OperationListener {
  /** Sees nothing. */
  OperationListener NONE = operation -> {};

  /**
   * Called after each formula, on the thread that called the engine. An operation on infinity runs
   * no formula and is not reported.
   */
  void finished(Operation operation);
}
