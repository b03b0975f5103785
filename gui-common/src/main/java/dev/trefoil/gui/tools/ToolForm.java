package dev.trefoil.gui.tools;

import dev.trefoil.gui.shell.Shell;
import dev.trefoil.gui.widget.Cell;
import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.Glyph;
import dev.trefoil.gui.widget.Prose;
import dev.trefoil.gui.widget.Tone;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.gui.widget.Wording;
import dev.trefoil.hash.Hash;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;

/** The fields of one tool, and the outcome of its last use. */
final class ToolForm {
  private static final String FITTING = "The one that fits the key";
  private static final String NOBODY = "Nobody else";
  private static final String PASSPHRASE = "A passphrase, instead of a key";

  private final Shell shell;
  private final Tool tool;
  private final ToolService service;
  private final JPanel form =
      Ui.panel("insets 10 12 12 12, wrap 2, gap 10 6", "[72!][0:0,grow,fill]", "");
  private final JComboBox<Object> key = new JComboBox<>();
  private final JComboBox<Object> secondKey = new JComboBox<>();
  private final JComboBox<Object> hash =
      new JComboBox<>(new Object[] {FITTING, Hash.SHA256, Hash.SHA384, Hash.SHA512});
  private final JTextField pasted =
      Ui.input("Paste age1… or ssh-ed25519 recipients here (optional)");
  private final JLabel headline = Ui.named(Ui.label(" ", "plain"), "Outcome");
  private final Prose detail = Prose.value("Detail", "", "muted");
  private final Command go;
  private final PathField file;
  private final PathField other;
  private List<StoredKey> keys = List.of();
  private boolean busy;
  private int edits;

  ToolForm(Shell shell, Tool tool, ToolService service) {
    this.shell = shell;
    this.tool = tool;
    this.service = service;
    go = new Command(tool == Tool.RECEIPT ? "Check" : tool.title + " file", this::start);
    form.add(new Prose(tool.purpose, "muted"), "span, growx, width 0:0, gapbottom 4");
    file =
        new PathField(
            form,
            tool == Tool.RECEIPT ? "Receipt" : "File",
            "Drop a file here",
            () -> shell.dialogs().openFile(tool.title),
            this::fileChanged);
    addKeyFields();
    other =
        new PathField(
            form,
            tool.otherLabel,
            tool == Tool.RECEIPT ? "The file that it should be about (optional)" : "",
            this::chooseOther,
            this::changed);
    form.add(headline, "span, split 2, growx, width 0:0, gaptop 4");
    form.add(go.primaryButton(), "growx 0");
    form.add(detail, "span, growx, width 0:0");
    go.runOnEnter(form);
    changed();
  }

  private void addKeyFields() {
    if (tool != Tool.RECEIPT) {
      Ui.field(
          form,
          tool == Tool.ENCRYPT ? "To" : tool == Tool.VERIFY ? "Signer" : "Your key",
          key,
          "width 0:0");
    }
    refill();
    if (tool == Tool.ENCRYPT) {
      Ui.field(form, "Also to", secondKey, "width 0:0");
      Ui.field(form, "And to", pasted, "width 0:0, hmax 72");
    }
    if (tool.hashes()) {
      Ui.field(form, "Hash", hash, "width 0:0");
    }
    List.of(key, secondKey, hash).forEach(list -> list.addActionListener(event -> changed()));
    // Without its line breaks, a pasted comment would swallow the keys below it.
    pasted.getDocument().putProperty("filterNewlines", false);
    Ui.onEdit(pasted, this::changed);
  }

  private Optional<Path> chooseOther() {
    return tool.writes()
        ? shell.dialogs().newFile(tool.otherLabel, other.get().orElse(Path.of("")))
        : shell.dialogs().openFile(tool.otherLabel);
  }

  void setFile(Path chosen) {
    file.set(chosen);
  }

  void setKeys(List<StoredKey> all) {
    List<StoredKey> usable = all.stream().filter(tool::accepts).toList();
    if (!usable.equals(keys)) {
      keys = usable;
      refill();
      changed();
    }
  }

  private void refill() {
    boolean wanted = tool == Tool.ENCRYPT && usesPassphrase();
    refill(key, tool == Tool.ENCRYPT ? List.of("Choose a key") : List.of());
    refill(secondKey, List.of(NOBODY));
    if (tool.takesPassphrase()) {
      key.addItem(PASSPHRASE);
    }
    if (wanted) {
      key.setSelectedItem(PASSPHRASE);
    }
  }

