package dev.trefoil.jmh.sealed;

import dev.trefoil.jmh.harness.BenchCommand;
import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.CsvOption;
import dev.trefoil.jmh.harness.Figures;
import dev.trefoil.jmh.harness.Machine;
import dev.trefoil.jmh.harness.OutputFile;
import dev.trefoil.jmh.harness.Progress;
import dev.trefoil.jmh.harness.Result;
import dev.trefoil.jmh.harness.Results;
import dev.trefoil.jmh.harness.ResultsCsv;
import dev.trefoil.jmh.sealed.FileRace.Program;
import dev.trefoil.lab.table.Table;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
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
      "  trefoil bench sealed --only memory --laps 100",
      "  trefoil bench sealed --only files --megabytes 4000 --folder /mnt/disk"
    })
public final class SealedCommand extends BenchCommand {
  private static final List<String> DIRECTIONS = List.of("encrypt", "decrypt");

  enum Part {
    MEMORY,
    FILES
  }

  @Option(names = "--only", paramLabel = "PART", description = "memory or files. Default: both.")
  @Nullable Part only;

  @Option(
      names = "--laps",
      paramLabel = "N",
      description = "How often each case runs in memory. Default: ${DEFAULT-VALUE}.")
  int laps = 25;

  @Option(
      names = "--megabytes",
      paramLabel = "N",
      description = "The file's size; three times that must be free. Default: ${DEFAULT-VALUE}.")
  int megabytes = 500;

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

  @Mixin CsvOption csvOption;

  @Override
  protected void run()
      throws IOException, InterruptedException, URISyntaxException, GeneralSecurityException {
    if (laps < 1 || megabytes < 1 || rounds < 1) {
      throw new IllegalArgumentException("--laps, --megabytes and --rounds must be at least 1.");
    }
    Optional<OutputFile> csv = csvOption.open();
    List<Program> programs = only == Part.MEMORY ? List.of() : programs();
    Results results =
        new Results(Machine.current(), laps + " laps in memory, " + rounds + " rounds on files");
    out().println(results.machine());
    if (only != Part.FILES) {
      raceInMemory(results);
    }
    if (only != Part.MEMORY) {
      raceOnFiles(programs, results);
    }
    if (csv.isPresent()) {
      csv.get().write(ResultsCsv.format(results));
    }
  }

  private void raceInMemory(Results results) throws IOException, GeneralSecurityException {
    MemoryRace race = new MemoryRace(results);
    Progress progress = new Progress(err(), DIRECTIONS.size() * (MemoryRace.WARM_UP_LAPS + laps));
    for (int lap = -MemoryRace.WARM_UP_LAPS; lap < laps; lap++) {
      for (String direction : DIRECTIONS) {
        progress.begin("in memory");
        race.lap(direction, lap >= 0);
      }
    }
    progress.finish();
    out().printf("%nIn memory, %s a message; mean of %d%n%n", Figures.bytes(Message.BYTES), laps);
    out().print(race.table(DIRECTIONS));
    out().flush();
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
  private void raceOnFiles(List<Program> programs, Results results)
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
          MemoryRace.rate(bytes, median(results.get(onFile(program, "encrypt")))),
          MemoryRace.rate(bytes, median(results.get(onFile(program, "decrypt")))));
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
}
