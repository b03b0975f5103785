package dev.trefoil.cli.messaging;

import dev.trefoil.gui.client.ClientWindow;
import dev.trefoil.gui.messages.MessagesTab;
import dev.trefoil.gui.server.ServerWindow;
import dev.trefoil.gui.shell.HomeOpener;
import dev.trefoil.gui.shell.Shell;
import dev.trefoil.gui.shell.WindowPlacement;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.messaging.client.Client;
import dev.trefoil.messaging.home.Home;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.server.Demo;
import dev.trefoil.messaging.server.ServerOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.function.Function;
import javax.swing.SwingUtilities;

/**
 * Opens the windows. Each method returns once its windows have closed. A home that is given may not
 * exist yet; a password is given if the user named a file.
 */
public final class WindowOpener {

  private WindowOpener() {}

  /** Shows both sides of a running demo, which the caller closes afterwards. */
  public static void demo(Demo demo, boolean paper, Optional<Path> file)
      throws InterruptedException {

    await(Ui.onEventThread(() -> openDemo(demo, paper, file)));
  }

  private static List<Shell> openDemo(Demo demo, boolean paper, Optional<Path> file) {
    ServerWindow server = ServerWindow.of(demo);
    ClientWindow client =
        ClientWindow.ofDemo(
            demo.client(), new ClientWindow.DemoServer(server::showMessages, server::showStudy));
    MessagesTab.unfoldDetails(server.shell());
    MessagesTab.unfoldDetails(client.shell());
    server.shell().frame().setAutoRequestFocus(false);
    server.shell().open(WindowPlacement.RIGHT);
    client.shell().open(WindowPlacement.LEFT);
    file.ifPresent(client::send);
    if (paper) {
      server.showStudy();
      client.runPaperCase();
    }
    return List.of(client.shell(), server.shell());
  }

  /** Shows the client of a home. */
  public static void client(Path home, Optional<char[]> password)
      throws IOException, InterruptedException {

    if (Home.exists(home) && Home.open(home).isServer()) {
      throw new IOException(home + " is a server's home; give the client a folder of its own");
    }
    show(home, password, mailbox -> new ClientWindow(new Client(mailbox)).shell());
  }

  /** Shows the server of a home. */
  public static void server(Path home, Optional<char[]> password, ServerOptions options)
      throws IOException, InterruptedException {

    if (Home.exists(home)) {
      // Refuses a client's home, and one on which a server runs, before any window opens.
      Home.open(home).lockForServer().close();
    }
    show(
        home,
        password,
        mailbox -> {
          ServerWindow window = new ServerWindow(mailbox, options);
          window.startAsAsked();
          return window.shell();
        });
  }

  private static void show(Path home, Optional<char[]> password, Function<Mailbox, Shell> window)
      throws IOException, InterruptedException {
    Optional<Mailbox> mailbox = HomeOpener.unlock(home, password);
    if (mailbox.isPresent()) {
      await(
          Ui.onEventThread(
              () -> {
                Shell shell = window.apply(mailbox.get());
                shell.open(WindowPlacement.ALONE);
                return List.of(shell);
              }));
    }
  }

  /** Waits until one window closes, and then closes the others. */
  private static void await(List<Shell> shells) throws InterruptedException {
    try {
      CompletableFuture.anyOf(
              shells.stream().map(Shell::closed).toArray(CompletableFuture<?>[]::new))
          .get();
    } catch (ExecutionException neverFails) {
      throw new IllegalStateException(neverFails);
    } finally {
      SwingUtilities.invokeLater(() -> shells.forEach(Shell::close));
      shells.forEach(Shell::awaitClosed);
    }
  }
}
