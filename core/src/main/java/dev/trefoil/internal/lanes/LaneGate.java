package dev.trefoil.internal.lanes;

import dev.trefoil.internal.field.Modulus;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Decides when one curve's work moves to lanes. It stays scalar until the process has done enough
 * of that work to win back a warm-up. A daemon thread then warms the lanes up on dummy values, and
 * opens the gate only once it has timed them as faster. No caller ever waits. Thread-safe.
 *
 * @param <T> what computes in lanes
 */
public abstract class LaneGate<T> {
  /** Field products that take about as long as a warm-up: 1.3 s at 256 bits. */
  private static final long WORTH_WARMING = 40_000_000;

  /** What became of each curve that reached its gate. */
  private static final Map<String, String> OUTCOMES = new TreeMap<>();

  private final String curve;
  private volatile @Nullable T open;
  private volatile boolean reached;

  /** Threads may lose each other's counts, which only delays the warm-up. */
  private long products;

  /** Starts closed. */
  protected LaneGate(String curve) {
    this.curve = curve;
  }

  /** Returns the curve's lanes, or null if it has none or they may not run. */
  protected abstract @Nullable T build();

  /** Warms the lanes up with {@link #warm}, and returns the outcome. */
  protected abstract boolean warmUp(T lanes);

  /**
   * Repeats a round, which must call every lane method, until the evidence holds or time is up.
   *
   * @param evidence times whole operations, in lanes and without
   */
  protected static boolean warm(
      LaneKernels kernels, Modulus modulus, Runnable round, BooleanSupplier evidence) {
    return WarmUp.products(kernels, modulus) && WarmUp.until(round, evidence);
  }

  /** Returns the lanes for work of about so many products, or null if it must be scalar. */
  public final @Nullable T lanesFor(long work) {
    if (!reached) {
      products += work;
      if (LaneSupport.FORCED) {
        return openNow();
      } else if (products >= WORTH_WARMING) {
        startWarmUp();
      }
    }
    return open;
  }

  /** Opens the gate without evidence, and returns the lanes, if there are any. */
  private synchronized @Nullable T openNow() {
    if (open == null) {
      open = build();
      report(open == null ? null : "in use");
    }
    reached = true;
    return open;
  }

  /**
   * Opens the gate without evidence, or closes it until {@link #warmUpNow}.
   *
   * @throws IllegalStateException if it should open, and the curve or the JVM has no lanes
   */
  public final void pin(boolean lanes) {
    reached = true;
    if (!lanes) {
      open = null;
    } else if (openNow() == null) {
      throw new IllegalStateException(curve + " has no lanes here: " + describe());
    }
  }

  private synchronized void startWarmUp() {
    if (!reached) {
      reached = true;
      Thread thread = new Thread(null, this::warmUpNow, "trefoil-lanes-warm-up", 0, false);
      thread.setDaemon(true);
      thread.setContextClassLoader(null);
      try {
        thread.start();
      } catch (OutOfMemoryError noThread) {
        report("not used, for no thread could be started to warm them up");
      }
    }
  }

  /** Warms the lanes up on the calling thread, and tells whether the gate is open. */
  public final boolean warmUpNow() {
    reached = true;
    try {
      T lanes = open != null ? open : build();
      if (lanes != null) {
        report("warming up");
        open = warmUp(lanes) ? lanes : null;
        report(
            open != null
                ? "in use"
                : "not used, for they did not become faster than scalar code in this JVM");
      }
    } catch (RuntimeException | LinkageError e) {
      report("not used, for their warm-up failed (" + e + ")");
    }
    return open != null;
  }

  private void report(@Nullable String outcome) {
    synchronized (OUTCOMES) {
      OUTCOMES.compute(curve, (name, earlier) -> outcome);
    }
  }

  /** Says in a line which path this process takes, and why. */
  public static String describe() {
    Optional<String> obstacle = LaneSupport.obstacle();
    if (obstacle.isPresent()) {
      return "scalar, because " + obstacle.get();
    } else if (LaneSupport.FORCED) {
      return "4 SIMD lanes on every named curve, because " + LaneSupport.PROPERTY + " is 'on'";
    }
    StringBuilder line = new StringBuilder();
    synchronized (OUTCOMES) {
      OUTCOMES.forEach(
          (name, outcome) ->
              line.append(name).append(": 4 SIMD lanes, ").append(outcome).append("; "));
    }
    return line
        + (line.isEmpty() ? "" : "otherwise ")
        + "scalar until a named curve has done enough work to repay warming up its lanes";
  }
}
