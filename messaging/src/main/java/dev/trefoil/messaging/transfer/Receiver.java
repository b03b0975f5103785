package dev.trefoil.messaging.transfer;

import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.home.UnreadableFileException;
import dev.trefoil.messaging.mailbox.Arrival;
import dev.trefoil.messaging.mailbox.InboxEntry;
import dev.trefoil.messaging.mailbox.Landing;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.mailbox.Quota;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.Manifest;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordReader;
import dev.trefoil.messaging.records.RecordWriter;
import dev.trefoil.messaging.records.Refusal;
import dev.trefoil.support.Cancellation;
import dev.trefoil.support.Failures;
import dev.trefoil.support.Sizes;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The receiving half of a transfer. {@link #receive} is all of it, and its steps follow in order.
 * They are public for study mode, whose content arrives in another form.
 */
public final class Receiver {
  /** More than a sealed body's header needs. Its chunks add one part in 4,096. */
  private static final int MAX_OVERHEAD_BYTES = 1024;

  private final Channel channel;
  private final Mailbox mailbox;
  private final Peer peer;
  private final Allowance allowance;
  private final Consumer<Event> events;

  /** The peer must be the one on the channel, and authorised. */
  public Receiver(
      Channel channel, Mailbox mailbox, Peer peer, Allowance allowance, Consumer<Event> events) {
    this.channel = channel;
    this.mailbox = mailbox;
    this.peer = peer;
    this.allowance = allowance;
    this.events = events;
  }

  /**
   * Takes in the message that an OFFER frame announces, and answers with a receipt or a refusal.
   *
   * @return the message, if it was stored: as new, or in place of a damaged copy
   * @throws IOException if the connection cannot go on
   */
  public Optional<InboxEntry> receive(RecordReader offer) throws IOException {
    byte[] envelope = offer.bytes();
    long bodyBytes = offer.number();
    offer.end();
    CipherWarmUp.before(bodyBytes);
    Arrival arrival;
    Heartbeat heartbeat = channel.keepAlive();
    try (heartbeat) {
      arrival = takeIn(verify(envelope), bodyBytes);
    } catch (IOException failure) {
      refuse(failure);
      return Optional.empty();
    }
    acknowledge(arrival);
    return arrival.entry();
  }

  private Arrival takeIn(Manifest manifest, long bodyBytes) throws IOException {
    // This comes first, since the connection that it displaces may yet store the message.
    Optional<Landing> landing = mailbox.partials().take(manifest, bodyBytes, channel::close);
    try (Landing held = landing.orElse(null)) {
      Optional<Arrival> repeat = mailbox.intake().repeat(manifest);
      Arrival arrival = repeat.isPresent() ? repeat.get() : takeBody(manifest, bodyBytes, landing);
      if (held != null) {
        held.discard();
      }
      return arrival;
    }
  }

  /** Returns the manifest in an envelope, if this peer signed it for this side. */
  public Manifest verify(byte[] envelope) throws IOException {
    return Manifest.fromEnvelope(envelope, channel.peer().fingerprint(), mailbox.identity());
  }

  /** Checks a message against the limits, and sets space aside for it. */
  public Quota.Reservation reserve(Manifest manifest, long bodyBytes) throws IOException {
    return reserve(manifest, bodyBytes, Optional.empty());
  }

  private Quota.Reservation reserve(Manifest manifest, long bodyBytes, Optional<Landing> landing)
      throws IOException {
    long size = manifest.summary().size();
    long most = Math.min(allowance.messageBytes(), allowance.storageBytes());
    if (size > most) {
      throw new Refusal(
          Refusal.Reason.TOO_LARGE,
          "the message has %s, and the recipient takes at most %s; split it, or ask for a higher limit"
              .formatted(Sizes.format(size), Sizes.format(most)));
    }
    if (bodyBytes < size || bodyBytes > size + size / 4096 + MAX_OVERHEAD_BYTES) {
      throw new FormatException("its body's length does not fit its signed size");
    }
    return mailbox.intake().reserve(manifest, bodyBytes, allowance.storageBytes(), landing);
  }

  private Arrival takeBody(Manifest manifest, long bodyBytes, Optional<Landing> landing)
      throws IOException {
    if (landing.isPresent()) {
      landing.get().requireWanted();
    }
    try (Quota.Reservation space = reserve(manifest, bodyBytes, landing)) {
      return new IncomingBody(channel, mailbox.intake(), peer, events, manifest, bodyBytes, landing)
          .take(space);
    }
  }

  /** Tells of an arrival, and sends its receipt. */
  public void acknowledge(Arrival arrival) throws IOException {
    if (arrival.entry().isEmpty()) {
      events.accept(new Event.Repeated(peer, arrival.receipt().summary()));
    } else if (arrival.repeat()) {
      events.accept(new Event.Repaired(peer, arrival.entry().get()));
    } else {
      events.accept(new Event.Received(peer, arrival.entry().get()));
    }
    channel.send(
        new RecordWriter(RecordKind.STORED)
            .bytes(arrival.receipt().encode())
            .flag(arrival.repeat()));
  }

  /** Refuses the one message that failed, or throws a failure that concerns more than that. */
  public void refuse(IOException failure) throws IOException {
    if (failure instanceof BrokenChannelException || failure instanceof UnreadableFileException) {
      throw failure;
    }
    Refusal refusal = failure instanceof Refusal given ? given : refusalFor(failure);
    if (!refusal.isAboutOneMessage()) {
      throw refusal;
    }
    // A cause names this side's files, so only this side hears it.
    String why = Failures.explain(Objects.requireNonNullElse(refusal.getCause(), refusal));
    events.accept(new Event.Refused(peer.name(), refusal.reason(), why, Optional.empty()));
    channel.refuse(refusal);
  }

  /** What is not the message's fault is the disk's, whose paths the peer must not learn. */
  private static Refusal refusalFor(IOException failure) {
    if (failure instanceof FormatException) {
      return new Refusal(
          Refusal.Reason.BAD_MESSAGE, "the message is invalid: " + failure.getMessage());
    }
    Cancellation.check();
    Refusal refusal =
        new Refusal(
            Refusal.Reason.NO_SPACE,
            "the recipient cannot write to its disk, which may be full; its owner's log says why");
    refusal.initCause(new IOException("cannot write to the disk: " + Failures.explain(failure)));
    return refusal;
  }
}
