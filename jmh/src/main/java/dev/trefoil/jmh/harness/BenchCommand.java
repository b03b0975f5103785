package dev.trefoil.jmh.harness;

import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/**
 * The base of a benchmark command. What {@link #run} throws becomes one line and an exit code: 2
 * for an {@link IllegalArgumentException} or {@link java.io.IOException}, and otherwise 1.
 */
public abstract class BenchCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  /** Measures, and writes the results. */
  protected abstract void run() throws Exception;

  @Override
  public final Integer call() throws Exception {
    run();
    return 0;
  }

  /** Returns where results go. */
  protected final PrintWriter out() {
    return spec.commandLine().getOut();
  }

  /** Returns where progress goes. */
  protected final PrintWriter err() {
    return spec.commandLine().getErr();
  }
}
