package dev.trefoil.cli.lab.base;

import dev.trefoil.cli.frame.SafeText;
import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.lab.work.Progress;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;

/**
 * Progress on standard error: a line that rewrites itself at a terminal, and elsewhere a new line
 * every five seconds. Quick work shows nothing. Ctrl-C interrupts the work and says so.
 */
final class ProgressDisplay implements Progress, AutoCloseable {
  private final PrintWriter err;
  private final boolean live;
  private final long pause;
  private final long start = System.nanoTime();
  private final Thread worker = Thread.currentThread();
  private final Thread onSignal = new Thread(this::cancel);
  private volatile long due;
  private int width;

  ProgressDisplay(Terminal terminal) {
    err = terminal.err();
    live = terminal.console().isPresent();
    pause = Duration.ofMillis(live ? 250 : 5000).toNanos();
    due = start + Math.max(pause, Duration.ofSeconds(1).toNanos());
    Runtime.getRuntime().addShutdownHook(onSignal);
  }

  @Override
  public void show(String stage, long done, long total) {
    long now = System.nanoTime();
    if (now - due >= 0) {
      due = now + pause;
      String amount =
          total > 0
              ? String.format(Locale.ROOT, ": %,d of %,d", done, total)
              : done > 0 ? String.format(Locale.ROOT, ": %,d", done) : "";
      draw("[" + (now - start) / 1_000_000_000 + " s] " + SafeText.line(stage) + amount);
    }
  }

  private synchronized void draw(String line) {
    erase();
    err.print(live ? line : line + System.lineSeparator());
    err.flush();
    width = live ? line.length() : 0;
  }

  /** Makes room for other output. */
  synchronized void erase() {
    if (width > 0) {
      err.printf("\r%s\r", " ".repeat(width));
      width = 0;
    }
  }

  /** The JVM ends when this returns, so it leaves the work a moment to stop and to say so. */
  private void cancel() {
    worker.interrupt();
    try {
      worker.join(300);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    erase();
  }

  @Override
  public void close() {
    erase();
    try {
      Runtime.getRuntime().removeShutdownHook(onSignal);
    } catch (IllegalStateException shuttingDown) {
      err.flush();
    }
  }
}
