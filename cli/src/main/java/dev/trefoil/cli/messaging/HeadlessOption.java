package dev.trefoil.cli.messaging;

import dev.trefoil.cli.frame.Terminal;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import picocli.CommandLine.Option;

/** The {@code --headless} option. */
public final class HeadlessOption {
  @Option(names = "--headless", description = "Open no window.")
  private boolean headless;

  /**
   * Returns whether to open a window, and says so if one is wanted but cannot open.
   *
   * @param who such as "the server"
   */
  public boolean opensWindow(Terminal terminal, String who) {
    boolean opens = !headless && hasDisplay();
    if (!headless && !opens) {
      terminal.err().println("There is no display, so " + who + " runs headless.");
    }
    return opens;
  }

  /** A display may be named but out of reach, and a headless JDK lacks the native libraries. */
  private static boolean hasDisplay() {
    try {
      return !GraphicsEnvironment.isHeadless()
          && GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0;
    } catch (AWTError | LinkageError noDisplay) {
      return false;
    }
  }
}
