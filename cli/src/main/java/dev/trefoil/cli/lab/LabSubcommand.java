package dev.trefoil.cli.lab;

import dev.trefoil.cli.frame.Exit;
import dev.trefoil.cli.frame.ProgressLine;
import dev.trefoil.cli.frame.SafeText;
import dev.trefoil.cli.frame.SignalHook;
import dev.trefoil.cli.frame.TrefoilCommand;
import dev.trefoil.support.Meter;
import dev.trefoil.support.Progress;
import dev.trefoil.support.figures.Table;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * The base of a lab command: {@code --csv}, progress on standard error, and Ctrl-C. An {@link
 * IllegalArgumentException} becomes one line and exit code 2.
 */
public abstract class LabSubcommand extends TrefoilCommand {
  @Option(names = "--csv", order = 1000, description = "Print the results as CSV.")
  private boolean csv;

  private @Nullable ProgressLine line;
  private boolean printed;

  /** Does the work, and prints its results with {@link #print} and {@link #note}. */
  protected abstract void run(Meter progress) throws Exception;

  @Override
  public final Integer call() throws Exception {
    ProgressLine progress = new ProgressLine(terminal());
    line = progress;
    Thread worker = Thread.currentThread();
    SignalHook cancel = new SignalHook(() -> cancel(worker));
    try (progress;
        cancel) {
      run(new Meter(progress::show));
    }
    return Exit.OK;
  }

  /** The process ends when this returns, so it leaves the work a moment to stop and to say so. */
  private void cancel(Thread worker) {
    worker.interrupt();
    try {
      worker.join(300);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    makeRoom();
  }

  /** Shows the progress of work that keeps a meter of its own. */
  protected final void show(Progress progress) {
    if (line != null) {
      line.show(progress);
    }
  }

  /** Tells whether the results are wanted as CSV. */
  protected final boolean wantsCsv() {
    return csv;
  }

  /** Prints a table on standard output. An empty line separates it from the one before. */
  protected final void print(Table table) {
    Table safe = table.map(SafeText::line);
    write((printed ? (csv ? "\r\n" : "\n") : "") + (csv ? safe.toCsv() : safe.toString()));
    printed = true;
  }

  /** Prints a bare result, such as one number, on a line of standard output. */
  protected final void println(String result) {
    write(SafeText.line(result) + "\n");
  }

  /** Prints a remark on standard error, where it stays out of the results. */
  protected final void note(String remark) {
    makeRoom();
    terminal().err().println(SafeText.block(remark));
  }

  private void write(String text) {
    makeRoom();
    terminal().out().print(text);
    terminal().out().flush();
  }

  private void makeRoom() {
    if (line != null) {
      line.clear();
    }
  }
}
