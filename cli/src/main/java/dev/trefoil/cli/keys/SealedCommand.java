package dev.trefoil.cli.keys;

import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.cli.frame.ForceOption;
import dev.trefoil.cli.frame.Output;
import dev.trefoil.cli.frame.ProgressLine;
import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.support.Inputs;
import dev.trefoil.support.Progress;
import dev.trefoil.support.SealedFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What {@code encrypt} and {@code decrypt} share: one input, one output, and threads. */
abstract class SealedCommand extends KeyCommand {
  private static final Path STANDARD = Path.of("-");

  /** Made once the files are open, so that nobody types a passphrase in vain. */
  interface Conversion {
    SealedFiles prepare() throws IOException;
  }

  @Option(
      names = {"-o", "--output"},
      paramLabel = "OUT",
      description = "The file to write. Default: standard output.")
  private @Nullable Path output;

  @Mixin private ForceOption force;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Threads to use. Default: one for each core, up to 4.")
  int threads = SealedFiles.usualThreads();

  @Parameters(
      paramLabel = "FILE",
      arity = "0..1",
      description = "The file to read. Default: standard input.")
  Path input = STANDARD;

  final Path output() {
    return output == null ? STANDARD : output;
  }

  /** Refuses files that clash, and output that could upset a terminal unless it was asked for. */
  final void check(List<Path> keyFiles, boolean safeToShow) throws IOException {
    Path[] inputs = Stream.concat(keyFiles.stream(), Stream.of(input)).toArray(Path[]::new);
    checkInputs(inputs);
    checkOutput(output(), inputs);
    if (output == null && !safeToShow && terminal().showsOutput()) {
      throw CommandFailure.usage(
          "the output may be binary; give -o FILE to save it, or -o - to show it here anyway");
    }
  }

  /** Does the work. An output file appears only if all of it succeeds. */
  final void run(Conversion work, boolean secret) throws IOException {
    try (InputStream in = terminal().open(input);
        Output out =
            secret
                ? terminal().createSecret(output(), force.given())
                : terminal().create(output(), force.given());
        ProgressLine line = new ProgressLine(terminal())) {
      long size = Terminal.isStandardStream(input) ? Progress.UNKNOWN : Inputs.sizeOf(input);
      // Standard output may lead to a pager, which has the screen.
      boolean quiet = Terminal.isStandardStream(output());
      work.prepare().run(in, size, out.stream(), quiet ? progress -> {} : line::show);
      out.commit();
    }
  }
}
