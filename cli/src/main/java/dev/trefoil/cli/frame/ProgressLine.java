package dev.trefoil.cli.frame;

import dev.trefoil.support.Progress;
import dev.trefoil.support.Sizes;
import dev.trefoil.support.Times;
import dev.trefoil.support.figures.Figures;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Progress on standard error: at a terminal one line that rewrites itself, and elsewhere a new line
 * every five seconds. Work that ends within a second shows nothing. Any thread may report.
 */
public final class ProgressLine implements AutoCloseable {
  private static final long PATIENCE_NANOS = Duration.ofSeconds(1).toNanos();
  private static final long SCREEN_PERIOD_NANOS = Duration.ofMillis(250).toNanos();
  private static final long LOG_PERIOD_NANOS = Duration.ofSeconds(5).toNanos();

  /** A line that wraps cannot be rewritten. */
  private static final int MAX_WIDTH = 79;

  private final Terminal terminal;
  private final long start = System.nanoTime();
  private volatile long due = start + PATIENCE_NANOS;
  private @Nullable Boolean onScreen;
  private int width;

  /** Starts the clock. */
  public ProgressLine(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Shows unfinished work, if a line is due. */
  public void show(Progress progress) {
    if (progress.done() != progress.total() && System.nanoTime() - due >= 0) {
      draw(SafeText.line(describe(progress)));
    }
  }

  private static String describe(Progress progress) {

    String part = (int) (100 * progress.fraction()) + "% of ";
    String left = progress.remaining().map(time -> ", " + Times.left(time)).orElse("");
    return switch (progress.unit()) {
      case BYTES ->
          "%s: %s, %s/s%s"
              .formatted(
                  progress.stage(),
                  progress.total() == Progress.UNKNOWN
                      ? Sizes.format(progress.done())
                      : part + Sizes.format(progress.total()),
                  Sizes.format(progress.perSecond()),
                  left);
      case SHARES -> progress.stage() + ": " + part + "all steps" + left;
      case STEPS ->
          "[" + progress.elapsed().toSeconds() + " s] " + progress.stage() + steps(progress);
    };
  }

  private static String steps(Progress progress) {
    String done = ": " + Figures.count(progress.done());
    if (progress.total() != Progress.UNKNOWN) {
      return done + " of " + Figures.count(progress.total());
    }
    return progress.done() > 0 ? done : "";
  }

  private synchronized void draw(String state) {
    if (onScreen == null) {
      onScreen = terminal.showsErrors();
      due = onScreen ? due : start + LOG_PERIOD_NANOS;
    }
    long now = System.nanoTime();
    if (now - due < 0) {
      return;
    }
    due = now + (onScreen ? SCREEN_PERIOD_NANOS : LOG_PERIOD_NANOS);
    if (onScreen) {
      clear();
      width = Math.min(state.length(), MAX_WIDTH);
      terminal.err().append(state, 0, width).flush();
    } else {
      terminal.err().println(state);
    }
  }

  /** Makes room for other output. */
  public synchronized void clear() {
    if (width > 0) {
      terminal.err().append("\r" + " ".repeat(width) + "\r").flush();
      width = 0;
    }
  }

  @Override
  public void close() {
    clear();
  }
}
