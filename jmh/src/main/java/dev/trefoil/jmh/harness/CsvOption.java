package dev.trefoil.jmh.harness;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options {@code --csv FILE} and {@code --force}, as a mixin. */
public final class CsvOption {
  @Option(names = "--csv", paramLabel = "FILE", description = "Write every sample to FILE.")
  @Nullable Path file;

  @Option(names = "--force", description = "Replace files that exist.")
  boolean force;

  /** Returns the checked file, if one was asked for. Call it before measuring. */
  public Optional<OutputFile> open() {
    return Optional.ofNullable(file).map(path -> new OutputFile(path, force));
  }

  /** Reads an earlier run's results, for {@code --from}, beside which {@code --csv} has no use. */
  public Results readInstead(Path earlier) throws IOException {
    if (file != null) {
      throw new IllegalArgumentException("--from measures nothing; leave out --csv");
    }
    return ResultsCsv.read(earlier);
  }

  /** Checks the file for a report, to which {@code --force} applies too. */
  public OutputFile openReport(Path report) {
    if (file != null
        && file.toAbsolutePath().normalize().equals(report.toAbsolutePath().normalize())) {
      throw new IllegalArgumentException("-o and --csv both name " + report + "; give two files");
    }
    return new OutputFile(report, force);
  }

  /** Returns the checked file that was asked for, or else one that is named after a report. */
  public OutputFile openBeside(Path report) {
    String name = report.getFileName().toString().replaceFirst("(?i)\\.html?$", "");
    return open().orElseGet(() -> new OutputFile(report.resolveSibling(name + ".csv"), force));
  }
}
