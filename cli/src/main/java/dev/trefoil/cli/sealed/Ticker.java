package dev.trefoil.cli.sealed;

import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.messaging.work.Sizes;
import dev.trefoil.sealed.files.SealedFiles;
import java.io.PrintWriter;

/** A line of progress that rewrites itself, for work that keeps a person at a terminal waiting. */
final class Ticker implements SealedFiles.Progress, AutoCloseable {
  private static final long PATIENCE_NANOS = 1_000_000_000;
  private static final String BLANK = "\r" + " ".repeat(60) + "\r";

  private final PrintWriter err;
  private final String verb;
  private final boolean watched;
  private final long start = System.nanoTime();
  private boolean shown;

  Ticker(Terminal terminal, String verb, boolean screenIsFree) {
    err = terminal.err();
    this.verb = verb;
    watched = screenIsFree && terminal.console().isPresent();
  }

  @Override
  public void update(long done, long total) {
    long elapsed = System.nanoTime() - start;
    if (watched && elapsed >= PATIENCE_NANOS) {
      String amount =
          total > 0 ? 100 * done / total + "% of " + Sizes.format(total) : Sizes.format(done);
      err.printf(
          "%s%s: %s, %s/s", BLANK, verb, amount, Sizes.format((long) (1e9 * done / elapsed)));
      shown = true;
    }
  }

  @Override
  public void close() {
    if (shown) {
      err.print(BLANK);
      err.flush();
    }
  }
}
