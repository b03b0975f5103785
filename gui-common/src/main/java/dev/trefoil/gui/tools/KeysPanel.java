package dev.trefoil.gui.tools;

import dev.trefoil.gui.shell.Dialogs;
import dev.trefoil.gui.shell.Jobs;
import dev.trefoil.gui.shell.PasswordFields;
import dev.trefoil.gui.shell.Poller;
import dev.trefoil.gui.shell.Shell;
import dev.trefoil.gui.widget.Cell;
import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.FileDrop;
import dev.trefoil.gui.widget.Glyph;
import dev.trefoil.gui.widget.Listing;
import dev.trefoil.gui.widget.Tone;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.gui.widget.Wording;
import dev.trefoil.support.KeyCurve;
import dev.trefoil.support.MissingCurveException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JPanel;
import javax.swing.ListSelectionModel;

/** The key files that the tools can use: make, import, share and forget. */
final class KeysPanel {

  private final Shell shell;
  private final Keyring keyring;
  private final Poller<List<StoredKey>> poller;
  private final Command make = new Command("New key…", this::askForNewKey);
  private final Command add =
      new Command("Import…", this::chooseKeys)
          .tip("PEM, DER, a certificate, PKCS#12, JSON, OpenSSH, age or a bare key");
  private final Command export = new Command("Save public key…", this::savePublicKey);
  private final Command copy =
      new Command("Copy recipient", this::copyRecipient)
          .tip("The age1… or ssh-ed25519 line that others encrypt to");
  private final Command forget =
      new Command("Forget", this::forget).tip("Take it off this list; the file stays");
  private final Listing<StoredKey> list =
      new Listing<>(
          "Keys",
          StoredKey::file,
          List.of(
              new Listing.Column<>("Key file", 170, key -> Cell.of(key.name()).after(Glyph.KEY)),
              new Listing.Column<>("Holds", 140, KeysPanel::holds),
              new Listing.Column<>("Curve", 120, key -> Cell.muted(key.curve())),
              new Listing.Column<>(
                  "Folder",
                  0,
                  key ->
                      Cell.muted(
                          key.problem().isEmpty()
                              ? String.valueOf(key.file().getParent())
                              : key.problem()))));
  private final JPanel panel =
      Ui.card("insets 4 0 0 0, wrap, gap 0", "[0:0,grow,fill]", "[][0:0,grow,fill]");

  /** The listener hears of the keys whenever they have been read. */
  KeysPanel(Shell shell, Consumer<List<StoredKey>> listener) {
    this.shell = shell;
    keyring = new Keyring(shell.settings());
    poller = shell.poll(keyring::list, listener.andThen(this::show));
    JPanel bar = Ui.panel("insets 0 12 0 6, gap 0", "[0:0,grow,fill][]", "");
    bar.add(Ui.label("Keys", "heading"));
    List.of(make, add, export, copy, forget).forEach(command -> bar.add(command.quietButton()));
    panel.add(bar);
    panel.add(list.view(), "height 0:0");
    list.table().setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    list.onSelection(this::enable);
    FileDrop.on(panel, this::importKeys);
    enable();
  }

  void addTo(JMenu menu) {
    List.of(make, add, export, copy, forget).forEach(menu::add);
  }

  private static Cell holds(StoredKey key) {
    return switch (key.kind()) {
      case SECRET -> Cell.of("Secret key");
      case LOCKED -> Cell.of("Secret, password");
      case PUBLIC -> Cell.muted("Public key");
      case UNUSABLE -> Cell.status("Unusable", Tone.BAD, Glyph.ALERT);
    };
  }

  private void show(List<StoredKey> keys) {
    list.show(keys);
    if (keys.isEmpty()) {
      list.placeholder()
          .showEmpty(
              Glyph.KEY,
              "No keys yet",
              "Make a key, or drop key files here.\nThey are apart from the identity that your messages use.");
    } else if (list.selected().isEmpty()) {
      list.selectFirst();
    }
  }

  private void enable() {
    boolean usable =
        list.selected().stream().anyMatch(key -> key.kind() != StoredKey.KeyFileKind.UNUSABLE);
    export.setEnabled(usable);
    copy.setEnabled(usable);
    forget.setEnabled(!list.selected().isEmpty());
  }

  /** Asks for a key's password if this use needs it. Returns nothing if the user cancels. */
  static Optional<UnlockedKey> unlock(Shell shell, StoredKey key, boolean secretHalf) {
    Optional<char[]> password =
        key.needsPassword(secretHalf)
            ? shell.dialogs().password("Unlock the key", key.name() + " has a password.")
            : Optional.of(new char[0]);
    return password.map(typed -> new UnlockedKey(key, typed));
  }

