package dev.trefoil.gui.widget;

import javax.swing.Icon;
import javax.swing.JLabel;
import org.jspecify.annotations.Nullable;

/** What one cell of a {@link Listing} shows. */
public record Cell(String text, Tone tone, @Nullable Icon icon) {
  public static Cell of(String text) {
    return new Cell(text, Tone.PLAIN, null);
  }

  public static Cell muted(String text) {
    return new Cell(text, Tone.MUTED, null);
  }

  /** Returns a verdict or a state: words and an icon of one colour. */
  public static Cell status(String text, Tone tone, Glyph glyph) {
    return new Cell(text, tone, glyph.icon(tone));
  }

  /** Returns the same text after a muted icon. */
  public Cell after(Glyph glyph) {
    return new Cell(text, tone, glyph.icon(Tone.MUTED));
  }

  /** Shows this in a label that follows the theme. */
  public void showIn(JLabel label) {
    label.setText(Wording.line(text));
    label.setIcon(icon);
    Ui.styled(label, tone.style());
  }

  @Override
  public String toString() {
    return text;
  }
}
