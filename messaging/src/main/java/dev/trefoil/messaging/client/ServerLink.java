package dev.trefoil.messaging.client;

import dev.trefoil.messaging.home.HomeFile;
import dev.trefoil.messaging.home.LockFile;
import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.mailbox.InboxEntry;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.mailbox.Queued;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordReader;
import dev.trefoil.messaging.records.RecordWriter;
import dev.trefoil.messaging.records.Refusal;
import dev.trefoil.messaging.transfer.Allowance;
import dev.trefoil.messaging.transfer.Channel;
import dev.trefoil.messaging.transfer.Event;
import dev.trefoil.messaging.transfer.Receiver;
import dev.trefoil.messaging.transfer.Sender;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A client's open connection to its server. */
final class ServerLink implements AutoCloseable {
  private final Channel channel;
  private final Mailbox mailbox;
  private final Peer server;
  private final Sender sender;
  private final Receiver receiver;

  ServerLink(Channel channel, Mailbox mailbox, Peer server, Consumer<Event> events) {
    this.channel = channel;
    this.mailbox = mailbox;
    this.server = server;
    sender = new Sender(channel, mailbox.outbox(), server, events);
    receiver = new Receiver(channel, mailbox, server, Allowance.ANY, events);
  }

  /** Takes the turn to send, so that two senders on one home do not both send the same bytes. */
  static Optional<LockFile> turnToSend(Mailbox mailbox, Duration wait) throws IOException {
    return LockFile.tryLock(mailbox.home().store().path(HomeFile.OUTBOX_LOCK), wait);
  }

  Peer server() {
    return server;
  }

  /** Offers everything that is due. Returns the last refusal, if there was one. */
  Optional<Refusal> offerAll() throws IOException {
    return offer(mailbox.outbox().dueFor(server.fingerprint()));
  }

  /** Like {@link #offerAll}, for these messages. */
  Optional<Refusal> offer(List<Queued> messages) throws IOException {
    Optional<Refusal> last = Optional.empty();
    for (Queued queued : messages) {
      Optional<Refusal> refusal = sender.send(queued);
      last = refusal.isPresent() ? refusal : last;
    }
    return last;
  }

  /** Takes in the replies that wait on the server, which waits a while if there are none. */
  List<InboxEntry> fetch(Duration wait) throws IOException {
    channel.send(new RecordWriter(RecordKind.FETCH).number(wait.toMillis()));
    List<InboxEntry> arrived = new ArrayList<>();
    RecordReader frame = channel.receive();
    while (frame.kind() == RecordKind.OFFER) {
      receiver.receive(frame).ifPresent(arrived::add);
      frame = channel.receive();
    }
    if (frame.kind() != RecordKind.NOTHING) {
      throw Channel.outOfTurn(frame);
    }
    frame.end();
    return arrived;
  }

  @Override
  public void close() {
    channel.close();
  }
}
