package dev.trefoil.cli.messaging;

import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.cli.frame.PasswordOption;
import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.messaging.client.Client;
import dev.trefoil.messaging.home.Home;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.records.WrongPasswordException;
import dev.trefoil.support.Failures;
import dev.trefoil.support.LocaleFaults;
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

  /** Returns whether {@code --home} was given. */
  public boolean isNamed() {
    return folder != null;
  }

  /** Returns the named folder, or else the usual one of a client. */
  public Path clientFolder() {
    return folder != null ? folder : Home.defaultClientFolder();
  }

  /** Returns the named folder, or else the usual one of a server. */
  public Path serverFolder() {
    return folder != null ? folder : Home.defaultServerFolder();
  }

  /** Opens the home of a command that serves either side. */
  public Home either() throws IOException {
    boolean server = Home.isUsed(serverFolder());
    if (folder == null && server && Home.isUsed(clientFolder())) {
      throw CommandFailure.usage(
          "say which side: --home " + clientFolder() + " or --home " + serverFolder());
    }
    return Home.open(server ? serverFolder() : clientFolder());
  }

  /** Opens and unlocks the home of a command that serves either side. */
  public Mailbox unlockEither(Terminal terminal) throws IOException {
    return unlock(either(), terminal);
  }

  PasswordOption password() {
    return password;
  }

  /** Returns the password, if it comes from a file. */
  public Optional<char[]> passwordFromFile(Terminal terminal) throws IOException {
    return password.given() ? Optional.of(password.read(terminal, "the home")) : Optional.empty();
  }

  /** Opens a home's messages, asking for its password if it has one. */
  public Mailbox unlock(Home home, Terminal terminal) throws IOException {
    if (home.needsPassword()) {
      char[] typed = password.read(terminal, home.folder().toString());
      try {
        return Mailbox.unlock(home, typed);
      } catch (WrongPasswordException e) {
        throw CommandFailure.usage(LocaleFaults.withPasswordHint(Failures.explain(e), typed));
      }
    }
    if (password.given()) {
      noteNoPassword(terminal);
    }

    return Mailbox.unlock(home, new char[0]);
  }

  static void noteNoPassword(Terminal terminal) {
    terminal.err().println("Note: this home has no password; 'trefoil password' adds one.");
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
