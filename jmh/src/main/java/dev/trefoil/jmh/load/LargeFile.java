package dev.trefoil.jmh.load;

import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.Results;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.records.Receipt;
import dev.trefoil.support.Sizes;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Table;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;

/** One large file from {@code trefoil send} to a server, both in 64 MB heaps. */
final class LargeFile {
  private static final String HEAP = "64m";

  private record Stage(String id, String title, double nanos) {}

  private LargeFile() {}

  static Table measure(CommandLauncher trefoil, Path scratch, long size, Results results)
      throws IOException, InterruptedException, ExecutionException {
    Path file = scratch.resolve("large");
    TransferStages stages = new TransferStages(size);
    double writing = (double) stages.writing(file);
    List<Stage> rows =
        new ArrayList<>(
            List.of(
                new Stage("sealing", "Sealing alone, one thread", (double) stages.sealing()),
                new Stage("hashing", "SHA-256 alone", (double) stages.hashing()),
                new Stage("tls", "TLS alone", (double) stages.tls()),
                new Stage("writing", "Writing and syncing alone", writing)));
    double sum = rows.stream().mapToDouble(Stage::nanos).sum();
    rows.add(new Stage("sum", "Sum", sum));
    rows.add(new Stage("send", "`trefoil send`, start to receipt", send(trefoil, scratch, file)));

    Table table = new Table(1, "A file of " + Sizes.format(size), "Time", "Rate", "Of the sum");
    for (Stage row : rows) {
      results.add(Case.of(LargeFile.class, row.id).with("bytes", size), row.nanos);
      table.row(
          row.title,
          Figures.time(row.nanos),
          Figures.rate(size, row.nanos),
          Figures.ratio(row.nanos / sum));
    }
    return table;
  }

  private static double send(CommandLauncher trefoil, Path scratch, Path file)
      throws IOException, InterruptedException {
    Mailbox server = Mailbox.openOrCreate(scratch.resolve("server"));
    Mailbox client = Mailbox.openOrCreate(scratch.resolve("client"));
    CommandLauncher.admit(server.home(), client.identity().publicIdentity(), "client");
    double nanos;
    try (CommandLauncher.Serving serving = trefoil.serve(HEAP, server.home().folder())) {
      client.home().peers().pinServer(server.identity().publicIdentity(), serving.address());
      nanos =
          trefoil.time(
              HEAP, scratch.resolve("output"), "send", "--home", client.home().folder(), file);
    }
    Receipt receipt = client.receipts().list().get(0);
    try (InputStream content = Files.newInputStream(file)) {
      if (!receipt.covers(content)) {
        throw new IllegalStateException("the receipt is not for the file that was sent");
      }
    }
    return nanos;
  }
}
