package dev.trefoil.jmh.harness;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that change a command's {@link Timing}, as a mixin. */
public final class TimingOptions {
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

  @Option(names = "--millis", paramLabel = "MS", description = "The length of an iteration.")
  @Nullable Integer millis;

  /** Returns the command's usual timing, changed by the options that were given. */
  public Timing applyTo(Timing usual) {
    return new Timing(
        pick("--forks", forks, 0, usual.forks()),
        pick("--warmups", warmUps, 0, usual.warmUps()),
        pick("--iterations", iterations, 1, usual.iterations()),
        pick("--millis", millis, 1, quick ? usual.millis() * 2 / 5 : usual.millis()));
  }

  /** Tells whether a short run was asked for. */
  public boolean isQuick() {
    return quick;
  }

  private static int pick(String option, @Nullable Integer given, int least, int usual) {
    if (given != null && given < least) {
      throw new IllegalArgumentException(option + " must be at least " + least + ".");
    }
    return given == null ? usual : given;
  }
}
