package dev.trefoil.cli.frame;

import dev.trefoil.support.Progress;
import dev.trefoil.support.Sizes;
import dev.trefoil.support.Times;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Supplier;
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

  /** Returns the time since the work began. */
  public Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - start);
  }

  /** Shows a state, if one is due. Otherwise the call is cheap, and does not ask for it. */
  public void show(Supplier<String> state) {
    if (System.nanoTime() - due >= 0) {
      draw(SafeText.line(state.get()));
    }
  }

  /** Shows bytes, speed and the time left. */
  public void showBytes(Progress progress) {
    if (progress.done() != progress.total()) {
      show(() -> describe(progress));
    }
  }

  private static String describe(Progress progress) {
    String amount =
        progress.total() < 0
            ? Sizes.format(progress.done())
            : (int) (100 * progress.fraction()) + "% of " + Sizes.format(progress.total());
    return "%s: %s, %s/s%s"
        .formatted(
            progress.phase().name().toLowerCase(Locale.ROOT),
            amount,
            Sizes.format(progress.bytesPerSecond()),
            progress.remaining().map(left -> ", " + Times.left(left)).orElse(""));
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
