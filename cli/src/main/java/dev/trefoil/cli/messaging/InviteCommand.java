package dev.trefoil.cli.messaging;

import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.cli.frame.Exit;
import dev.trefoil.messaging.frontend.Times;
import dev.trefoil.messaging.home.Home;
import dev.trefoil.messaging.home.Invitation;
import dev.trefoil.messaging.home.Invitations;
import dev.trefoil.messaging.home.ServerStatus;
import dev.trefoil.messaging.home.Ticket;
import dev.trefoil.messaging.wire.Address;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code trefoil invite}. */
@Command(
    name = "invite",
    description = {
      "Print one invitation for the running server.",
      "It works once, for whoever holds it, so pass it on privately."
    },
    footerHeading = "%nExamples:%n",
    footer = {"  trefoil invite --home srv --name alice --expires 7d", "  trefoil invite --list"})
public final class InviteCommand extends MessagingCommand {
  private static final Listing.Layout<Ticket> LAYOUT =
      new Listing.Layout<>(
          List.of("ID", "EXPIRES", "NAME"),
          ticket -> List.of(ticket.id(), Times.full(ticket.expires()), ticket.name()),
          (ticket, json) -> {
            json.name("id").value(ticket.id());
            json.name("expires").value(ticket.expires().toString());
            json.name("name").value(ticket.name());
          });

  @Mixin private HomeOptions options;

  @Option(names = "--name", paramLabel = "NAME", description = "What to call the new peer.")
  private String name = "";

  @Option(
      names = "--expires",
      paramLabel = "TIME",
      converter = TimeLength.class,
      description = "How long it lasts, such as 10m or 7d. Default: 1d.")
  private Duration lifetime = Invitations.DEFAULT_LIFETIME;

  @Option(
      names = "--advertise",
      paramLabel = "HOST[:PORT]",
      description = "The address to put in it. Default: the one that the server advertises.")
  private @Nullable String advertise;

  @Option(names = "--list", description = "List the invitations that are still open.")
  private boolean list;

  @Option(names = "--withdraw", paramLabel = "ID", description = "Withdraw an open invitation.")
  private @Nullable String withdraw;

  @Mixin private Listing listing;

  @Override
  int run() throws IOException {
    Home home = Home.open(options.serverFolder());
    if (withdraw != null) {
      home.invitations().withdraw(withdraw);
    } else if (list || listing.isJson()) {
      listing.print(terminal(), home.invitations().open(), LAYOUT, "No invitation is open.");
    } else {
      invite(home);
    }
    return Exit.OK;
  }

  private void invite(Home home) throws IOException {
    ServerStatus status =
        home.serverStatus()
            .orElseThrow(
                () ->
                    CommandFailure.usage(
                        "no server has run on "
                            + home.folder()
                            + "; start 'trefoil server' first"));
    Address address =
        advertise == null
            ? status.advertised()
            : Address.parse(advertise, status.advertised().port());
    Invitation invitation = home.invitations().issue(address, name, lifetime);
    terminal().out().println(invitation.toLine());
    terminal()
        .err()
        .println("It works once, until " + Times.full(Instant.now().plus(lifetime)) + ".");
    if (!home.serverIsRunning()) {
      terminal().err().println("The server is not running; this is the address that it last had.");
    }
  }
}
