package dev.trefoil.cli.windows;

import dev.trefoil.messaging.demo.Demo;
import dev.trefoil.messaging.server.ServerOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Opens the windows, and is the only part of the command that knows Swing. Each method returns true
 * once its windows have closed, or false at once if they cannot open; the command then runs
 * headless. A home that is given may not exist yet; a password is given if the user named a file.
 */
public final class Windows {
  private Windows() {}

  /** Shows both sides of a running demo, which the caller closes afterwards. */
  public static boolean demo(Demo demo, boolean paper, Optional<Path> file)
      throws IOException, InterruptedException {
    return false;
  }

  /** Shows the client of a home. */
  public static boolean client(Path home, Optional<char[]> password)
      throws IOException, InterruptedException {
    return false;
  }

  /** Shows the server of a home. */
  public static boolean server(Path home, Optional<char[]> password, ServerOptions options)
      throws IOException, InterruptedException {
    return false;
  }
}
