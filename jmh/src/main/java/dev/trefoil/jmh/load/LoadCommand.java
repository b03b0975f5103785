package dev.trefoil.jmh.load;

import dev.trefoil.jmh.harness.BenchmarkCommand;
import dev.trefoil.jmh.harness.CsvOption;
import dev.trefoil.jmh.harness.DiskOption;
import dev.trefoil.jmh.harness.Machine;
import dev.trefoil.jmh.harness.OutputFile;
import dev.trefoil.jmh.harness.Results;
import dev.trefoil.messaging.home.Store;
import dev.trefoil.support.Bounds;
import dev.trefoil.support.Sizes;
import dev.trefoil.support.figures.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code trefoil bench load}. */
@Command(
    name = "load",
    sortOptions = false,
    description =
        "A large file, a crowd of clients and a long inbox, with real processes (a few minutes).",
    footer = {
      "%nExamples:",
      "  trefoil bench load",
      "  trefoil bench load --only file --size 500MB --dir /mnt/data"
    })
public final class LoadCommand extends BenchmarkCommand {
  private static final int MAX_CLIENTS = 10_000;
  private static final int MAX_MESSAGES = 10_000_000;

  enum Part {
    FILE,
    CLIENTS,
    INBOX
  }

  @Option(
      names = "--only",
      split = ",",
      paramLabel = "NAME",
      description = "file, clients, inbox. Default: all.")
  private List<String> partNames = List.of();

  @Option(
      names = "--size",
      paramLabel = "SIZE",
      description = "The file's size; three times that must be free. Default: ${DEFAULT-VALUE}.")
  private String size = "2GB";

  @Option(
      names = "--clients",
      paramLabel = "N",
      description = "How many send at once. Default: ${DEFAULT-VALUE}.")
  private int clients = 200;

  @Option(
      names = "--messages",
      paramLabel = "N",
      description = "The inbox's length; a tenth is measured too. Default: ${DEFAULT-VALUE}.")
  private int messages = 100_000;

  @Mixin private DiskOption disk;

  @Mixin private CsvOption csvOption;

  @Override
  protected void run() throws Exception {
    long bytes = Sizes.parse(size);
    if (bytes < 1) {
      throw new IllegalArgumentException("--size must be at least 1 byte");
    }
    Bounds.within("--clients", clients, 1, MAX_CLIENTS);
    Bounds.within("--messages", messages, 10, MAX_MESSAGES);
    List<Part> parts = chosen("part", partNames, Part.values());
    Path parent = disk.withRoomFor(parts.contains(Part.FILE) ? bytes : 0);
    Optional<OutputFile> csv = csvOption.open();
    Results results = new Results(Machine.current(), "the wall clock, in new processes");
    out().println(results.machine());
    for (Part part : parts) {
      Path scratch = Files.createTempDirectory(parent, "trefoil-load-");
      Runtime.getRuntime().addShutdownHook(new Thread(() -> remove(scratch)));
      try {
        out().println("\n" + measure(part, scratch, bytes, results));
      } finally {
        remove(scratch);
      }
    }
    save(csv, results);
  }

  private Table measure(Part part, Path scratch, long bytes, Results results) throws Exception {
    CommandLauncher trefoil = new CommandLauncher(scratch);
    return switch (part) {
      case FILE -> {
        err().println("Timing each stage alone, then sending " + Sizes.format(bytes) + "...");
        yield LargeFile.measure(trefoil, scratch, bytes, results);
      }
      case CLIENTS -> {
        err().println("Preparing " + clients + " clients...");
        yield Crowd.measure(trefoil, scratch, clients, results);
      }
      case INBOX -> LongInbox.measure(trefoil, scratch, messages, results, err());
    };
  }

  private void remove(Path scratch) {
    try {
      Store.deleteTree(scratch);
    } catch (IOException e) {
      err().println("trefoil: could not remove " + scratch + "; delete it yourself");
    }
  }
}
