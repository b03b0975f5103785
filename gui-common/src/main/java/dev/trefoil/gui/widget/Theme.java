package dev.trefoil.gui.widget;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import java.awt.Font;
import javax.swing.UIManager;
import javax.swing.plaf.FontUIResource;
import org.jspecify.annotations.Nullable;

/** The look of every window in this process. Use it on the event thread. */
public enum Theme {
  LIGHT,
  DARK;

  private static final float FONT_SIZE = 13;

  /** Above this, a desktop's font is large on purpose, or for a dense screen. */
  private static final float LARGEST_ORDINARY_FONT = 15;

  private static @Nullable Theme current;

  /** Installs this theme, and restyles the windows that are open. */
  public void apply() {
    if (current == this) {
      return;
    }
    if (current == null) {
      FlatLaf.registerCustomDefaultsSource(Theme.class.getPackageName());
    }
    current = this;
    FlatLaf.setup(this == DARK ? new FlatDarkLaf() : new FlatLightLaf());
    Font font = UIManager.getFont("defaultFont");
    if (font.getSize() > FONT_SIZE && font.getSize() <= LARGEST_ORDINARY_FONT) {
      UIManager.put("defaultFont", new FontUIResource(font.deriveFont(FONT_SIZE)));
    }
    FlatLaf.updateUI();
  }

  /** Returns the theme in use. */
  public static Theme current() {
    return current == null ? LIGHT : current;
  }
}
