package dev.trefoil.fuzz.text;

import static dev.trefoil.fuzz.harness.Target.require;

import dev.trefoil.fuzz.harness.Target;
import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.Machine;
import dev.trefoil.jmh.harness.Result;
import dev.trefoil.jmh.harness.Results;
import dev.trefoil.jmh.harness.ResultsCsv;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The benchmarks' saved results. What is read can be written. */
public final class ResultsCsvTarget implements Target {
  private final Path file;

  public ResultsCsvTarget(Path folder) {
    file = folder.resolve("results.csv");
  }

  @Override
  public List<byte[]> seeds() throws IOException {
    Results results =
        new Results(
            new Machine("a \"fast\", small chip", 2, "17", "Linux", "2026-01-01"), "3 x 1 s");
    results.add(
        new Case("a.B.sign", Map.of("curve", "P-256")),
        new Result(List.of(1.5, 2.0, 3.0), Map.of("bytes", 8.0)));
    results.add(new Case("a.B.verify", Map.of()), new Result(List.of(7.0), Map.of()));
    return Target.texts(ResultsCsv.format(results));
  }

  @Override
  public boolean accepts(byte[] input) throws Exception {
    Files.write(file, input);
    Optional<Results> results =
        Target.attempt(IllegalArgumentException.class, () -> ResultsCsv.read(file));
    if (results.isPresent()) {
      require(
          ResultsCsv.format(results.get()).lines().count() > results.get().all().size(),
          "every case gets a row");
    }
    return results.isPresent();
  }
}
