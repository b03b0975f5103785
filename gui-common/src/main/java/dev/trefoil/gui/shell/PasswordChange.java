package dev.trefoil.gui.shell;

import dev.trefoil.gui.widget.Ui;
import dev.trefoil.gui.widget.Wording;
import dev.trefoil.messaging.home.Home;
import java.util.Arrays;
import java.util.Optional;
import javax.swing.JPanel;
import javax.swing.JPasswordField;

/** Adds, changes or removes the password of a window's home. */
final class PasswordChange {
  private final Shell shell;
  private final Home home;

  PasswordChange(Shell shell, Home home) {
    this.shell = shell;
    this.home = home;
  }

  void start() {
    shell
        .jobs()
        .run(
            "Reading the identity",
            gauge -> {
              home.refresh();
              return home.needsPassword();
            },
            this::ask);
  }

  private void ask(boolean has) {
    JPanel form =
        Dialogs.form(
            Wording.line(home.folder().toString())
                + (has
                    ? " has a password."
                    : " has no password, so whoever can read that folder can read its mail.")
                + " Nothing opens the mail if you forget the password.");
    JPasswordField present = new JPasswordField();
    if (has) {
      Ui.field(form, "Present password", present, "");
    }
    PasswordFields fields =
        new PasswordFields(form, "New password", has ? "Leave empty to remove it" : "");
    Dialogs.addText(
        form,
        "The keys stay the same. An older copy of the file 'identity', as in a backup, still opens all mail, past and future, "
            + (has ? "with the old password." : "without a password."),
        "warning");
    Optional<char[]> chosen =
        shell.dialogs().ask("Password", form, has ? "Change" : "Set", () -> read(fields, has));
    if (chosen.isPresent() && (chosen.get().length > 0 || confirmRemoval())) {
      change(present.getPassword(), chosen.get());
    }
  }

  private static char[] read(PasswordFields fields, boolean mayBeEmpty) {
    char[] password = fields.read();
    if (password.length == 0 && !mayBeEmpty) {
      throw new IllegalArgumentException("type the new password twice");
    }
    return password;
  }

  private boolean confirmRemoval() {
    return shell
        .dialogs()
        .confirm(
            "Password",
            "Remove the password? Whoever can read the home's folder can then read its mail.",
            "Remove");
  }

  private void change(char[] present, char[] password) {
    shell
        .jobs()
        .run(
            "Changing the password",
            gauge -> {
              home.setPassword(home.unlock(present), password);
              return password.length == 0 ? "The password is removed." : "The new password is set.";
            },
            shell.notices()::good,
            () -> {
              Arrays.fill(present, '\0');
              Arrays.fill(password, '\0');
            });
  }
}
