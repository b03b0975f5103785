package dev.trefoil.messaging.transfer;

import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.mailbox.Outbox;
import dev.trefoil.messaging.mailbox.Queued;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.Manifest;
import dev.trefoil.messaging.records.Receipt;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordReader;
import dev.trefoil.messaging.records.RecordWriter;
import dev.trefoil.messaging.records.Refusal;
import dev.trefoil.support.Failures;
import dev.trefoil.support.Meter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.util.Optional;
import java.util.function.Consumer;

/** The sending half of a transfer: offer, body, receipt. */
public final class Sender {
  /** Makes a DATA frame, with its two lengths and its header, fill four TLS records. */
  private static final int DATA_BYTES = Channel.MAX_FRAME_BYTES - 256;

  private static final long CHECK_NANOS = 250_000_000;

  private final Channel channel;
  private final Outbox outbox;
  private final Peer peer;
  private final Consumer<Event> events;

  /** The peer must be the one on the channel, and authorised. */
  public Sender(Channel channel, Outbox outbox, Peer peer, Consumer<Event> events) {
    this.channel = channel;
    this.outbox = outbox;
    this.peer = peer;
    this.events = events;
  }

  /**
   * Delivers a message, if it is still queued, and keeps its receipt. One that is refused for good
   * is set aside.
   *
   * @return the refusal, if the peer refused only this message
   * @throws IOException if the connection cannot go on
   */
  public Optional<Refusal> send(Queued queued) throws IOException {
    InputStream body;
    try {
      body = outbox.body(queued, 0);
    } catch (NoSuchFileException deliveredOrDiscarded) {
      return Optional.empty();
    }
    try (body) {
      CipherWarmUp.before(queued.bodyBytes());
      byte[] envelope = queued.manifest().toEnvelope(channel.peer());
      channel.send(new RecordWriter(RecordKind.OFFER).bytes(envelope).number(queued.bodyBytes()));
      RecordReader answer = channel.receive();
      if (answer.kind() == RecordKind.PROCEED || resumes(answer)) {
        answer = transfer(queued, body, answer);
      }
      Receipt receipt = receiptIn(answer, queued.manifest());
      outbox.complete(queued, receipt);
      events.accept(new Event.Delivered(peer, receipt));
      return Optional.empty();
    } catch (Refusal refusal) {
      if (!refusal.isAboutOneMessage()) {
        throw refusal;
      }
      if (!refusal.isTemporary()) {
        outbox.setAside(queued, Failures.explain(refusal));
      }
      events.accept(new Event.Undelivered(peer, queued, refusal));
      return Optional.of(refusal);
    }
  }

  private boolean resumes(RecordReader answer) {
    return answer.kind() == RecordKind.RESUME && channel.version() != ProtocolVersion.ONE;
  }

  /** Sends the rest, the whole, or the one and then the other. Returns the frame that follows. */
  private RecordReader transfer(Queued queued, InputStream whole, RecordReader request)
      throws IOException {
    try {
      RecordReader answer = request;
      if (resumes(answer)) {
        sendRest(queued, answer);
        answer = channel.receive();
        if (answer.kind() != RecordKind.PROCEED) {
          return answer;
        }
        events.accept(new Event.Restarted(peer, queued.summary()));
      }
      answer.end();
      sendBody(queued, whole, 0);
      return channel.receive();
    } finally {
      events.accept(new Event.TransferEnded(peer, true, queued.id()));
    }
  }

  private void sendRest(Queued queued, RecordReader resume) throws IOException {
    long from = resume.number();
    resume.end();
    if (from == 0 || from > queued.bodyBytes()) {
      throw new Refusal(Refusal.Reason.PROTOCOL, "the place to resume at is outside the body");
    }
    events.accept(new Event.Resumed(peer, queued.summary(), from));
    try (InputStream rest = outbox.body(queued, from)) {
      sendBody(queued, rest, from);
    } catch (NoSuchFileException e) {
      throw takenOut();
    }
  }

  private static BrokenChannelException takenOut() {
    return new BrokenChannelException("the message was taken out of the outbox", null);
  }

  private void sendBody(Queued queued, InputStream body, long from) throws IOException {
    long length = queued.bodyBytes() - from;
    Meter meter =
        new Meter(now -> events.accept(new Event.Transferring(peer, true, queued.id(), from, now)));
    InputStream watched =
        meter.watch(
            body, from == 0 ? "sending" : "sending the rest", queued.summary().name(), length);
    byte[] buffer = new byte[(int) Math.min(DATA_BYTES, length)];
    long checked = System.nanoTime();
    for (long left = length; left > 0; ) {
      if (System.nanoTime() - checked > CHECK_NANOS) {
        checked = System.nanoTime();
        channel.skipPings();
        if (!outbox.holds(queued)) {
          throw takenOut();
        }
      }
      int count = watched.readNBytes(buffer, 0, buffer.length);
      channel.send(new RecordWriter(RecordKind.DATA).bytes(buffer, count));
      left -= count;
    }
  }

  /** Returns the receipt in a STORED frame, if it is the recipient's for that very message. */
  public static Receipt receiptIn(RecordReader frame, Manifest manifest) throws Refusal {
    try {
      Receipt receipt = Receipt.verify(frame.expect(RecordKind.STORED).bytes(), manifest);
      frame.flag();
      frame.end();
      return receipt;
    } catch (FormatException e) {
      throw new Refusal(
          Refusal.Reason.PROTOCOL, "the answer is no valid receipt: " + e.getMessage());
    }
  }
}
