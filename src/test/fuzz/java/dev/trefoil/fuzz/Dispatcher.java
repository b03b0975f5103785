package dev.trefoil.fuzz;

import static dev.trefoil.fuzz.harness.Target.require;

import dev.trefoil.fuzz.harness.Budget;
import dev.trefoil.fuzz.harness.Choice;
import dev.trefoil.fuzz.harness.SeededRandom;
import dev.trefoil.fuzz.harness.Stretch;
import dev.trefoil.fuzz.harness.Target;
import dev.trefoil.fuzz.harness.TooCostly;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/**
 * What Jazzer calls in the fuzzer's JVM. It serves any number of targets, so that they share one.
 */
public final class Dispatcher {
  static final String REPORT = "report.txt";

  private static final Budget ORDINARY = new Budget(Duration.ofSeconds(2), 64 << 20);
  private static final Budget STRETCHED = new Budget(Duration.ofSeconds(2), 512 << 20);
  private static final int STRETCH_ONE_IN = 64;

  private static final class Tally {
    Target target;
    long limit;
    long seeds;
    long inputs;
    long accepted;
    long nanos;
  }

  private static final Map<Catalogue, Tally> TALLIES = new EnumMap<>(Catalogue.class);
  private static final Catalogue[] BY_FIRST_BYTE = Catalogue.values();

  private Dispatcher() {}

  /** Takes "short" or "long" and then the targets, and writes their seeds into corpus/. */
  public static void fuzzerInitialize(String[] arguments) throws Exception {
    SeededRandom.install();
    for (String name : List.of(arguments).subList(1, arguments.length)) {
      Catalogue entry = Catalogue.named(name);
      Tally tally = new Tally();
      SeededRandom.restart(name);
      tally.target =
          entry.maker.make(Files.createDirectories(Path.of("scratch", name).toAbsolutePath()));
      tally.limit = arguments[0].equals("short") ? entry.shortRuns : Long.MAX_VALUE;
      for (byte[] seed : tally.target.seeds()) {
        String file = name + "-" + tally.seeds++;
        Files.write(Path.of("corpus", file), Choice.input(List.of(BY_FIRST_BYTE), entry, seed));
        require(
            ORDINARY.run(tally.target, seed) || entry == Catalogue.PLANTED,
            "the seed " + file + " is accepted");
      }
      TALLIES.put(entry, tally);
    }
  }

  public static void fuzzerTestOneInput(byte[] data) throws Exception {
    Catalogue entry =
        data.length > 0 && data[0] >= 0 && data[0] < BY_FIRST_BYTE.length
            ? BY_FIRST_BYTE[data[0]]
            : null;
    Tally tally = TALLIES.get(entry);
    if (tally == null || tally.inputs == tally.limit) {
      return;
    }
    byte[] input = Arrays.copyOfRange(data, 1, data.length);
    tally.inputs++;
    long start = System.nanoTime();
    try {
      tally.accepted += ORDINARY.run(tally.target, input) ? 1 : 0;
      if (entry.size == Catalogue.Size.STRETCHED && Arrays.hashCode(input) % STRETCH_ONE_IN == 0) {
        STRETCHED.run(tally.target, Stretch.of(input));
      }
    } catch (TooCostly e) {
      // Slow by design; the next input is a better use of the time.
    } catch (Exception | Error finding) {
      System.err.println(
          "Finding in " + entry + ", for the input " + HexFormat.of().formatHex(input));
      throw finding;
    }
    tally.nanos += System.nanoTime() - start;
  }

  /** Writes a line for each target: its name, seeds, inputs, accepted inputs and milliseconds. */
  public static void fuzzerTearDown() throws IOException {
    List<String> lines = new ArrayList<>();
    TALLIES.forEach(
        (entry, tally) ->
            lines.add(
                entry
                    + " "
                    + tally.seeds
                    + " "
                    + tally.inputs
                    + " "
                    + tally.accepted
                    + " "
                    + tally.nanos / 1_000_000));
    Files.write(Path.of(REPORT), lines);
  }
}
