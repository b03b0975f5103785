package dev.trefoil.gui.tools;

import com.formdev.flatlaf.FlatClientProperties;
import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.FileDrop;
import dev.trefoil.gui.widget.Ui;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JPanel;
import javax.swing.JTextField;

/** A file's name, which can be typed, chosen or dropped. */
final class PathField {
  private final JTextField text;

  /** Adds a label, the field and its button to a form. */
  PathField(
      JPanel form, String name, String hint, Supplier<Optional<Path>> chooser, Runnable changed) {
    text = Ui.field(form, name, Ui.input(hint), "split 2, growx, width 0:0");
    Command choose = new Command("Choose…", () -> chooser.get().ifPresent(this::set));
    form.add(Ui.named(choose.button(), "Choose " + name), "growx 0");
    // The focus returns here after each run, when a stray key must not replace the path.
    text.putClientProperty(
        FlatClientProperties.SELECT_ALL_ON_FOCUS_POLICY,
        FlatClientProperties.SELECT_ALL_ON_FOCUS_POLICY_NEVER);
    FileDrop.on(text, files -> set(files.get(0)));
    Ui.onEdit(text, changed);
  }

  void focus() {
    text.requestFocusInWindow();
  }

  void set(Path file) {
    text.setText(file.toString());
  }

  /** Returns the file, if the text names one. A leading ~ is the user's home folder. */
  Optional<Path> get() {
    String typed = text.getText();
    try {
      return typed.isBlank()
          ? Optional.empty()
          : Optional.of(
              Path.of(
                      typed.startsWith("~/")
                          ? System.getProperty("user.home") + typed.substring(1)
                          : typed)
                  .toAbsolutePath());
    } catch (InvalidPathException impossible) {
      return Optional.empty();
    }
  }
}
