package dev.trefoil.jmh.harness;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options {@code --csv FILE} and {@code --force}, as a mixin. */
public final class CsvOption {
  @Option(names = "--csv", paramLabel = "FILE", description = "Also write every sample to FILE.")
  @Nullable Path file;

  @Option(names = "--force", description = "Replace FILE if it exists.")
  boolean force;

  /** Returns the checked file, if one was asked for. Call it before measuring. */
  public Optional<OutputFile> open() {
    return Optional.ofNullable(file).map(path -> new OutputFile(path, force));
  }
}
