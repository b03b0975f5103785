package dev.trefoil.jmh.harness;

/**
 * How long JMH spends on one case. An iteration makes at least one call, however long that takes.
 *
 * @param forks how many new JVMs run the case, or 0 to run it in this one
 * @param warmUps the iterations that each JVM discards
 * @param iterations the iterations that each JVM keeps; each gives one sample
 * @param millis the length of an iteration
 */
public record Timing(int forks, int warmUps, int iterations, int millis) {
  /** What the description of a run without forks says. */
  public static final String SHARED_JVM = "one shared JVM";

  @Override
  public String toString() {
    return "%s, %d warm-up and %d measured iteration%s of %d ms"
        .formatted(
            forks == 0 ? SHARED_JVM : forks + " new JVM" + (forks == 1 ? "" : "s") + " a case",
            warmUps,
            iterations,
            iterations == 1 ? "" : "s",
            millis);
  }
}
