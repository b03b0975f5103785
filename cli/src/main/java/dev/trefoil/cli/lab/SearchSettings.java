package dev.trefoil.cli.lab;

import dev.trefoil.support.Parallel;
import dev.trefoil.support.figures.Figures;
import picocli.CommandLine.Option;

/** The threads and the seed of a random search. */
final class SearchSettings {
  @Option(names = "--threads", paramLabel = "N", description = "Default: one for each core.")
  int threads = Parallel.cores();

  @Option(names = "--seed", paramLabel = "N", description = "Picks the search. Default: 1.")
  long seed = 1;

  private final long start = System.nanoTime();

  /** Returns a phrase such as "in 1.23 s on 2 threads". */
  String effort() {
    return "in %s s on %d thread%s"
        .formatted(
            Figures.plain((System.nanoTime() - start) / 1e9), threads, threads == 1 ? "" : "s");
  }
}
