package dev.trefoil.gui.workbench;

import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.Ui;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** Makes a picture fit its room, and lets the user zoom in on it and drag it about. */
final class Zoom {
  private static final double STEP = 1.4;

  private final JPanel panel = Ui.panel("insets 0, gapx 0", "", "");
  private final Picture picture;

  Zoom(Picture picture) {
    this.picture = picture;
    picture.fit();
    add("−", "Zoom out", () -> aroundTheMiddle(1 / STEP));
    add("Fit", "Fit to the window", picture::fit);
    add("+", "Zoom in", () -> aroundTheMiddle(STEP));
    MouseAdapter pointer = new Pointer();
    picture.addMouseListener(pointer);
    picture.addMouseMotionListener(pointer);
    picture.addMouseWheelListener(pointer);
  }

  private void add(String label, String name, Runnable work) {
    panel.add(Ui.named(new Command(label, work).tip(name).quietButton(), name));
  }

  private void aroundTheMiddle(double factor) {
    Rectangle visible = picture.getVisibleRect();
    picture.magnify(factor, (int) visible.getCenterX(), (int) visible.getCenterY());
  }

  JComponent view() {
    return panel;
  }

  private final class Pointer extends MouseAdapter {
    private int grabX;
    private int grabY;

    @Override
    public void mousePressed(MouseEvent event) {
      grabX = event.getX();
      grabY = event.getY();
    }

    @Override
    public void mouseDragged(MouseEvent event) {
      Rectangle wanted = picture.getVisibleRect();
      wanted.translate(grabX - event.getX(), grabY - event.getY());
      picture.scrollRectToVisible(wanted);
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
      if (event.isControlDown() || event.isMetaDown()) {
        double factor = Math.pow(STEP, -event.getPreciseWheelRotation() / 2);
        picture.magnify(factor, event.getX(), event.getY());
      } else {
        picture
            .view()
            .dispatchEvent(SwingUtilities.convertMouseEvent(picture, event, picture.view()));
      }
    }
  }
}
