package dev.trefoil.jmh.load;

import dev.trefoil.jmh.harness.BenchmarkCommand;
import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.CsvOption;
import dev.trefoil.jmh.harness.DiskOption;
import dev.trefoil.jmh.harness.Machine;
import dev.trefoil.jmh.harness.OutputFile;
import dev.trefoil.jmh.harness.ProgressLog;
import dev.trefoil.jmh.harness.Results;
import dev.trefoil.jmh.harness.TimingOptions;
import dev.trefoil.jmh.load.FileRace.Contender;
import dev.trefoil.support.Bounds;
import dev.trefoil.support.Sizes;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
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
      "  trefoil bench sealed --only memory --rounds 100",
      "  trefoil bench sealed --only files --size 4GB --dir /mnt/disk"
    })
public final class SealedRatesCommand extends BenchmarkCommand {
  private static final List<String> DIRECTIONS = List.of("encrypt", "decrypt");
  private static final int MEMORY_ROUNDS = 25;
  private static final int FILE_ROUNDS = 3;

  enum Part {
    MEMORY,
    FILES
  }

  @Option(
      names = "--only",
      split = ",",
      paramLabel = "NAME",
      description = "memory, files. Default: both.")
  List<String> partNames = List.of();

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "How often each case runs. Default: 25 in memory and 3 on files.")
  @Nullable Integer rounds;

  @Option(
      names = "--size",
      paramLabel = "SIZE",
      description = "The file's size; three times that must be free. Default: ${DEFAULT-VALUE}.")
  String size = "500MB";

  @Mixin DiskOption disk;

  @Option(names = "--age", paramLabel = "PROGRAM", description = "Default: age, on the PATH.")
  String age = "age";

  @Mixin CsvOption csvOption;

  @Override
  protected void run() throws IOException, InterruptedException, GeneralSecurityException {
    List<Part> parts = chosen("part", partNames, Part.values());
    long bytes = Sizes.parse(size);
    if (bytes < 1) {
      throw new IllegalArgumentException("--size must be at least 1 byte");
    }
    Optional<OutputFile> csv = csvOption.open();
    Path folder = disk.withRoomFor(parts.contains(Part.FILES) ? bytes : 0);
    List<Contender> programs = parts.contains(Part.FILES) ? programs() : List.of();
    Results results =
        new Results(
            Machine.current(),
            "rounds: %d in memory, %d on files"
                .formatted(roundsOr(MEMORY_ROUNDS), roundsOr(FILE_ROUNDS)));
    out().println(results.machine());
    for (Part part : parts) {
      switch (part) {
        case MEMORY -> raceInMemory(results);
        case FILES -> raceOnFiles(programs, folder, bytes, results);
      }
    }
    save(csv, results);
  }

  private int roundsOr(int usual) {
    return rounds == null ? usual : Bounds.within("--rounds", rounds, 1, TimingOptions.MOST);
  }

  private void raceInMemory(Results results) throws IOException, GeneralSecurityException {
    int laps = roundsOr(MEMORY_ROUNDS);
    MemoryRace race = new MemoryRace(results);
    ProgressLog progress =
        new ProgressLog(err(), DIRECTIONS.size() * (MemoryRace.WARM_UP_LAPS + laps));
    for (int lap = -MemoryRace.WARM_UP_LAPS; lap < laps; lap++) {
      for (String direction : DIRECTIONS) {
        progress.begin("in memory");
        race.lap(direction, lap >= 0);
      }
    }
    progress.finish();
    out()
        .printf(
            "%nIn memory, %s a message; mean of %d%n%n", Figures.bytes(LargeMessage.BYTES), laps);
    out().print(race.table(DIRECTIONS));
    out().flush();
  }

  private List<Contender> programs() throws InterruptedException {
    List<Contender> all = new ArrayList<>(List.of(Contender.trefoil(1), Contender.trefoil(2)));
    try {
      all.add(Contender.age(age));
    } catch (IOException e) {
      err().println("Cannot run " + age + ", so it is left out. Install it, or give --age.");
    }
    return all;
  }

  /** The programs take turns, so that a drifting machine treats them alike. */
  private void raceOnFiles(List<Contender> programs, Path folder, long bytes, Results results)
      throws IOException, InterruptedException {
    int laps = roundsOr(FILE_ROUNDS);
    try (FileRace race = new FileRace(folder)) {
      race.prepare(bytes);
      ProgressLog progress = new ProgressLog(err(), laps * programs.size());
      for (int i = 0; i < laps; i++) {
        for (Contender program : programs) {
          progress.begin(program.name());
          FileRace.RoundTrip lap = race.run(program);
          results.add(onFile(program, "encrypt", bytes), lap.encrypt());
          results.add(onFile(program, "decrypt", bytes), lap.decrypt());
        }
      }
      progress.finish();
    }
    Table table = new Table(1, "Command", "Encrypt", "Decrypt");
    for (Contender program : programs) {
      table.row(
          program.name(),
          Figures.rate(bytes, results.get(onFile(program, "encrypt", bytes)).median()),
          Figures.rate(bytes, results.get(onFile(program, "decrypt", bytes)).median()));
    }
    out().printf("%nFile to file, %s, start-up included, 64 MB heap; ", Sizes.format(bytes));
    out().printf("median of %d%n%n%s", laps, table);
  }

  private static Case onFile(Contender program, String direction, long bytes) {
    return Case.of(FileRace.class, direction).with("program", program.name()).with("bytes", bytes);
  }
}
