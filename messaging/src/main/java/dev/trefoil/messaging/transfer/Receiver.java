package dev.trefoil.messaging.transfer;

import dev.trefoil.messaging.home.UnreadableFileException;
import dev.trefoil.messaging.mailbox.Arrival;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.mailbox.Quota;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.Manifest;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordReader;
import dev.trefoil.messaging.records.RecordWriter;
import dev.trefoil.messaging.records.Refusal;
import dev.trefoil.support.Cancellation;
import dev.trefoil.support.Progress;
import dev.trefoil.support.Sizes;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;

/** The receiving half of a transfer. The caller answers with {@link #acknowledge} or a refusal. */
public final class Receiver {
  /** Stores a message for which space is claimed. */
  public interface Storing {
    Arrival store(Manifest manifest, Quota.Reservation space) throws IOException;
  }

  /** More than a sealed body's header needs. Its chunks add one part in 4,096. */
  private static final int MAX_OVERHEAD_BYTES = 1024;

  private final Channel channel;
  private final Mailbox mailbox;
  private final Allowance allowance;

  /** The channel's peer must be authorised. */
  public Receiver(Channel channel, Mailbox mailbox, Allowance allowance) {
    this.channel = channel;
    this.mailbox = mailbox;
    this.allowance = allowance;
  }

  /**
   * Takes in the message that an OFFER frame announces.
   *
   * @throws Refusal after which the channel goes on if it {@link Refusal#isAboutOneMessage}
   */
  public Arrival receive(RecordReader offer, Consumer<Progress> progress) throws IOException {
    byte[] envelope = offer.bytes();
    long bodyBytes = offer.number();
    offer.end();
    CipherWarmUp.before(bodyBytes);
    return admit(
        envelope,
        manifest -> bodyBytes,
        (manifest, space) -> takeBody(manifest, bodyBytes, space, progress));
  }

  private Arrival takeBody(
      Manifest manifest, long bodyBytes, Quota.Reservation space, Consumer<Progress> progress)
      throws IOException {
    channel.send(new RecordWriter(RecordKind.PROCEED));
    BodyFrames body = new BodyFrames(channel, bodyBytes);
    try {
      return mailbox.intake().store(manifest, body, space, progress);
    } catch (IOException e) {
      // The sender listens only after its last frame. If the channel failed, this throws too.
      body.transferTo(OutputStream.nullOutputStream());
      throw e;
    }
  }

  /** Checks an envelope against the peer, the limits and the past, and then has it stored. */
  public Arrival admit(byte[] envelope, ToLongFunction<Manifest> length, Storing storing)
      throws IOException {
    Heartbeat heartbeat = channel.keepAlive();
    try {
      Manifest manifest =
          Manifest.fromEnvelope(envelope, channel.peer().fingerprint(), mailbox.identity());
      Optional<Arrival> repeat = mailbox.intake().repeat(manifest);
      if (repeat.isPresent()) {
        return repeat.get();
      }
      long bodyBytes = length.applyAsLong(manifest);
      checkSize(manifest.summary().size(), bodyBytes);
      try (Quota.Reservation space =
          mailbox.intake().quota().claim(manifest.sender(), bodyBytes, allowance.storageBytes())) {
        return storing.store(manifest, space);
      }
    } catch (Refusal | BrokenChannelException | UnreadableFileException e) {
      throw e;
    } catch (FormatException e) {
      throw new Refusal(Refusal.Reason.BAD_MESSAGE, "the message is invalid: " + e.getMessage());
    } catch (IOException disk) {
      Cancellation.check();
      String why = disk instanceof FileSystemException e ? e.getReason() : disk.getMessage();
      throw new Refusal(
          Refusal.Reason.NO_SPACE,
          "the recipient cannot write to its disk" + (why == null ? "" : " (" + why + ")"));
    } finally {
      heartbeat.stop();
    }
  }

  private void checkSize(long size, long bodyBytes) throws IOException {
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
  }

  /** Sends the receipt. */
  public void acknowledge(Arrival arrival) throws IOException {
    channel.send(
        new RecordWriter(RecordKind.STORED)
            .bytes(arrival.receipt().encode())
            .flag(arrival.entry().isEmpty()));
  }
}
