package dev.trefoil.cli.messaging;

import dev.trefoil.cli.frame.SafeText;
import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.messaging.home.Home;
import dev.trefoil.messaging.home.HomeDisk;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.records.Identity;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** How a home is made, when a command finds none. */
public final class NewHomeOptions {
  @Option(
      names = "--ask-password",
      description = "For a new home: seal its identity with a password, as --password-file does.")
  private boolean ask;

  @Option(
      names = "--identity-curve",
      paramLabel = "NAME",
      description = "For a new home: the curve of its identity. Default: ${DEFAULT-VALUE}.")
  private String curve = Identity.DEFAULT_CURVE;

  /** Makes the home now if an option asks for something that a window would not do. */
  public void applyBeforeWindow(Path folder, HomeOptions home, Terminal terminal)
      throws IOException {
    if (!Home.exists(folder)) {
      if (ask || !curve.equals(Identity.DEFAULT_CURVE)) {
        openOrCreate(folder, home, terminal);
      }
    } else if ((ask || home.password().given()) && !Home.open(folder).needsPassword()) {
      HomeOptions.noteNoPassword(terminal);
    }
  }

  /** Unlocks the home in a folder, first making it if there is none. */
  public Mailbox openOrCreate(Path folder, HomeOptions home, Terminal terminal) throws IOException {
    if (Home.exists(folder)) {
      Home existing = Home.open(folder);
      if (ask && !home.password().given() && !existing.needsPassword()) {
        HomeOptions.noteNoPassword(terminal);
      }
      return home.unlock(existing, terminal);
    }
    char[] password =
        ask || home.password().given()
            ? home.password().choose(terminal, folder.toString())
            : new char[0];
    Home made = Home.openOrCreate(folder, password, curve, new HomeDisk());
    terminal.err().println("Made a new identity in " + SafeText.line(made.folder().toString()));
    if (password.length == 0) {
      terminal.err().println("It has no password; 'trefoil password' adds one.");
    }
    return Mailbox.unlock(made, password);
  }
}
