package dev.trefoil.jmh.harness;

import dev.trefoil.support.Bounds;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that change a command's {@link Timing}, as a mixin. */
public final class TimingOptions {
  /** The most forks, iterations or rounds. */
  public static final int MOST = 10_000;

  private static final int MOST_MILLIS = 600_000;

  @Option(names = "--quick", description = "A short run, about half as long and less exact.")
  boolean quick;

  @Option(
      names = "--forks",
      paramLabel = "N",
      description = "New JVMs for each case; 0 runs all cases in one.")
  @Nullable Integer forks;

  @Option(names = "--warmups", paramLabel = "N", description = "Warm-up iterations for each case.")
  @Nullable Integer warmUps;

  @Option(names = "--iterations", paramLabel = "N", description = "Measured iterations.")
  @Nullable Integer iterations;

  @Option(names = "--millis", paramLabel = "N", description = "The milliseconds of an iteration.")
  @Nullable Integer millis;

  /** Returns the command's usual timing, changed by the options that were given. */
  public Timing applyTo(Timing usual) {
    int usualMillis = quick ? usual.millis() * 2 / 5 : usual.millis();
    return new Timing(
        forks == null ? usual.forks() : Bounds.within("--forks", forks, 0, MOST),
        warmUps == null ? usual.warmUps() : Bounds.within("--warmups", warmUps, 0, MOST),
        iterations == null
            ? usual.iterations()
            : Bounds.within("--iterations", iterations, 1, MOST),
        millis == null ? usualMillis : Bounds.within("--millis", millis, 1, MOST_MILLIS));
  }

  /** Tells whether a short run was asked for. */
  public boolean isQuick() {
    return quick;
  }
}
