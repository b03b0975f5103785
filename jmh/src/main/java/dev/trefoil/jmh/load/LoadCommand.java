package dev.trefoil.jmh.load;

import dev.trefoil.jmh.harness.BenchCommand;
import dev.trefoil.jmh.harness.Machine;
import dev.trefoil.lab.table.Table;
import dev.trefoil.messaging.disk.Store;
import dev.trefoil.messaging.work.Sizes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code trefoil bench load}. */
@Command(
    name = "load",
    description = "A large file, a crowd of clients and a long inbox, with real processes.",
    footer = {
      "%nIt takes a few minutes, and three times the file's size on disk.",
      "%nExamples:",
      "  trefoil bench load",
      "  trefoil bench load file --size 500MB --dir /mnt/data"
    })
public final class LoadCommand extends BenchCommand {
  enum Part {
    FILE,
    CLIENTS,
    INBOX
  }

  @Parameters(paramLabel = "PART", description = "file, clients or inbox. Default: all three.")
  private List<Part> parts = new ArrayList<>();

  @Option(names = "--size", paramLabel = "SIZE", description = "The file's size. Default: 2GB.")
  private String size = "2GB";

  @Option(names = "--clients", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private int clients = 200;

  @Option(
      names = "--messages",
      paramLabel = "N",
      description = "The inbox's length; a tenth is measured too. Default: ${DEFAULT-VALUE}.")
  private int messages = 100_000;

  @Option(
      names = "--dir",
      paramLabel = "DIR",
      description = "A folder on the disk to measure. Default: the temporary folder.")
  private Path parent = Path.of(System.getProperty("java.io.tmpdir"));

  @Override
  protected void run() throws Exception {
    long bytes = Sizes.parse(size);
    if (bytes < 1 || clients < 1 || messages < 10) {
      throw new IllegalArgumentException("measure at least 1 byte, 1 client and 10 messages");
    }
    if (!Files.isDirectory(parent)) {
      throw new IllegalArgumentException(parent + " is not a folder");
    }
    out().println(Machine.current());
    for (Part part : parts.isEmpty() ? List.of(Part.values()) : parts) {
      Path scratch = Files.createTempDirectory(parent, "trefoil-load-");
      Runtime.getRuntime().addShutdownHook(new Thread(() -> remove(scratch)));
      try {
        out().println("\n" + measure(part, scratch, bytes));
      } finally {
        remove(scratch);
      }
    }
  }

  private Table measure(Part part, Path scratch, long bytes) throws Exception {
    Application trefoil = new Application(scratch);
    return switch (part) {
      case FILE -> {
        err().println("Timing each stage alone, then sending " + Sizes.format(bytes) + "...");
        yield LargeFile.measure(trefoil, scratch, bytes);
      }
      case CLIENTS -> {
        err().println("Preparing " + clients + " clients...");
        yield Crowd.measure(trefoil, scratch, clients);
      }
      case INBOX -> LongInbox.measure(trefoil, scratch, messages, err());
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
