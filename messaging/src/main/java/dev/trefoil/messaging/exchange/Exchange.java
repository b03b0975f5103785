package dev.trefoil.messaging.exchange;

import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.mailbox.Arrival;
import dev.trefoil.messaging.mailbox.InboxEntry;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.mailbox.Queued;
import dev.trefoil.messaging.records.RecordReader;
import dev.trefoil.messaging.records.Refusal;
import dev.trefoil.messaging.transfer.Allowance;
import dev.trefoil.messaging.transfer.Channel;
import dev.trefoil.messaging.transfer.Receiver;
import dev.trefoil.messaging.transfer.Sender;
import dev.trefoil.support.Failures;
import dev.trefoil.support.Progress;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;

/** Moves messages to and from one authorised peer, and reports each outcome as an event. */
public final class Exchange {
  /** Takes in one message. */
  public interface Taking {
    Arrival take(Receiver receiver) throws IOException;
  }

  private final Channel channel;
  private final Mailbox mailbox;
  private final Peer peer;
  private final Receiver receiver;
  private final Consumer<Event> events;

  /** The peer must be the one on the channel. */
  public Exchange(
      Channel channel, Mailbox mailbox, Peer peer, Allowance allowance, Consumer<Event> events) {
    this.channel = channel;
    this.mailbox = mailbox;
    this.peer = peer;
    this.events = events;
    receiver = new Receiver(channel, mailbox, allowance);
  }

  /** Offers a message. Returns the refusal, if the peer refused only that message. */
  public Optional<Refusal> offer(Queued queued) throws IOException {
    try {
      Sender.send(channel, mailbox.outbox(), queued, reporter(true))
          .ifPresent(receipt -> events.accept(new Event.Delivered(peer, receipt)));
      return Optional.empty();
    } catch (Refusal refusal) {
      if (!refusal.isAboutOneMessage()) {
        throw refusal;
      }
      events.accept(new Event.Undelivered(peer, queued, refusal));
      return Optional.of(refusal);
    }
  }

  /** Answers an OFFER frame. Returns the message, if it is new and was stored. */
  public Optional<InboxEntry> accept(RecordReader offer) throws IOException {
    return accept(from -> from.receive(offer, reporter(false)));
  }

  /** Takes in a message, and answers with its receipt or with a refusal. */
  public Optional<InboxEntry> accept(Taking taking) throws IOException {
    Arrival arrival;
    try {
      arrival = taking.take(receiver);
    } catch (Refusal refusal) {
      if (!refusal.isAboutOneMessage()) {
        throw refusal;
      }
      events.accept(new Event.Refused(peer.name(), refusal.reason(), Failures.explain(refusal)));
      channel.refuse(refusal);
      return Optional.empty();
    }
    events.accept(
        arrival.entry().isPresent()
            ? new Event.Received(peer, arrival.entry().get())
            : new Event.Repeated(peer, arrival.receipt().summary()));
    receiver.acknowledge(arrival);
    return arrival.entry();
  }

  private Consumer<Progress> reporter(boolean outgoing) {
    return progress -> events.accept(new Event.Transferring(peer, outgoing, progress));
  }
}
