package dev.trefoil.messaging.server;

import dev.trefoil.messaging.home.Home;
import dev.trefoil.messaging.home.Invitation;
import dev.trefoil.messaging.home.Invitations;
import dev.trefoil.messaging.home.LockFile;
import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.home.ServerStatus;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.records.Address;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.Refusal;
import dev.trefoil.messaging.transfer.Event;
import dev.trefoil.messaging.transfer.Tls;
import dev.trefoil.support.Daemons;
import dev.trefoil.support.Failures;
import java.io.IOException;
import java.net.Socket;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * A running server: one thread for each connection. To reply to a peer, queue a message in the
 * mailbox's outbox; it goes out when that peer next fetches, at once if it is watching.
 */
public final class Server implements AutoCloseable {
  private static final long PATROL_MILLIS = 250;

  private final Mailbox mailbox;
  private final Limits limits;
  private final Consumer<Event> events;
  private final Clerk clerk;
  private final Tls tls;
  private final LockFile lock;
  private final ListeningSocket listening;
  private final Admissions admissions;
  private final Instant started = Instant.now();
  private final Map<Session, Thread> sessions = new ConcurrentHashMap<>();
  private final CountDownLatch stopping = new CountDownLatch(1);
  private final Thread acceptor = Daemons.create("trefoil-accept", this::acceptAll);
  private final Thread patrol = Daemons.create("trefoil-patrol", this::patrol);
  private List<String> reported = List.of();

  private Server(Mailbox mailbox, ServerOptions options, Consumer<Event> events, LockFile lock)
      throws IOException {
    this.mailbox = mailbox;
    clerk = new Clerk(mailbox);
    this.events = clerk.andThen(events);
    this.lock = lock;
    limits = options.limits();
    admissions = new Admissions(limits);
    tls = new Tls(mailbox.identity());
    listening = ListeningSocket.on(options);
  }

  /**
   * Starts listening.
   *
   * @throws IOException if the port is taken, or another server runs on the same home
   */
  public static Server start(Mailbox mailbox, ServerOptions options, Consumer<Event> events)
      throws IOException {
    // A server that could admit nobody says so now, and not at the first connection.
    mailbox.home().peers().list();
    LockFile lock = mailbox.home().lockForServer();
    Server server;
    try {
      server = new Server(mailbox, options, events, lock);
    } catch (IOException | RuntimeException e) {
      lock.close();
      throw e;
    }
    server.report(List.of());
    server.clerk.start(server.address(), server.limits);
    server.acceptor.start();
    server.patrol.start();
    return server;
  }

  public Mailbox mailbox() {
    return mailbox;
  }

  /** Returns where the server listens. */
  public Address address() {
    return listening.address();
  }

  /** Returns the address that goes into invitations. */
  public Address advertised() {
    return listening.advertised();
  }

  /** Returns the open connections of paired peers, oldest first. */
  public List<OpenConnection> connections() {
    return admissions.connections();
  }

  /** Issues an invitation that lasts a day, and lets the client suggest its own name. */
  public Invitation invite() throws IOException {
    return invite("", Invitations.DEFAULT_LIFETIME);
  }

  /** Issues an invitation for a named peer. */
  public Invitation invite(String name, Duration lifetime) throws IOException {
    return mailbox.home().invitations().issue(advertised(), name, lifetime);
  }

  private void acceptAll() {
    while (stopping.getCount() > 0) {
      try {
        serve(listening.socket().accept());
      } catch (IOException | RuntimeException | OutOfMemoryError e) {
        // Out of file descriptors or threads, say. Connections that end will free some.
        if (!stopsWithin(PATROL_MILLIS)) {
          events.accept(
              new Event.Refused(
                  "a connection",
                  Refusal.Reason.BUSY,
                  Failures.explain(e),
                  Optional.of(Event.Refused.STRANGER)));
        }
      }
    }
  }

  private void serve(Socket socket) {
    Session session = new Session(socket, mailbox, limits, admissions, events);
    Thread thread =
        Daemons.create(
            "trefoil-session",
            () -> {
              try {
                session.run(tls);
              } finally {
                sessions.remove(session);
              }
            });
    try {
      admissions.enter(session);
      sessions.put(session, thread);
      thread.start();
    } catch (RuntimeException | OutOfMemoryError e) {
      sessions.remove(session);
      admissions.leave(session);
      Daemons.closeQuietly(socket);
      throw e;
    }
  }

  /** Cuts off peers that any process has revoked, and keeps the status file current. */
  private void patrol() {
    while (!stopsWithin(PATROL_MILLIS)) {
      Map<Session, OpenConnection> open = admissions.admitted();
      if (!open.isEmpty()) {
        cutOffRevoked(open);
      }
      List<String> names = open.values().stream().map(c -> c.peer().name()).toList();
      if (!names.equals(reported)) {
        report(names);
      }
    }
  }

  private void cutOffRevoked(Map<Session, OpenConnection> open) {
    try {
      Set<Fingerprint> welcome =
          mailbox.home().peers().list().stream()
              .filter(peer -> !peer.revoked())
              .map(Peer::fingerprint)
              .collect(Collectors.toSet());
      open.forEach(
          (session, connection) -> {
            if (!welcome.contains(connection.peer().fingerprint())) {
              session.cut("it was revoked");
            }
          });
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      open.keySet().forEach(session -> session.cut(Failures.explain(e)));
    }
  }

  private void report(List<String> names) {
    Home home = mailbox.home();
    long pid = ProcessHandle.current().pid();
    try {
      home.report(
          new ServerStatus(pid, started, address(), advertised(), limits.toString(), names));
      reported = names;
    } catch (IOException | RuntimeException | OutOfMemoryError diskOrHeapFull) {
      // A full disk must not stop the server. No list equals this one, so the patrol tries again.
      reported = List.of("");
    }
  }

  private boolean stopsWithin(long millis) {
    try {
      return stopping.await(millis, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      return stopping.getCount() == 0;
    }
  }

  /**
   * Stops, and waits for every connection's thread. A message that has not wholly arrived has no
   * receipt, so its sender offers it again.
   */
  @Override
  public synchronized void close() throws IOException {
    if (stopping.getCount() == 0) {
      return;
    }
    stopping.countDown();
    Daemons.closeQuietly(listening.socket());
    Daemons.join(acceptor);
    Daemons.join(patrol);
    List<Thread> threads = List.copyOf(sessions.values());
    sessions.keySet().forEach(session -> session.cut("the server is stopping"));
    threads.forEach(Daemons::join);
    clerk.stop();
    lock.close();
  }
}
