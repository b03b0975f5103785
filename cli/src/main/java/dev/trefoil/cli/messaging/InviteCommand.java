package dev.trefoil.cli.messaging;

import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.cli.frame.Exit;
import dev.trefoil.cli.frame.TimeLength;
import dev.trefoil.messaging.home.Home;
import dev.trefoil.messaging.home.HomeFile;
import dev.trefoil.messaging.home.Invitations;
import dev.trefoil.messaging.home.IssuedInvitation;
import dev.trefoil.messaging.home.ServerStatus;
import dev.trefoil.messaging.records.Address;
import dev.trefoil.support.Times;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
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
  private static final ListPrinter.ListFormat<IssuedInvitation> LAYOUT =
      new ListPrinter.ListFormat<>(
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
  private @Nullable Duration expires;

  @Option(
      names = "--advertise",
      paramLabel = "HOST[:PORT]",
      description = "The address to put in it. Default: the one that the server advertises.")
  private @Nullable String advertise;

  @Option(names = "--list", description = "List the invitations that are still open.")
  private boolean list;

  @Option(names = "--withdraw", paramLabel = "ID", description = "Withdraw an open invitation.")
  private @Nullable String withdraw;

  @Mixin private ListPrinter listing;

  @Override
  protected int run() throws IOException {
    boolean issues = !name.isEmpty() || expires != null || advertise != null;
    if (Stream.of(issues, list, withdraw != null).filter(wanted -> wanted).count() > 1) {
      throw CommandFailure.usage(
          "make an invitation, --list them or --withdraw one, in separate calls");
    }
    Home home = Home.open(options.serverFolder());
    if (home.peers().server().isPresent()) {
      throw CommandFailure.usage(home.folder() + " is a client's home; only a server invites");
    }
    if (withdraw != null) {
      withdraw(home.invitations(), withdraw);
    } else if (list) {
      listing.print(terminal(), home.invitations().open(), LAYOUT, "No invitation is open.");
    } else {
      invite(home);
    }
    return Exit.OK;
  }

  private void withdraw(Invitations invitations, String id) throws IOException {
    List<IssuedInvitation> matching =
        invitations.open().stream()
            .filter(ticket -> ticket.id().startsWith(id.toLowerCase(Locale.ROOT)))
            .toList();
    if (id.isEmpty() || matching.size() != 1) {
      throw CommandFailure.usage(
          "'" + id + "' does not name one open invitation; 'trefoil invite --list' shows them");
    }
    invitations.withdraw(matching.get(0).id());
    terminal().err().println("The invitation " + matching.get(0).id() + " no longer works.");
  }

  private Address address(Home home) throws IOException {
    // An address with its port needs nothing from the status file, which may be lost.
    if (advertise != null
        && home.isServer()
        && Address.parse(advertise, 1).equals(Address.parse(advertise, 2))) {
      return Address.parse(advertise);
    }
    Optional<ServerStatus> status = home.serverStatus();
    if (status.isEmpty()) {
      throw CommandFailure.usage(
          home.isServer()
              ? HomeFile.STATUS.in(home.folder())
                  + " is missing; start the server again, or give --advertise HOST:PORT"
              : "no server has run on " + home.folder() + "; start 'trefoil server' first");
    }
    Address advertised = status.get().advertised();
    return advertise == null ? advertised : Address.parse(advertise, advertised.port());
  }

  private void invite(Home home) throws IOException {
    Address address = address(home);
    Duration lifetime = Objects.requireNonNullElse(expires, Invitations.DEFAULT_LIFETIME);
    Instant until = Instant.now().plus(lifetime).truncatedTo(ChronoUnit.MILLIS);
    String line = home.invitations().issue(address, name, lifetime).toLine();
    ListPrinter.Members<String> members =
        (invitation, json) -> {
          json.name("invitation").value(invitation);
          json.name("expires").value(until.toString());
          json.name("name").value(name);
        };
    terminal().out().println(listing.isJson() ? ListPrinter.object(line, members) : line);
    terminal().err().println("It works once, until " + Times.full(until) + ".");
    if (!home.serverIsRunning()) {
      terminal().err().println("The server is not running; this is the address that it last had.");
    }
  }
}
