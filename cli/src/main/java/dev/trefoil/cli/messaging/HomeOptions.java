package dev.trefoil.cli.messaging;

import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.cli.frame.PasswordOption;
import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.messaging.client.Client;
import dev.trefoil.messaging.home.Home;
import dev.trefoil.messaging.mailbox.Mailbox;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Which home a command works on, and its password. */
public final class HomeOptions {
  @Option(
      names = "--home",
      paramLabel = "DIR",
      description = "This side's folder. Default: ~/.trefoil/client or ~/.trefoil/server.")
  private @Nullable Path folder;

  @Mixin private PasswordOption password;

  Path clientFolder() {
    return folder != null ? folder : Home.defaultClientFolder();
  }

  Path serverFolder() {
    return folder != null ? folder : Home.defaultServerFolder();
  }

  /** Opens the home of a command that serves either side. */
  Home either() throws IOException {
    boolean server = Home.exists(serverFolder());
    if (folder == null && server && Home.exists(clientFolder())) {
      throw CommandFailure.usage(
          "say which side: --home " + clientFolder() + " or --home " + serverFolder());
    }
    return Home.open(server ? serverFolder() : clientFolder());
  }

  PasswordOption password() {
    return password;
  }

  /** Returns the password, if it comes from a file. */
  Optional<char[]> passwordFromFile(Terminal terminal) throws IOException {
    return password.given() ? Optional.of(password.read(terminal, "the home")) : Optional.empty();
  }

  Mailbox unlock(Home home, Terminal terminal) throws IOException {
    if (home.needsPassword()) {
      return Mailbox.unlock(home, password.read(terminal, home.folder().toString()));
    }
    if (password.given()) {
      terminal.err().println("Note: this home was made without a password, so none is used.");
    }
    return Mailbox.unlock(home, new char[0]);
  }

  /** Returns the client of a home that is paired. */
  public Client pairedClient(Terminal terminal) throws IOException {
    Home home = Home.open(clientFolder());
    if (home.isServer()) {
      throw CommandFailure.usage(home.folder() + " is a server's home; see 'trefoil inbox'");
    }
    if (home.peers().server().isEmpty()) {
      throw CommandFailure.usage(
          home.folder() + " has no server yet; run 'trefoil pair' with an invitation");
    }
    return new Client(unlock(home, terminal));
  }
}
