package dev.trefoil.gui.tools;

import dev.trefoil.gui.shell.Dialogs;
import dev.trefoil.gui.shell.PasswordFields;
import dev.trefoil.gui.widget.Ui;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JPanel;
import javax.swing.JPasswordField;

/** Asks for a sealed file's passphrase. The caller wipes it. */
final class PassphraseDialog {
  private static final String NAME = "Passphrase";

  private PassphraseDialog() {}

  static Optional<char[]> ask(Dialogs dialogs, Tool tool) {
    JPanel form;
    Supplier<char[]> typed;
    if (tool == Tool.ENCRYPT) {
      form =
          Dialogs.form(
              "Whoever has the file can try to guess its passphrase, so take five or more random"
                  + " words, and pass them on by another way. Nobody can recover a lost one.");
      typed = new PasswordFields(form, NAME, "")::read;
    } else {
      form = Dialogs.form("Type the passphrase that the file was sealed with.");
      typed = Ui.field(form, NAME, new JPasswordField(), "")::getPassword;
    }
    return dialogs.ask(
        NAME,
        form,
        tool.title,
        () -> {
          char[] passphrase = typed.get();
          if (passphrase.length == 0) {
            throw new IllegalArgumentException("type a passphrase");
          }
          return passphrase;
        });
  }
}
