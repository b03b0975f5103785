package dev.trefoil.messaging.server;

import dev.trefoil.messaging.home.Home;
import dev.trefoil.messaging.home.Invitation;
import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.home.UnreadableFileException;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordReader;
import dev.trefoil.messaging.records.RecordWriter;
import dev.trefoil.messaging.records.Refusal;
import dev.trefoil.messaging.transfer.BrokenChannelException;
import dev.trefoil.messaging.transfer.Channel;
import dev.trefoil.messaging.transfer.Event;
import dev.trefoil.messaging.transfer.Tls;
import dev.trefoil.support.Daemons;
import dev.trefoil.support.Failures;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One connection, from its handshake to its end. Whatever goes wrong ends only this one. */
final class Session {
  /** All that a peer may send before it is known to be paired. */
  private static final int MAX_FIRST_FRAME_BYTES = 1024;

  private final Socket socket;
  private final Mailbox mailbox;
  private final Limits limits;
  private final Admissions admissions;
  private final Consumer<Event> events;
  private final String from;
  private final long accepted = System.nanoTime();
  private volatile @Nullable String cutBecause;
  private volatile boolean speaksTls;
  private @Nullable Peer peer;

  Session(
      Socket socket,
      Mailbox mailbox,
      Limits limits,
      Admissions admissions,
      Consumer<Event> events) {
    this.socket = socket;
    this.mailbox = mailbox;
    this.limits = limits;
    this.admissions = admissions;
    this.events = events;
    from = socket.getInetAddress().getHostAddress() + " port " + socket.getPort();
  }

  Admissions.Lookalikes crowd() {
    return new Admissions.Lookalikes(socket.getInetAddress(), speaksTls);
  }

  /** Ends the connection from another thread. */
  void cut(String why) {
    cutBecause = why;
    Daemons.closeQuietly(socket);
  }

  void run(Tls tls) {
    String ending;
    try (Channel channel = tls.accept(socket, limits.handshake(), () -> speaksTls = true)) {
      ending = converse(channel);
    } catch (IOException | RuntimeException e) {
      boolean slow = e instanceof SocketTimeoutException;
      ending =
          slow
              ? "its handshake took longer than " + limits.handshake().toMillis() / 1000.0 + " s"
              : "its handshake failed: " + Failures.explain(e);
      events.accept(
          new Event.Refused(
              from,
              slow ? Refusal.Reason.TIMEOUT : Refusal.Reason.PROTOCOL,
              Objects.requireNonNullElse(cutBecause, ending),
              Optional.of(Event.Refused.STRANGER)));
    } finally {
      admissions.leave(this);
    }
    if (peer != null) {
      events.accept(new Event.Closed(peer, Objects.requireNonNullElse(cutBecause, ending)));
    }
  }

  /** Serves a channel whose handshake is done, and returns why that ended. */
  String converse(Channel channel) {
    try {
      Peer welcome = greet(channel);
      new Requests(channel, mailbox, welcome, limits, events).serve();
      return "it has finished";
    } catch (BrokenChannelException e) {
      return Failures.explain(e);
    } catch (UncheckedIOException e) {
      return Failures.explain(Objects.requireNonNull(e.getCause()));
    } catch (Refusal e) {
      return refuse(channel, e);
    } catch (UnreadableFileException e) {
      return admitFault(channel, Failures.explain(e));
    } catch (FormatException e) {
      return refuse(channel, new Refusal(Refusal.Reason.PROTOCOL, Failures.explain(e)));
    } catch (IOException | RuntimeException e) {
      return admitFault(channel, e.toString());
    }
  }

  private String refuse(Channel channel, Refusal refusal) {
    events.accept(refused(channel, refusal.reason(), Failures.explain(refusal)));
    channel.refuse(refusal);
    return "refused";
  }

  /** The cause may name the server's files, so only its own log gets it. */
  private String admitFault(Channel channel, String cause) {
    events.accept(refused(channel, Refusal.Reason.BUSY, "server fault: " + cause));
    channel.refuse(
        new Refusal(Refusal.Reason.BUSY, "the server has a fault; its owner's log says which"));
    return "server fault";
  }

  private Event refused(Channel channel, Refusal.Reason reason, String why) {
    if (peer != null) {
      return new Event.Refused(peer.name(), reason, why, Optional.empty());
    }
    Fingerprint caller = channel.peer().fingerprint();
    String brief = " (" + caller.brief() + ")";
    String outsider;
    try {
      outsider =
          mailbox
              .home()
              .peers()
              .get(caller)
              .map(known -> known.name() + brief)
              .orElse(Event.Refused.STRANGER);
    } catch (IOException noPeers) {
      outsider = "a caller whom the damaged home cannot name";
    }
    return new Event.Refused(from + brief, reason, why, Optional.of(outsider));
  }

  /** Reads the one frame that a stranger may send, and welcomes a paired peer. */
  private Peer greet(Channel channel) throws IOException {
    Home home = mailbox.home();
    Duration left = limits.handshake().minusNanos(System.nanoTime() - accepted);
    RecordReader first =
        channel.receiveOne(MAX_FIRST_FRAME_BYTES, left.isNegative() ? Duration.ZERO : left);
    if (first.kind() == RecordKind.PAIR) {
      String token = first.hex(Invitation.TOKEN_BYTES);
      String name = first.text();
      first.end();
      channel.peer().requireUsableKeys();
      events.accept(new Event.Paired(home.invitations().redeem(token, channel.peer(), name)));
    } else if (first.kind() == RecordKind.HELLO) {
      first.end();
    } else {
      home.peers().authorise(channel.peer().fingerprint());
      throw Channel.outOfTurn(first);
    }
    Peer known = home.peers().authorise(channel.peer().fingerprint());
    admissions.admit(this, new OpenConnection(known, from, Instant.now()));
    peer = known;
    events.accept(new Event.Opened(known, from));
    channel.setPatience(limits.idle(), limits.idle());
    channel.send(new RecordWriter(RecordKind.WELCOME).number(limits.idle().toMillis()));
    return known;
  }
}
