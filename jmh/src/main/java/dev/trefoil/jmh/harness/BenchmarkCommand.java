package dev.trefoil.jmh.harness;

import dev.trefoil.internal.constants.Choices;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/**
 * The base of a benchmark command. What {@link #run} throws becomes one line and an exit code: 2
 * for an {@link IllegalArgumentException} or {@link java.io.IOException}, and otherwise 1.
 */
public abstract class BenchmarkCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  /** Measures, and writes the results. */
  protected abstract void run() throws Exception;

  @Override
  public final Integer call() throws Exception {
    run();
    return 0;
  }

  /** Returns the named choices in their order, each once, or all if none is named. */
  protected static <E extends Enum<E>> List<E> chosen(String what, List<String> names, E[] all) {
    return names.isEmpty()
        ? List.of(all)
        : names.stream().map(name -> Choices.named(what, name, all)).distinct().toList();
  }

  /** Writes a file, and says so. */
  protected final void save(OutputFile file, String text) throws IOException {
    file.write(text);
    err().println("Wrote " + file);
  }

  /** Writes the results, if {@link CsvOption} asked for them. */
  protected final void save(Optional<OutputFile> csv, Results results) throws IOException {
    if (csv.isPresent()) {
      save(csv.get(), ResultsCsv.format(results));
    }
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
