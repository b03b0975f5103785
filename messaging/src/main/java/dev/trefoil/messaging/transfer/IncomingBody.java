package dev.trefoil.messaging.transfer;

import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.home.UnreadableFileException;
import dev.trefoil.messaging.mailbox.Arrival;
import dev.trefoil.messaging.mailbox.Intake;
import dev.trefoil.messaging.mailbox.Landing;
import dev.trefoil.messaging.mailbox.Quota;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.Manifest;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordWriter;
import dev.trefoil.support.Cancellation;
import dev.trefoil.support.Meter;
import dev.trefoil.support.Progress;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Optional;
import java.util.function.Consumer;

/** Asks for one message's body, or for the rest of it, and has it stored. */
final class IncomingBody {
  private final Channel channel;
  private final Intake intake;
  private final Peer peer;
  private final Consumer<Event> events;
  private final Manifest manifest;
  private final long bodyBytes;
  private final Optional<Landing> landing;

  IncomingBody(
      Channel channel,
      Intake intake,
      Peer peer,
      Consumer<Event> events,
      Manifest manifest,
      long bodyBytes,
      Optional<Landing> landing) {
    this.channel = channel;
    this.intake = intake;
    this.peer = peer;
    this.events = events;
    this.manifest = manifest;
    this.bodyBytes = bodyBytes;
    this.landing = landing;
  }

  Arrival take(Quota.Reservation space) throws IOException {
    boolean resumable = channel.version() != ProtocolVersion.ONE;
    try {
      long kept = resumable ? landing.map(Landing::keptBytes).orElse(0L) : 0;
      Optional<Arrival> resumed = kept > 0 ? resume(kept, space) : Optional.empty();
      if (resumed.isPresent()) {
        return resumed.get();
      }
      channel.send(new RecordWriter(RecordKind.PROCEED));
      return takeFrom(0, space);
    } finally {
      if (!resumable) {
        landing.ifPresent(Landing::discard);
      }
      events.accept(new Event.TransferEnded(peer, false, manifest.summary().id()));
    }
  }

  /** A failed check may be this side's fault, so only a body that came in one piece is refused. */
  private Optional<Arrival> resume(long kept, Quota.Reservation space) throws IOException {
    events.accept(new Event.Resumed(peer, manifest.summary(), kept));
    channel.send(new RecordWriter(RecordKind.RESUME).number(kept));
    try {
      return Optional.of(takeFrom(kept, space));
    } catch (UnreadableFileException notAboutTheBody) {
      throw notAboutTheBody;
    } catch (FormatException e) {
      events.accept(new Event.Restarted(peer, manifest.summary()));
      return Optional.empty();
    }
  }

  private Arrival takeFrom(long from, Quota.Reservation space) throws IOException {
    BodyFrames frames = new BodyFrames(channel, bodyBytes - from);
    InputStream rest =
        new Meter(now -> report(from, now))
            .watch(
                frames,
                from == 0 ? "receiving" : "receiving the rest",
                manifest.summary().name(),
                frames.left());
    try {
      return landing.isPresent()
          ? intake.store(landing.get(), from, rest, space, now -> report(0, now))
          : intake.store(manifest, rest, bodyBytes, space);
    } catch (IOException e) {
      Cancellation.check();
      if (isCancelled()) {
        throw new BrokenChannelException("the transfer was cancelled here", null);
      }
      if (!frames.hasFailed() && !(e instanceof UnreadableFileException)) {
        landing.ifPresent(Landing::discard);
      }
      // The sender listens only after its last frame. If the channel failed, this throws too.
      frames.transferTo(OutputStream.nullOutputStream());
      throw e;
    }
  }

  private void report(long from, Progress progress) {
    if (isCancelled()) {
      // Another process cannot end this connection itself.
      channel.close();
    }
    events.accept(new Event.Transferring(peer, false, manifest.summary().id(), from, progress));
  }

  private boolean isCancelled() {
    return landing.filter(Landing::isCancelled).isPresent();
  }
}
