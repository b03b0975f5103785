package dev.trefoil.gui.widget;

import java.awt.Color;
import java.util.Locale;
import javax.swing.UIManager;

/** What a colour means. Words or an icon always say the same, for those who cannot see it. */
public enum Tone {
  PLAIN,
  MUTED,
  ACCENT,
  GOOD,
  WARNING,
  BAD;

  /** Returns the style class that colours a component's text, and follows the theme. */
  public String style() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns the colour in the current theme. Ask again at each painting. */
  public Color color() {
    return UIManager.getColor("Trefoil." + style());
  }
}
