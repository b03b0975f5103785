package dev.trefoil.gui.widget;

import dev.trefoil.messaging.records.Fingerprint;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;

/** A whole fingerprint in two lines, for two people to read to each other. */
public final class FingerprintView {
  private FingerprintView() {}

  /** Returns a fingerprint under a title, with a button that copies it. */
  public static JComponent of(String title, Fingerprint fingerprint) {
    String digits = fingerprint.grouped();
    int half = digits.length() / 2;
    JPanel panel = Ui.panel("insets 0, gap 4 0", "[0:0,grow,fill][]", "");
    panel.add(Ui.label(Wording.line(title), "muted"));
    JButton copy = new Command("Copy", () -> Ui.copy(digits)).quietButton();
    panel.add(Ui.named(copy, "Copy " + title), "wrap");
    panel.add(
        Prose.value(title, digits.substring(0, half) + "\n" + digits.substring(half + 1), "digits"),
        "span, width 0:0");
    return panel;
  }

  /** Returns a field that says whether what is pasted into it is this very fingerprint. */
  public static JComponent comparer(Fingerprint expected) {
    JTextField field =
        Ui.named(Ui.input("Paste the fingerprint that they gave you, to compare"), "Compare");
    JLabel outcome = Ui.named(new JLabel(), "Comparison");
    Ui.onEdit(field, () -> compare(expected, field.getText()).showIn(outcome));
    JPanel panel = Ui.panel("insets 0", "[0:0,grow,fill][]", "");
    panel.add(field);
    panel.add(outcome);
    return panel;
  }

  private static Cell compare(Fingerprint expected, String text) {
    try {
      return Fingerprint.parse(text).equals(expected)
          ? Cell.status("The same", Tone.GOOD, Glyph.CHECK)
          : Cell.status("Different", Tone.BAD, Glyph.ALERT);
    } catch (IllegalArgumentException incomplete) {
      return Cell.muted(text.isBlank() ? "" : "Needs all 64 digits");
    }
  }
}
