package dev.trefoil.cli.messaging;

import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.cli.frame.Exit;
import dev.trefoil.messaging.client.Client;
import dev.trefoil.messaging.home.Invitation;
import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.records.Address;
import dev.trefoil.support.Inputs;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code trefoil pair}. */
@Command(
    name = "pair",
    description = "Pair this client with a server, or follow the server to a new address.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  trefoil invite --home srv | trefoil pair --home alice -",
      "  trefoil pair --home alice invitation.txt",
      "  trefoil pair --home alice --address drop.example.org:7343"
    })
public final class PairCommand extends MessagingCommand {

  @Mixin private HomeOptions home;

  @Option(
      names = "--name",
      paramLabel = "NAME",
      description = "What the server should call you. Default: your login name.")
  private String name = System.getProperty("user.name", "");

  @Option(
      names = "--address",
      paramLabel = "HOST[:PORT]",
      description = "Reach the server here from now on. Its identity must be the same.")
  private @Nullable String address;

  @Option(
      names = {"-f", "--force"},
      description = "Replace the server that this home is paired with.")
  private boolean force;

  @Mixin private NewHomeOptions newHome;

  @Parameters(
      arity = "0..1",
      paramLabel = "INVITATION",
      description =
          "The line from 'trefoil invite', a file that holds it, or - for standard input.")
  private @Nullable String given;

  @Override
  protected int run() throws IOException {
    if (given != null) {
      pair(read(given));
    } else if (address != null) {
      Client client = home.pairedClient(terminal());
      Address moved = Address.parse(address, client.server().address().orElseThrow().port());
      client.moveTo(moved);
      terminal()
          .out()
          .println("The same server answers at " + moved + "; that is its address now.");
    } else {
      throw CommandFailure.usage(
          "give the invitation from the server's owner, or --address for a server that has moved");
    }
    return Exit.OK;
  }

  private Invitation read(String argument) throws IOException {
    boolean inFile =
        argument.equals("-") || (!argument.contains("://") && new File(argument).exists());
    if (!inFile && !argument.contains(":")) {
      throw CommandFailure.usage(
          "that is neither a file nor an invitation, which starts with trefoil:// and comes from 'trefoil invite'");
    }
    Invitation invitation =
        Invitation.parse(
            inFile ? terminal().readText(Path.of(argument), Inputs.MAX_TEXT_BYTES) : argument);
    return address == null
        ? invitation
        : invitation.via(Address.parse(address, invitation.address().port()));
  }

  private void pair(Invitation invitation) throws IOException {
    Client client = new Client(newHome.openOrCreate(home.clientFolder(), home, terminal()));
    Optional<Peer> old = client.mailbox().home().peers().server();
    if (!force && old.isPresent() && !old.get().fingerprint().equals(invitation.server())) {
      throw CommandFailure.failed(
          "this home is paired with a server of another identity, at "
              + old.get().address().orElseThrow()
              + ". Use another --home, or give --force to replace that server");
    }
    Peer server = client.pair(invitation, name);
    terminal().out().println("Paired with the server at " + invitation.address());
    terminal().out().println("  Server: " + server.fingerprint().grouped());
    terminal().out().println("  You:    " + client.mailbox().home().fingerprint().grouped());
  }
}
