package dev.trefoil.gui.widget;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Rectangle;
import javax.swing.JPanel;
import javax.swing.Scrollable;
import net.miginfocom.swing.MigLayout;

/** A column of components that is as wide as its scroll pane, so that text in it wraps. */
@SuppressWarnings("serial")
public final class Stack extends JPanel implements Scrollable {
  private static final int LINE = 20;

  /** Takes MigLayout's layout constraints, such as insets and gaps. */
  public Stack(String layout) {
    super(new MigLayout("wrap, hidemode 3, " + layout, "[0:0,grow,fill]"));
    setOpaque(false);
  }

  /** Empties the column. */
  public void clear() {
    removeAll();
    revalidate();
    repaint();
  }

  @Override
  public Dimension getPreferredScrollableViewportSize() {
    return getPreferredSize();
  }

  @Override
  public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
    return UIScale.scale(LINE);
  }

  @Override
  public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
    return visible.height;
  }

  @Override
  public boolean getScrollableTracksViewportWidth() {
    return true;
  }

  @Override
  public boolean getScrollableTracksViewportHeight() {
    return false;
  }
}
