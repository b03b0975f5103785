package dev.trefoil.gui.server;

import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.server.OpenConnection;
import dev.trefoil.messaging.server.Server;
import dev.trefoil.messaging.server.ServerOptions;
import dev.trefoil.messaging.transfer.Event;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Starts and stops the server of one mailbox. It knows no Swing, and its calls may block. */
final class ServerControl implements Closeable {
  private final Mailbox mailbox;
  private final Consumer<Event> events;
  private volatile @Nullable Server server;

  ServerControl(Mailbox mailbox, Consumer<Event> events) {
    this.mailbox = mailbox;
    this.events = events;
  }

  /** Takes charge of a server that already runs. */
  void adopt(Server running) {
    server = running;
  }

  /** Starts a server, in place of any that runs. */
  synchronized Server start(ServerOptions options) throws IOException {
    close();
    Server started = Server.start(mailbox, options, events);
    server = started;
    return started;
  }

  Optional<Server> running() {
    return Optional.ofNullable(server);
  }

  /** Returns the open connections; none while stopped. */
  List<OpenConnection> connections() {
    return running().map(Server::connections).orElse(List.of());
  }

  /** Stops the server. It may be started again. */
  @Override
  public synchronized void close() throws IOException {
    Server last = server;
    server = null;
    if (last != null) {
      last.close();
    }
  }
}
