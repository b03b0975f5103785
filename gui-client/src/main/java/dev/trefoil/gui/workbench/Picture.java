package dev.trefoil.gui.workbench;

import com.formdev.flatlaf.util.UIScale;
import dev.trefoil.gui.widget.Theme;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.support.figures.Area;
import dev.trefoil.support.figures.Drawing;
import dev.trefoil.support.figures.Painter;
import dev.trefoil.support.figures.Sketch;
import dev.trefoil.support.figures.Xy;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.ScrollPaneConstants;
import javax.swing.SwingUtilities;
import javax.swing.ToolTipManager;
import org.jspecify.annotations.Nullable;

/**
 * Shows a drawing that is made afresh for the room there is. One that is too wide shrinks a little,
 * and then scrolls. Its spots are tool tips.
 */
@SuppressWarnings("serial")
public final class Picture extends JPanel {

  private static final double LEAST_ZOOM = 0.8;
  private static final double MOST_FITTED = 1.25;
  private static final double MOST_ZOOM = 3;
  private static final int SCROLL_BAR = 12;
  private static final int SCROLL_STEP = 20;
  private static final Sketch BLANK = (width, height) -> new Drawing(0, 0);

  private final JScrollPane pane = Ui.scroll(this);
  private Sketch sketch = BLANK;
  private Drawing drawing = new Drawing(0, 0);
  private double zoom = 1;

  /** How much larger it is than would fit the room, or 0 if it need not fit. */
  private double magnification;

  /** Makes a blank picture. */
  public Picture(String name) {
    Ui.named(this, name);
    setOpaque(false);
    pane.setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_AS_NEEDED);
    pane.getVerticalScrollBar().setUnitIncrement(UIScale.scale(SCROLL_STEP));
    pane.getHorizontalScrollBar().setUnitIncrement(UIScale.scale(SCROLL_STEP));
    pane.addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            redraw();
          }
        });
    ToolTipManager.sharedInstance().registerComponent(this);
  }

  /** Returns the picture in its scroll pane. */
  public JComponent view() {
    return pane;
  }

  /** Replaces what is shown. */
  public void display(Sketch next) {
    sketch = next;
    redraw();
  }

  /** Shows nothing. */
  public void clear() {
    display(BLANK);
  }

  /** Shrinks the drawing until all of it shows, from now on. */
  void fit() {
    magnification = 1;
    redraw();
  }

  /** Changes the size of a picture that was made to {@link #fit}. One pixel stays where it is. */
  void magnify(double factor, int x, int y) {
    Rectangle before = getVisibleRect();
    Xy fixed = place(x, y);
    double most = MOST_ZOOM * UIScale.getUserScaleFactor() / zoom;
    magnification = Math.max(1, magnification * Math.min(factor, most));
    redraw();
    pane.validate();
    Rectangle wanted = getVisibleRect();
    Rectangle at = pixels(new Area(fixed.x(), fixed.y(), 0, 0));
    wanted.setLocation(before.x + at.x - x, before.y + at.y - y);
    scrollRectToVisible(wanted);
  }

  private void redraw() {
    double unit = UIScale.getUserScaleFactor();
    double width = pane.getWidth() / unit;
    double height = pane.getHeight() / unit;
    if (width > 0 && height > 0) {
      drawing = sketch.draw(width, height);
      if (magnification > 0) {
        double fitted = Math.min(width / drawing.width(), height / drawing.height());
        zoom = unit * magnification * Math.min(MOST_FITTED, fitted);
      } else {
        if (drawing.height() > height) {
          width -= SCROLL_BAR;
          drawing = sketch.draw(width, height);
        }
        zoom = unit * Math.max(LEAST_ZOOM, Math.min(1, width / drawing.width()));
      }
      setPreferredSize(
          new Dimension((int) (drawing.width() * zoom), (int) (drawing.height() * zoom)));
      revalidate();
      repaint();
    }
  }

  /** Returns what is on show. */
  public Drawing drawing() {
    return drawing;
  }

  /** Returns the pixels that a part of the drawing covers. */
  public Rectangle pixels(Area area) {
    return new Rectangle(
        (int) (margin() + area.x() * zoom),
        (int) (area.y() * zoom),
        (int) (area.width() * zoom),
        (int) (area.height() * zoom));
  }

  /** Scrolls a part of the drawing into view, with some of its surroundings. */
  public void reveal(Area area) {
    Rectangle part = pixels(area);
    part.grow(0, UIScale.scale(30));
    scrollRectToVisible(new Rectangle(getVisibleRect().x, part.y, 1, part.height));
  }

  /** Calls back with the place in the drawing where the mouse is pressed. */
  public void onClick(Consumer<Xy> listener) {
    setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
    addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            if (SwingUtilities.isLeftMouseButton(event) && !drawing.marks().isEmpty()) {
              listener.accept(place(event.getX(), event.getY()));
            }
          }
        });
  }

  /** Calls back with the id of the spot that is clicked, or with −1 for none. */
  public void onSpot(IntConsumer listener) {
    onClick(place -> listener.accept(drawing.spotAt(place).map(Drawing.Spot::id).orElse(-1)));
  }

  private int margin() {
    return (int) Math.max(0, (getWidth() - drawing.width() * zoom) / 2);
  }

  private Xy place(int x, int y) {
    return new Xy((x - margin()) / zoom, y / zoom);
  }

  @Override
  public @Nullable String getToolTipText(MouseEvent event) {
    return drawing.spotAt(place(event.getX(), event.getY())).map(Drawing.Spot::tip).orElse(null);
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D g = (Graphics2D) graphics.create();
    g.translate(margin(), 0);
    g.scale(zoom, zoom);
    new Painter(g, Theme.current() == Theme.DARK, getFont()).paint(drawing);
    g.dispose();
  }
}
