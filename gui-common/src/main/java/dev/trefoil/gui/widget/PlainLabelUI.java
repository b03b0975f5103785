package dev.trefoil.gui.widget;

import com.formdev.flatlaf.ui.FlatLabelUI;
import javax.swing.JComponent;
import javax.swing.plaf.ComponentUI;

/**
 * Turns HTML off in every label of the process, Swing's own included, so that no name or message
 * can format a table cell, a dialog or the file chooser, or make them fetch an image.
 */
public final class PlainLabelUI extends FlatLabelUI {
  static final String HTML_DISABLE = "html.disable";

  private PlainLabelUI() {
    super(false);
  }

  /** Swing calls this by reflection. */
  public static ComponentUI createUI(JComponent label) {
    label.putClientProperty(HTML_DISABLE, true);
    return new PlainLabelUI();
  }
}
