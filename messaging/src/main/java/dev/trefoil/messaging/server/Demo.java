package dev.trefoil.messaging.server;

import dev.trefoil.messaging.client.Client;
import dev.trefoil.messaging.home.Invitations;
import dev.trefoil.messaging.home.Store;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.transfer.Event;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** A running server on loopback and a client that is paired with it. Closing deletes both homes. */
public final class Demo implements AutoCloseable {
  private final Path folder;
  private final List<Consumer<Event>> listeners = new CopyOnWriteArrayList<>();
  private final Server server;
  private final Client client;

  private Demo(Path folder) throws IOException {
    this.folder = folder;
    client = new Client(Mailbox.openOrCreate(folder.resolve("client")));
    server =
        Server.start(
            Mailbox.openOrCreate(folder.resolve("server")),
            ServerOptions.DEFAULT.withPort(0),
            event -> listeners.forEach(listener -> listener.accept(event)));
  }

  /** Makes both homes in a temporary folder, starts the server on a free port, and pairs. */
  public static Demo start() throws IOException {
    Demo demo = new Demo(Files.createTempDirectory("trefoil-demo-"));
    try {
      demo.client.pair(demo.server.invite("client", Invitations.DEFAULT_LIFETIME), "");
      return demo;
    } catch (IOException | RuntimeException e) {
      demo.close();
      throw e;
    }
  }

  public Server server() {
    return server;
  }

  public Client client() {
    return client;
  }

  /** Passes the server's events from now on to a listener. */
  public void onServerEvent(Consumer<Event> listener) {
    listeners.add(listener);
  }

  /** Stops the server and deletes the homes. Close the client's watch and sessions first. */
  @Override
  public synchronized void close() throws IOException {
    server.close();
    Store.deleteTree(folder);
  }
}
