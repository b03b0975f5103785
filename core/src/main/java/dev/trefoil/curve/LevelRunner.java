package dev.trefoil.curve;

import dev.trefoil.formula.Schedule;
import dev.trefoil.formula.Step;
import java.util.function.Consumer;

/** Decides which threads run the steps of a level. It is all that the engines differ in. */
@FunctionalInterface
public interface LevelRunner extends AutoCloseable {
  /** Runs the steps one after another, on the calling thread. */
  LevelRunner SEQUENTIAL = (level, execute) -> level.steps().forEach(execute);

  /**
   * Passes each step to {@code execute} once, on any threads. It returns when all have finished and
   * their writes are visible to the caller, and throws what any of them threw.
   */
  void run(Schedule.Level level, Consumer<Step> execute);

  /** Ends the runner's threads, if it has any, and waits for them. */
  @Override
  default void close() {}
}
