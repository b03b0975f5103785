package dev.trefoil.cli.messaging;

import dev.trefoil.cli.frame.Exit;
import dev.trefoil.messaging.client.Client;
import dev.trefoil.messaging.client.Watch;
import dev.trefoil.messaging.mailbox.Queued;
import java.io.BufferedReader;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code trefoil client}. */
@Command(
    name = "client",
    description = {
      "Open the client's window.",
      "Headless, it sends each line of standard input as a message and prints replies as they come."
    },
    footerHeading = "%nExamples:%n",
    footer = {"  trefoil client", "  trefoil client --headless --home alice"})
public final class ClientCommand extends MessagingCommand {
  @Mixin private HomeOptions home;

  @Mixin private HeadlessOption headless;
  @Mixin private NewHomeOptions newHome;

  @Override
  protected int run() throws IOException, InterruptedException {
    if (headless.opensWindow(terminal(), "the client")) {
      newHome.applyBeforeWindow(home.clientFolder(), home, terminal());
      WindowOpener.client(home.clientFolder(), home.passwordFromFile(terminal()));
      return Exit.OK;
    }

    Client client = home.pairedClient(terminal());
    ClientReport report = new ClientReport(terminal(), client.mailbox(), false, null);
    terminal().err().println("Type a message and press Enter. Ctrl-D ends.");
    List<Queued> typed = new ArrayList<>();
    Watch watch = client.watch(report);
    try (BufferedReader lines = terminal().lines()) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        if (!line.isBlank()) {
          typed.add(client.mailbox().outbox().queueText(client.server(), line));
          client.deliver(Duration.ZERO, report);
        }
      }
    } finally {
      watch.close();
    }
    int exit = UndeliveredReport.report(client.mailbox(), typed, "", terminal());
    return watch.ending().isPresent() ? Exit.FAILED : exit;
  }
}
