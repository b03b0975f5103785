package dev.trefoil.cli.messaging;

import dev.trefoil.cli.frame.SafeText;
import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.messaging.work.Progress;
import dev.trefoil.messaging.work.Sizes;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;

/**
 * Progress on standard error: one line that rewrites itself at a terminal, and elsewhere a new line
 * every few seconds. Quick work shows nothing.
 */
final class ProgressLine {
  private final Terminal terminal;
  private final boolean live;
  private long last = System.nanoTime();
  private int shown;

  ProgressLine(Terminal terminal) {
    this.terminal = terminal;
    live = terminal.console().isPresent();
  }

  void show(Progress progress) {
    if (progress.done() == progress.total()) {
      return;
    }
    String amount =
        progress.total() < 0
            ? Sizes.format(progress.done())
            : percent(progress.fraction()) + " of " + Sizes.format(progress.total());
    String phase = progress.phase().name().toLowerCase(Locale.ROOT);
    show(
        phase + ": " + amount + ", " + Sizes.format(progress.bytesPerSecond()) + "/s",
        progress.remaining());
  }

  static String percent(double fraction) {
    return (int) (100 * fraction) + "%";
  }

  synchronized void show(String state, Optional<Duration> remaining) {
    if (System.nanoTime() - last < (live ? 300_000_000L : 5_000_000_000L)) {
      return;
    }
    last = System.nanoTime();
    String text =
        SafeText.line(state)
            + remaining.map(left -> ", about " + (left.toSeconds() + 1) + " s left").orElse("");
    if (live) {
      terminal.err().print("\r" + text + " ".repeat(Math.max(0, shown - text.length())));
      terminal.err().flush();
      shown = text.length();
    } else {
      terminal.err().println(text);
    }
  }

  /** Makes room for other output. */
  synchronized void clear() {
    if (shown > 0) {
      terminal.err().print("\r" + " ".repeat(shown) + "\r");
      terminal.err().flush();
      shown = 0;
    }
  }
}
