package dev.trefoil.gui.widget;

import com.formdev.flatlaf.ui.FlatToolTipUI;
import javax.swing.JComponent;
import javax.swing.plaf.ComponentUI;

/** Does for tool tips what {@link PlainLabelUI} does for labels. */
public final class PlainToolTipUI extends FlatToolTipUI {
  private PlainToolTipUI() {}

  /** Swing calls this by reflection. */
  public static ComponentUI createUI(JComponent tip) {
    tip.putClientProperty(PlainLabelUI.HTML_DISABLE, true);
    return new PlainToolTipUI();
  }
}
