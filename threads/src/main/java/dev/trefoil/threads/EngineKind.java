package dev.trefoil.threads;

import dev.trefoil.curve.OperationListener;
import dev.trefoil.curve.Strategy;
import dev.trefoil.engine.Engine;
import dev.trefoil.formula.LevelRunner;
import dev.trefoil.internal.constants.Choices;
import dev.trefoil.internal.lanes.LaneFormulas;
import dev.trefoil.internal.threads.Crew;
import dev.trefoil.internal.threads.PaperDesign;

/** The engines, by the names that commands and windows use. All give equal points. */
public enum EngineKind {
  /** Compiled formulas on limbs. It picks its own formulas, so it ignores strategy and listener. */
  TUNED,
  /** One {@code BigInteger} operation after another. */
  SEQUENTIAL,
  /** Alkhatib and Aldalbahy's design: a new thread for each operation, joined level by level. */
  THREADS,
  /** The same levels on threads that stay alive, with the sums left on the calling thread. */
  WORKERS,
  /**
   * The same schedules, compiled so that a level's products run in the four lanes of a SIMD
   * register. It takes dik256k1, dik384 and dik512 in any projection but the affine one, and needs
   * {@code java --add-modules jdk.incubator.vector}. It is slow for its first second or two, until
   * HotSpot has compiled it.
   */
  LANES;

  /** Opens an engine, which the caller must close. */
  public Engine open(Strategy strategy) {
    return open(strategy, OperationListener.NONE);
  }

  /**
   * Opens an engine that reports each operation. The caller must close it.
   *
   * @throws IllegalArgumentException with the reason, if this JVM cannot run the engine
   */
  public Engine open(Strategy strategy, OperationListener listener) {
    if (this == LANES) {
      LaneFormulas.requireSupport();
      return Engine.scheduled(id(), LaneFormulas.RUNNER, strategy, listener);
    }
    return this == TUNED
        ? Engine.tuned()
        : Engine.scheduled(id(), openRunner(), strategy, listener);
  }

  /**
   * Opens what runs this engine's levels, for use on any schedule. The caller must close it.
   *
   * @throws IllegalStateException on the tuned and lanes engines, whose formulas are compiled
   */
  public LevelRunner openRunner() {
    return switch (this) {
      case TUNED, LANES ->
          throw new IllegalStateException("The " + this + " engine runs only compiled formulas.");
      case SEQUENTIAL -> (steps, products, execute) -> PaperDesign.inSequence(steps, execute);
      case THREADS -> Crew.freshThreads();
      case WORKERS -> Crew.workers(workerThreads());
    };
  }

  /**
   * Returns how many threads the workers engine computes on, the caller's included: one for each
   * core, but at least two and no more than the five products of the widest built-in level.
   */
  static int workerThreads() {
    return Math.max(2, Math.min(5, Runtime.getRuntime().availableProcessors()));
  }

  /** Returns the name that commands use. */
  public String id() {
    return Choices.id(this);
  }

  /**
   * Returns the engine with this {@link #id}, ignoring case.
   *
   * @throws IllegalArgumentException if there is none
   */
  public static EngineKind named(String name) {
    return Choices.named("engine", name, values());
  }

  @Override
  public String toString() {
    return id();
  }
}
