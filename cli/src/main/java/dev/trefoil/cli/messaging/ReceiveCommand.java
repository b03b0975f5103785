package dev.trefoil.cli.messaging;

import dev.trefoil.cli.frame.Exit;
import dev.trefoil.cli.frame.OnSignal;
import dev.trefoil.messaging.client.Client;
import dev.trefoil.messaging.client.Watch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code trefoil receive}. */
@Command(
    name = "receive",
    description = "Fetch the replies that wait on the server into the inbox, and print them.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  trefoil receive --home alice",
      "  trefoil receive --home alice --watch --export ~/Downloads"
    })
public final class ReceiveCommand extends MessagingCommand {
  @Mixin private HomeOptions home;

  @Option(
      names = "--watch",
      description = "Stay connected until Ctrl-C: take replies as they come, and send the queue.")
  private boolean watch;

  @Option(
      names = "--export",
      paramLabel = "DIR",
      description = "Also write each new message, decrypted, into DIR.")
  private @Nullable Path exportTo;

  @Option(names = "--json", description = "Print one JSON object a line.")
  private boolean json;

  @Override
  protected int run() throws IOException, InterruptedException {
    if (exportTo != null && Files.exists(exportTo) && !Files.isDirectory(exportTo)) {
      throw new NotDirectoryException(exportTo.toString());
    }
    Client client = home.pairedClient(terminal());
    ClientReport report = new ClientReport(terminal(), client.mailbox(), json, exportTo);
    if (watch) {
      Watch running = client.watch(report);
      return OnSignal.stop(
          running::close,
          true,
          terminal(),
          () -> {
            running.await();
            return report.failed() || running.ending().isPresent() ? Exit.FAILED : Exit.OK;
          });
    }
    if (client.receive(report).isEmpty() && !report.failed()) {
      terminal().err().println("Nothing new.");
    }
    return report.failed() ? Exit.FAILED : Exit.OK;
  }
}
