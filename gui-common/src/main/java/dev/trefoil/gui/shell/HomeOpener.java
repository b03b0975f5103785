package dev.trefoil.gui.shell;

import dev.trefoil.gui.widget.Ui;
import dev.trefoil.gui.widget.Wording;
import dev.trefoil.messaging.home.Home;
import dev.trefoil.messaging.home.HomeDisk;
import dev.trefoil.messaging.home.Store;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.records.WrongPasswordException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import javax.swing.JPanel;

/** Opens a home before its window exists, asking for its password, or offering a new home one. */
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
    String name = Wording.line(folder.toAbsolutePath().normalize().toString());
    if (password.isEmpty() && !Home.isUsed(folder)) {
      return create(folder, name);
    }
    Home home = Home.openOrCreate(folder, password.orElse(new char[0]));
    if (password.isPresent() || !home.needsPassword()) {
      return Optional.of(Mailbox.unlock(home, password.orElse(new char[0])));
    }
    for (String question = "The home " + name + " has a password."; ; ) {
      String asked = question;
      Optional<char[]> typed =
          Ui.onEventThread(() -> dialogsFor(folder).password("Unlock Trefoil – " + name, asked));
      if (typed.isEmpty()) {
        return Optional.empty();
      }
      try {
        return Optional.of(Mailbox.unlock(home, typed.get()));
      } catch (WrongPasswordException e) {
        question = "That is not the password of " + name + ". Try again.";
      } finally {
        Arrays.fill(typed.get(), '\0');
      }
    }
  }

  /** It asks first, so that keys which get a password never lie on the disk without it. */
  private static Optional<Mailbox> create(Path folder, String name) throws IOException {
    Optional<char[]> chosen = Ui.onEventThread(() -> offerAPassword(dialogsFor(folder), name));
    try {
      return chosen.isEmpty() ? Optional.empty() : unlock(folder, chosen);
    } finally {
      chosen.ifPresent(typed -> Arrays.fill(typed, '\0'));
    }
  }

  private static Optional<char[]> offerAPassword(Dialogs dialogs, String name) {
    JPanel form =
        Dialogs.form(
            "Trefoil will keep your keys and mail in "
                + name
                + ". Without a password, whoever gets this computer can read the mail. With one, nothing opens it if you forget the password.");
    PasswordFields fields = new PasswordFields(form, "Password", "Optional");
    Dialogs.addText(form, "File > Password adds or changes it later.", "muted");
    return dialogs.ask("Welcome to Trefoil", form, "Start", fields::read);
  }

  private static Dialogs dialogsFor(Path folder) {
    Settings settings = new Settings(new Store(folder, new HomeDisk()));
    settings.applyTheme();
    return new Dialogs(null, settings);
  }
}