  /** It stands alone: the fields for further recipients are then disabled. */
  private boolean usesPassphrase() {
    return PASSPHRASE.equals(key.getSelectedItem());
  }

  private void refill(JComboBox<Object> list, List<String> first) {
    Object before = list.getSelectedItem();
    list.removeAllItems();
    first.forEach(list::addItem);
    keys.forEach(list::addItem);
    if (before instanceof StoredKey) {
      list.setSelectedItem(before);
    }
  }

  private List<StoredKey> chosenKeys() {
    return Stream.of(key, secondKey)
        .map(JComboBox::getSelectedItem)
        .filter(item -> item instanceof StoredKey && !usesPassphrase())
        .map(StoredKey.class::cast)
        .distinct()
        .toList();
  }

  private void fileChanged() {
    file.get().flatMap(tool::otherFor).ifPresent(other::set);
    changed();
  }

  /** An outcome is about the inputs that made it, so any change removes it. */
  private void changed() {
    edits++;
    String missing = missing();
    Cell.muted(missing).showIn(headline);
    detail.display("");
    detail.setVisible(false);
    key.setEnabled(key.getItemCount() > 0);
    secondKey.setEnabled(!keys.isEmpty() && !usesPassphrase());
    pasted.setEnabled(!usesPassphrase());
    hash.setEnabled(chosenKeys().stream().allMatch(StoredKey::takesHash));
    if (!hash.isEnabled() && hash.getSelectedIndex() > 0) {
      hash.setSelectedIndex(0);
    }
    go.setEnabled(!busy && missing.isEmpty());
  }

  private String missing() {
    if (tool != Tool.RECEIPT
        && !usesPassphrase()
        && chosenKeys().isEmpty()
        && pasted.getText().isBlank()) {
      return keys.isEmpty()
          ? "First make or import a "
              + (tool.needsSecret() ? "secret " : "")
              + "key, below"
              + (tool.takesPassphrase() ? ", or choose a passphrase." : ".")
          : "Choose a key.";
    }
    if (file.get().isEmpty()) {
      return "Choose a file, or drop one on this tab.";
    }
    return other.get().isEmpty() && tool != Tool.RECEIPT ? "Fill in " + tool.otherLabel + "." : "";
  }

  private void start() {
    Optional<char[]> passphrase =
        usesPassphrase() ? PassphraseDialog.ask(shell.dialogs(), tool) : Optional.empty();
    if (usesPassphrase() && passphrase.isEmpty()) {
      shell.notices().info("Cancelled: nothing was done without the passphrase.");
      return;
    }
    List<UnlockedKey> unlocked = new ArrayList<>();
    for (StoredKey chosen : chosenKeys()) {
      Optional<UnlockedKey> one = KeysPanel.unlock(shell, chosen, tool.needsSecret());
      if (one.isEmpty()) {
        unlocked.forEach(UnlockedKey::wipe);
        shell.notices().info("Cancelled: nothing was done without the password.");
        return;
      }
      unlocked.add(one.get());
    }
    Optional<Hash> digest =
        hash.getSelectedItem() instanceof Hash named ? Optional.of(named) : Optional.empty();
    run(
        new ToolService.Order(
            tool,
            file.get().orElseThrow(),
            other.get(),
            unlocked,
            digest,
            pasted.getText(),
            passphrase));
  }

  private void run(ToolService.Order order) {
    String title = Wording.line(tool.title + ": " + order.file().getFileName());
    // A button that is disabled hands the focus on, to whatever comes next in the window.
    file.focus();
    busy = true;
    changed();
    int startedAt = edits;
    shell.notices().clear();
    shell
        .jobs()
        .run(
            title,
            gauge -> service.run(order, progress -> gauge.report(title, progress)),
            outcome -> {
              if (edits == startedAt && form.isShowing()) {
                show(outcome);
              } else if (outcome.good()) {
                shell.notices().good(title + ". " + outcome.headline() + ".");
              } else {
                shell.notices().bad(title + ". " + outcome.headline() + ". " + outcome.detail());
              }
            },
            () -> {
              busy = false;
              go.setEnabled(missing().isEmpty());
            });
  }

  private void show(ToolService.Outcome outcome) {
    Tone tone = outcome.good() ? Tone.GOOD : Tone.BAD;
    Cell.status(outcome.headline(), tone, outcome.good() ? Glyph.CHECK : Glyph.ALERT)
        .showIn(headline);
    Ui.styled(headline, "heading " + tone.style());
    detail.display(outcome.detail());
    detail.setVisible(true);
  }

  JComponent view() {
    return form;
  }
}