  private void askForNewKey() {
    JPanel form =
        Dialogs.form(
            "A key signs and decrypts, but one on X25519 only decrypts. Keep a copy of its file: what is encrypted to a lost key is lost too. P-256 works with the most other programs.");
    JComboBox<String> curve = Ui.field(form, "Curve", new JComboBox<>(), "");
    KeyCurve.names().stream()
        .filter(name -> KeyCurve.named(name).isSound())
        .forEach(curve::addItem);
    curve.setSelectedItem("P-256");
    shell.settings().remember("curve", curve);
    PasswordFields fields = new PasswordFields(form, "Password", "Optional");
    Optional<char[]> password =
        shell.dialogs().ask("New key", form, "Choose a file…", fields::read);
    password.ifPresent(chosen -> makeKey(String.valueOf(curve.getSelectedItem()), chosen));
  }

  private void makeKey(String curve, char[] password) {
    Runnable wipe = () -> Arrays.fill(password, '\0');
    // The folder that was used last may well be one that others can read.
    Path suggestion = Path.of(System.getProperty("user.home"), "key.pem");
    Optional<Path> file = shell.dialogs().newFile("Save the new key", suggestion);
    if (file.isEmpty()) {
      wipe.run();
      return;
    }
    change(
        "Making a key",
        gauge -> {
          StoredKey made = keyring.make(KeyCurve.named(curve), file.get(), password);
          return "Made " + made.name() + ". Keep it secret, and give others its public key.";
        },
        wipe);
  }

  private void chooseKeys() {
    importKeys(shell.dialogs().openFiles("Import key files", "Import"));
  }

  private void importKeys(List<Path> files) {
    for (Path file : files) {
      importKey(file, "");
    }
  }

  private void importKey(Path file, String bareCurve) {
    Jobs.Work<Runnable> work =
        gauge -> {
          try {
            keyring.add(file, bareCurve);
            return poller::refresh;
          } catch (MissingCurveException e) {
            return () -> askForCurve(file, e);
          }
        };
    shell.jobs().run("Importing", work, Runnable::run);
  }

  private void askForCurve(Path file, MissingCurveException found) {
    JPanel form =
        Dialogs.form(
            Wording.line(String.valueOf(file.getFileName()))
                + (found.isSecret()
                    ? " holds a bare number, which does not say which curve it is for. Import it only if it is your secret key: if it is someone's public x, anyone could open what you encrypt to it. For a public key of Ed25519 or X25519, first put PUBLIC_KEY= before it."
                    : " holds a bare point, which does not say which curve it is for. It lies on those in this list."));
    JComboBox<String> curve = Ui.field(form, "Curve", new JComboBox<>(), "");
    found.curves().forEach(curve::addItem);
    if (shell.dialogs().ask("Import a bare key", form, "Import")) {
      importKey(file, String.valueOf(curve.getSelectedItem()));
    }
  }

  private void savePublicKey() {
    StoredKey key = list.selected().get(0);
    Path suggestion =
        Path.of(String.valueOf(key.file().getFileName()).replaceFirst("\\.[^.]*$", "") + ".pub");
    Optional<Path> file = shell.dialogs().newFile("Save the public key", suggestion);
    if (file.isPresent()) {
      unlock(shell, key, false)
          .ifPresent(
              open ->
                  change("Saving", gauge -> "Saved " + open.savePublicKey(file.get()), open::wipe));
    }
  }

  private void copyRecipient() {
    unlock(shell, list.selected().get(0), false)
        .ifPresent(
            open ->
                shell
                    .jobs()
                    .run(
                        "Reading the key", gauge -> open.recipientsText(), this::copy, open::wipe));
  }

  private void copy(String recipients) {
    Ui.copy(recipients);
    shell.notices().good("The recipient is on the clipboard. It is public.");
  }

  private void forget() {
    StoredKey key = list.selected().get(0);
    change(
        "Forgetting",
        gauge -> {
          keyring.forget(key.file());
          return "Forgot " + key.name() + ". Its file is untouched.";
        },
        () -> {});
  }

  private void change(String title, Jobs.Work<String> work, Runnable wipe) {
    shell
        .jobs()
        .run(
            title,
            work,
            shell.notices()::good,
            () -> {
              wipe.run();
              poller.refresh();
            });
  }

  JComponent view() {
    return panel;
  }
}
