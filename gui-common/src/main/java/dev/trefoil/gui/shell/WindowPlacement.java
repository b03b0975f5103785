package dev.trefoil.gui.shell;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.util.Arrays;
import java.util.stream.Stream;
import javax.swing.JFrame;

/** Where a window opens. */
public enum WindowPlacement {
  /** Where it was last, or else in the middle of the screen. */
  ALONE,
  /** Left of the screen's middle. */
  LEFT,
  /** Right of the screen's middle. */
  RIGHT;

  private static final Dimension BEST = new Dimension(716, 840);
  private static final Dimension LEAST = new Dimension(640, 600);
  private static final String SETTING = "bounds";

  /** Returns the bounds of a new window on a screen, such that two fit side by side. */
  public Rectangle within(Rectangle screen) {
    int room = this == ALONE ? screen.width : screen.width / 2;
    int width = Math.min(UIScale.scale(BEST.width), room);
    int height = Math.min(UIScale.scale(BEST.height), screen.height);
    int middle = screen.x + screen.width / 2;
    int x = this == ALONE ? middle - width / 2 : this == LEFT ? middle - width : middle;
    return new Rectangle(x, screen.y + (screen.height - height) / 2, width, height);
  }

  void place(JFrame frame, Settings settings) {
    Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
    frame.setMinimumSize(UIScale.scale(LEAST));
    frame.setBounds(
        settings
            .read(SETTING, WindowPlacement::parse)
            .filter(last -> this == ALONE && isOnAScreen(last))
            .orElse(within(screen)));
  }

  static void remember(JFrame frame, Settings settings) {
    Rectangle at = frame.getBounds();
    settings.put(SETTING, at.x + " " + at.y + " " + at.width + " " + at.height);
  }

  private static Rectangle parse(String text) {
    int[] n =
        Arrays.copyOf(Stream.of(text.split(" ", -1)).mapToInt(Integer::parseInt).toArray(), 4);
    return new Rectangle(n[0], n[1], n[2], n[3]);
  }

  private static boolean isOnAScreen(Rectangle window) {
    return Stream.of(GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices())
        .anyMatch(screen -> screen.getDefaultConfiguration().getBounds().contains(window));
  }
}
