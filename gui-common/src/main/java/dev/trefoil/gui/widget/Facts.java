package dev.trefoil.gui.widget;

import java.util.regex.Pattern;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** Labelled values in two columns. */
public final class Facts {
  private static final Pattern LONG_WORD = Pattern.compile("\\S{32}");

  private final JPanel panel =
      Ui.panel("insets 0, wrap 2, gap 6 2", "[112!][0:0,grow,fill]", "[top]");

  /** Adds a value in words. */
  public Facts text(String label, String value) {
    return add(label, Prose.value(label, value, "small"), "");
  }

  /** Adds digits, in a font of fixed width. */
  public Facts code(String label, String value) {
    return add(label, digits(label, value, "code"), "gaptop 2");
  }

  /** Adds a throwaway secret, in the colour of a warning. */
  public Facts secret(String label, String value) {
    return add(label, digits(label, value, "code warning"), "gaptop 2");
  }

  /** A long number fills each line, and an equation of short ones breaks between them. */
  private static Prose digits(String label, String value, String styles) {
    Prose digits = Prose.value(label, value, styles);
    digits.setWrapStyleWord(!LONG_WORD.matcher(value).find());
    return digits;
  }

  private Facts add(String label, Prose value, String place) {
    panel.add(new Prose(label, "muted small"), "growx, wmin 0");
    panel.add(value, place);
    return this;
  }

  public JComponent view() {
    return panel;
  }
}
