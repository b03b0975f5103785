package dev.trefoil.gui.shell;

import dev.trefoil.gui.widget.Ui;
import dev.trefoil.gui.widget.Wording;
import dev.trefoil.messaging.home.Home;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.records.WrongPasswordException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/** Opens a home before its window exists, asking for its password if it has one. */
public final class HomeOpener {
  private HomeOpener() {}

  /**
   * Opens or makes a home. Call it off the event thread.
   *
   * @param password from a file; it also protects a new home
   * @return nothing if the user gives up
   */
  public static Optional<Mailbox> unlock(Path folder, Optional<char[]> password)
      throws IOException {
    Home home = Home.openOrCreate(folder, password.orElse(new char[0]));
    if (password.isPresent() || !home.needsPassword()) {
      return Optional.of(Mailbox.unlock(home, password.orElse(new char[0])));
    }
    for (String question =
            "The identity in " + Wording.line(folder.toString()) + " has a password.";
        ; ) {
      String asked = question;
      Optional<char[]> typed = Ui.onEventThread(() -> ask(home, asked));
      if (typed.isEmpty()) {
        return Optional.empty();
      }
      try {
        return Optional.of(Mailbox.unlock(home, typed.get()));
      } catch (WrongPasswordException e) {
        question = "That password is wrong. Try again.";
      } finally {
        Arrays.fill(typed.get(), '\0');
      }
    }
  }

  private static Optional<char[]> ask(Home home, String question) {
    Settings settings = new Settings(home);
    settings.applyTheme();
    return new Dialogs(null, settings).password("Unlock Trefoil", question);
  }
}
