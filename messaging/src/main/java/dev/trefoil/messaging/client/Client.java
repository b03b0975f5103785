package dev.trefoil.messaging.client;

import dev.trefoil.messaging.home.Invitation;
import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.home.Peers;
import dev.trefoil.messaging.mailbox.Consignment;
import dev.trefoil.messaging.mailbox.InboxEntry;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.mailbox.Queued;
import dev.trefoil.messaging.records.Address;
import dev.trefoil.messaging.records.Receipt;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordWriter;
import dev.trefoil.messaging.records.Refusal;
import dev.trefoil.messaging.study.ChosenNumbers;
import dev.trefoil.messaging.study.PaperComparison;
import dev.trefoil.messaging.study.StudyListener;
import dev.trefoil.messaging.study.StudyOptions;
import dev.trefoil.messaging.study.StudyResult;
import dev.trefoil.messaging.study.StudySession;
import dev.trefoil.messaging.transfer.Channel;
import dev.trefoil.messaging.transfer.Event;
import dev.trefoil.support.Progress;
import dev.trefoil.support.Texts;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The client of one home. Each call opens its own connection, so any number may run at once, and
 * there is nothing to close. Calls block; interrupting the thread cancels one with a
 * CancellationException. A {@link Refusal} says why the server, or this client, said no.
 */
public final class Client {
  private static final Duration DEFAULT_PATIENCE = Duration.ofSeconds(60);
  private static final int MAX_NAME_LENGTH = 200;

  private final Mailbox mailbox;
  private final Peers peers;
  private final Dialler dialler;
  private final Duration patience;

  /** Waits a minute for a silent server. */
  public Client(Mailbox mailbox) {
    this(mailbox, DEFAULT_PATIENCE);
  }

  /** Waits so long for a handshake or a frame. A server that is merely slow keeps pinging. */
  public Client(Mailbox mailbox, Duration patience) {
    this.mailbox = mailbox;
    peers = mailbox.home().peers();
    dialler = new Dialler(mailbox.identity());
    this.patience = patience;
  }

  public Mailbox mailbox() {
    return mailbox;
  }

  /** Returns the pinned server, or refuses as unpaired. */
  public Peer server() throws IOException {
    return peers
        .server()
        .orElseThrow(
            () ->
                new Refusal(
                    Refusal.Reason.UNPAIRED,
                    "this client has no server yet; pair it with an invitation first"));
  }

  /**
   * Pairs with the server of an invitation, in place of any earlier server.
   *
   * @param name what this client would like to be called; the invitation's own name wins
   */
  public Peer pair(Invitation invitation, String name) throws IOException {
    if (mailbox.home().isServer()) {
      throw new IOException(
          mailbox.home().folder() + " is a server's home; give the client a folder of its own");
    }
    String wish = Texts.start(name, MAX_NAME_LENGTH);
    RecordWriter request = new RecordWriter(RecordKind.PAIR).hex(invitation.token()).text(wish);
    try (Channel channel =
        dialler.dial(invitation.address(), invitation.server(), request, patience)) {
      return peers.pinServer(channel.peer(), invitation.address());
    }
  }

  /** Changes the server's address, once the same identity has answered there. */
  public Peer moveTo(Address address) throws IOException {
    try (Channel channel = dial(server(), address, patience)) {
      return peers.pinServer(channel.peer(), address);
    }
  }

  /**
   * Queues a text, tries once to deliver it, and returns its receipt. On failure it stays queued.
   */
  public Receipt sendText(String text, Consumer<Event> events) throws IOException {
    return receiptFor(mailbox.outbox().queueText(server(), text), events);
  }

  /** Like {@link #sendText}, for a file. Cancelling takes the file out of the outbox again. */
  public Receipt sendFile(Path file, Consumer<Event> events) throws IOException {
    Peer server = server();
    Consumer<Progress> sealing =
        progress -> events.accept(new Event.Transferring(server, true, "", 0, progress));
    return receiptFor(mailbox.outbox().queueFile(server, file, sealing), events);
  }

  private Receipt receiptFor(Queued queued, Consumer<Event> events) throws IOException {
    Delivery delivery;
    try {
      delivery = deliver(Duration.ZERO, events);
    } finally {
      if (Thread.interrupted()) {
        try {
          mailbox.outbox().discard(queued);
        } finally {
          Thread.currentThread().interrupt();
        }
      }
    }
    Optional<Receipt> receipt = mailbox.receipts().get(queued.recipient(), queued.id());
    if (receipt.isPresent()) {
      return receipt.get();
    }
    throw delivery.failure().orElseGet(() -> new IOException("the message was not delivered"));
  }

  /**
   * Delivers the outbox, oldest first.
   *
   * @param retryFor how long to keep trying, with back-off; each attempt gets the client's patience
   */
  public Delivery deliver(Duration retryFor, Consumer<Event> events) throws IOException {
    return deliver(Optional.empty(), new WaitLimit(retryFor, patience), events);
  }

  /** Delivers a consignment without waiting for other senders, or else the whole outbox. */
  public Delivery deliver(Optional<Consignment> own, WaitLimit limit, Consumer<Event> events)
      throws IOException {
    return new Courier(this, own, limit, events).run();
  }

  /** Fetches the replies that wait on the server, and returns the new ones. */
  public List<InboxEntry> receive(Consumer<Event> events) throws IOException {
    try (ServerLink link = link(events)) {
      return link.fetch(Duration.ZERO);
    }
  }

  /** Connects in the background, and stays connected until the result is closed. */
  public Watch watch(Consumer<Event> events) {
    return Watch.start(this, events);
  }

  /** Opens a study session. The caller closes it. */
  public StudySession study(StudyOptions options) throws IOException {
    Peer server = server();
    Channel channel = dial(server, server.address().orElseThrow(), patience);
    try {
      return new StudySession(channel, mailbox, options);
    } catch (RuntimeException e) {
      channel.close();
      throw e;
    }
  }

  /** Sends one text in study mode, with fresh keys. */
  public StudyResult sendStudy(StudyOptions options, String text, StudyListener listener)
      throws IOException {
    try (StudySession session = study(options)) {
      return session.send(text, ChosenNumbers.NONE, listener);
    }
  }

  /** Runs the paper's headline case on both sides, once on each of its engines. */
  public PaperComparison comparePaper(String text, StudyListener listener) throws IOException {
    return PaperComparison.run(options -> sendStudy(options, text, listener), listener);
  }

  ServerLink link(Consumer<Event> events) throws IOException {
    return link(events, patience);
  }

  /** Connects, giving a silent server the shorter of this time and the client's patience. */
  ServerLink link(Consumer<Event> events, Duration limit) throws IOException {
    Peer server = server();
    Duration silence = limit.compareTo(patience) < 0 ? limit : patience;
    return new ServerLink(
        dial(server, server.address().orElseThrow(), silence), mailbox, server, events);
  }

  private Channel dial(Peer server, Address address, Duration silence) throws IOException {
    return dialler.dial(address, server.fingerprint(), new RecordWriter(RecordKind.HELLO), silence);
  }
}
