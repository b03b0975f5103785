package dev.trefoil.jmh.sealed;

import dev.trefoil.jmh.harness.BenchCommand;
import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.CsvOption;
import dev.trefoil.jmh.harness.Estimate;
import dev.trefoil.jmh.harness.Figures;
import dev.trefoil.jmh.harness.Jmh;
import dev.trefoil.jmh.harness.Machine;
import dev.trefoil.jmh.harness.OutputFile;
import dev.trefoil.jmh.harness.Progress;
import dev.trefoil.jmh.harness.Result;
import dev.trefoil.jmh.harness.Results;
import dev.trefoil.jmh.harness.ResultsCsv;
import dev.trefoil.jmh.harness.Timing;
import dev.trefoil.jmh.harness.TimingOptions;
import dev.trefoil.jmh.sealed.FileRace.Program;
import dev.trefoil.lab.table.Table;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code trefoil bench sealed}. */
@Command(
    name = "sealed",
    sortOptions = false,
    description = {
      "Sealed files beside the bare cipher and beside age (about 2 minutes).",
      "JAVA_HOME picks the JDK, whose ChaCha20-Poly1305 decides the speed."
    },
    footer = {
      "%nExamples:",
      "  trefoil bench sealed",
      "  trefoil bench sealed --only memory --forks 3",
      "  trefoil bench sealed --only files --megabytes 4000 --folder /mnt/disk"
    })
public final class SealedCommand extends BenchCommand {
  private static final Timing USUAL = new Timing(1, 4, 6, 300);
  private static final List<String> DIRECTIONS = List.of("encrypt", "decrypt");

  enum Part {
    MEMORY,
    FILES
  }

  @Option(names = "--only", paramLabel = "PART", description = "memory or files. Default: both.")
  @Nullable Part only;

  @Option(
      names = "--megabytes",
      paramLabel = "N",
      description = "The file's size; three times that must be free. Default: ${DEFAULT-VALUE}.")
  int megabytes = 1000;

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "How often each command runs. Default: ${DEFAULT-VALUE}.")
  int rounds = 3;

  @Option(
      names = "--folder",
      paramLabel = "DIR",
      description = "Where the files go. Default: the temporary folder.")
  Path folder = Path.of(System.getProperty("java.io.tmpdir"));

  @Option(names = "--age", paramLabel = "PROGRAM", description = "Default: age, on the PATH.")
  String age = "age";

  @Mixin TimingOptions timingOptions;
  @Mixin CsvOption csvOption;

  @Override
  protected void run() throws IOException, InterruptedException, URISyntaxException {
    Timing timing = timingOptions.applyTo(USUAL);
    if (megabytes < 1 || rounds < 1) {
      throw new IllegalArgumentException("--megabytes and --rounds must be at least 1.");
    }
    Optional<OutputFile> csv = csvOption.open();
    List<Program> programs = only == Part.MEMORY ? List.of() : programs();
    Results results =
        only == Part.FILES
            ? new Results(Machine.current(), rounds + " runs of each command")
            : new Jmh().measure(memoryCases(), timing, err());
    out().println(results.machine());
    if (only != Part.FILES) {
      out()
          .printf(
              "%nIn memory, %s a message; %s%n%n", Figures.bytes(SealedBenchmark.BYTES), timing);
      out().print(memoryTable(results));
      out().flush();
    }
    if (only != Part.MEMORY) {
      race(programs, results);
    }
    if (csv.isPresent()) {
      csv.get().write(ResultsCsv.format(results));
    }
  }

  private static Case inMemory(String method, String direction, int threads) {
    return Case.of(SealedBenchmark.class, method)
        .with("direction", direction)
        .with("threads", threads);
  }

  private static List<Case> memoryCases() {
    List<Case> cases = new ArrayList<>();
    for (String direction : DIRECTIONS) {
      cases.add(inMemory("bare", direction, 1));
      cases.add(inMemory("trefoil", direction, 1));
      cases.add(inMemory("trefoil", direction, 2));
      cases.add(inMemory("bare", direction, 2));
    }
    return cases;
  }

  private static Table memoryTable(Results results) {
    Table table =
        new Table(
            1,
            "Direction",
            "Bare cipher",
            "Trefoil",
            "Trefoil / bare",
            "Two threads",
            "Two / one",
            "Bare, two / one");
    for (String direction : DIRECTIONS) {
      Estimate bare = results.time(inMemory("bare", direction, 1));
      Estimate one = results.time(inMemory("trefoil", direction, 1));
      Estimate two = results.time(inMemory("trefoil", direction, 2));
      table.row(
          direction,
          rate(SealedBenchmark.BYTES, bare.value()),
          rate(SealedBenchmark.BYTES, one.value()),
          Figures.ratio(bare.over(one)),
          rate(SealedBenchmark.BYTES, two.value()),
          Figures.ratio(one.over(two)),
          Figures.ratio(bare.over(results.time(inMemory("bare", direction, 2)))));
    }
    return table;
  }

  private List<Program> programs() throws InterruptedException, URISyntaxException {
    if (!Files.isDirectory(folder) || folder.toFile().getUsableSpace() < 3_010_000L * megabytes) {
      throw new IllegalArgumentException(
          folder + " is no folder with enough room. Give --folder, or fewer --megabytes.");
    }
    Path own =
        Path.of(SealedCommand.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    Path jar = own.resolveSibling("trefoil.jar");
    jar = Files.exists(jar) ? jar : own.resolveSibling("../../cli/target/trefoil.jar").normalize();
    if (!Files.exists(jar)) {
      throw new IllegalArgumentException("Cannot find " + jar + ". Run ./trefoil to build it.");
    }
    List<Program> all = new ArrayList<>(List.of(Program.trefoil(jar, 1), Program.trefoil(jar, 2)));
    try {
      all.add(Program.age(age));
    } catch (IOException e) {
      err().println("Cannot run " + age + ", so it is left out. Install it, or give --age.");
    }
    return all;
  }

  /** The programs take turns, so that a drifting machine treats them alike. */
  private void race(List<Program> programs, Results results)
      throws IOException, InterruptedException {
    long bytes;
    try (FileRace race = new FileRace(folder)) {
      bytes = race.prepare(megabytes);
      Progress progress = new Progress(err(), rounds * programs.size());
      for (int round = 0; round < rounds; round++) {
        for (Program program : programs) {
          progress.begin(program.name());
          FileRace.Lap lap = race.run(program);
          results.add(onFile(program, "encrypt"), new Result(List.of(lap.encrypt()), Map.of()));
          results.add(onFile(program, "decrypt"), new Result(List.of(lap.decrypt()), Map.of()));
        }
      }
      progress.finish();
    }
    Table table = new Table(1, "Command", "Encrypt", "Decrypt");
    for (Program program : programs) {
      table.row(
          program.name(),
          rate(bytes, median(results.get(onFile(program, "encrypt")))),
          rate(bytes, median(results.get(onFile(program, "decrypt")))));
    }
    out()
        .printf(
            "%nFile to file, %s, start-up included, 64 MB heap; ", Figures.bytes((double) bytes));
    out().printf("median of %d%n%n%s", rounds, table);
  }

  private static Case onFile(Program program, String direction) {
    return Case.of(FileRace.class, direction).with("program", program.name());
  }

  private static double median(Result result) {
    List<Double> sorted = result.samples().stream().sorted().toList();
    return (sorted.get(sorted.size() / 2) + sorted.get((sorted.size() - 1) / 2)) / 2;
  }

  private static String rate(long bytes, double nanos) {
    return Figures.number(bytes * 1e3 / nanos) + " MB/s";
  }
}
