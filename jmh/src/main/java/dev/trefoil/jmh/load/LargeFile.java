package dev.trefoil.jmh.load;

import dev.trefoil.jmh.harness.Figures;
import dev.trefoil.lab.table.Table;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.message.Receipt;
import dev.trefoil.messaging.work.Sizes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ExecutionException;

/** One large file from {@code trefoil send} to a server, both in 64 MB heaps. */
final class LargeFile {
  private static final String HEAP = "64m";

  private LargeFile() {}

  static Table measure(Application trefoil, Path scratch, long size)
      throws IOException, InterruptedException, ExecutionException {
    Path file = scratch.resolve("large");
    Stages stages = new Stages(size);
    long writing = stages.writing(file);
    long sealing = stages.sealing();
    long hashing = stages.hashing();
    long tls = stages.tls();
    long sum = sealing + hashing + tls + writing;
    long whole = send(trefoil, scratch, file);

    Table table = new Table(1, "A file of " + Sizes.format(size), "Time", "Rate", "Of the sum");
    String[] names = {
      "Sealing alone, one thread",
      "SHA-256 alone",
      "TLS alone",
      "Writing and syncing alone",
      "Sum",
      "`trefoil send`, start to receipt"
    };
    long[] nanos = {sealing, hashing, tls, writing, sum, whole};
    for (int i = 0; i < names.length; i++) {
      table.row(
          names[i],
          Figures.time((double) nanos[i]),
          Figures.bytes(size * 1e9 / (double) nanos[i]) + "/s",
          Figures.ratio((double) nanos[i] / (double) sum));
    }
    return table;
  }

  private static long send(Application trefoil, Path scratch, Path file)
      throws IOException, InterruptedException {
    Mailbox server = Mailbox.openOrCreate(scratch.resolve("server"));
    Mailbox client = Mailbox.openOrCreate(scratch.resolve("client"));
    Application.admit(server.home(), client.identity().publicIdentity(), "client");
    long nanos;
    try (Application.Serving serving = trefoil.serve(HEAP, server.home().folder())) {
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
