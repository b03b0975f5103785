package dev.trefoil.messaging.transfer;

import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.PublicIdentity;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordReader;
import dev.trefoil.messaging.records.RecordWriter;
import dev.trefoil.messaging.records.Refusal;
import dev.trefoil.support.Failures;
import dev.trefoil.support.IoCall;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CancellationException;

/**
 * Frames over TLS: each is a 32-bit length and one record. One thread receives; any may send. Every
 * call has a deadline, and interrupting a blocked thread closes the channel and throws {@link
 * CancellationException}.
 */
public final class Channel implements AutoCloseable {
  /** The longest record in a frame. */
  public static final int MAX_FRAME_BYTES = 1 << 16;

  /** How long past a read's own timeout the watchdog waits, so that silence can be answered. */
  private static final Duration GRACE = Duration.ofSeconds(2);

  private static final Duration MAX_PING_PERIOD = Duration.ofSeconds(1);

  private final Socket socket;
  private final Watchdog watchdog;
  private final DataInputStream in;
  private final PublicIdentity peer;
  private final ProtocolVersion version;
  private final Instant sessionStart;
  private final Object sending = new Object();
  private volatile Duration patience;
  private volatile Duration pingPeriod = MAX_PING_PERIOD;

  /** The first byte of the next frame, if {@link #awaitActivity} took it; else -1. */
  private int peeked = -1;

  /** Takes over a socket whose handshake is done, and proved the peer. */
  Channel(
      Socket socket,
      Watchdog watchdog,
      PublicIdentity peer,
      ProtocolVersion version,
      Instant sessionStart,
      Duration patience)
      throws IOException {
    this.socket = socket;
    this.watchdog = watchdog;
    this.peer = peer;
    this.version = version;
    this.sessionStart = sessionStart;
    this.patience = patience;
    in = new DataInputStream(socket.getInputStream());
  }

  /** Returns who is on the other side, from the session's certificate. It may be a stranger. */
  public PublicIdentity peer() {
    return peer;
  }

  public ProtocolVersion version() {
    return version;
  }

  /** Returns when the TLS session began, which for a resumed one is before this connection. */
  public Instant sessionStart() {
    return sessionStart;
  }

  /** Sets how long this side waits for a frame, and how long the other side does. */
  public void setPatience(Duration ours, Duration theirs) {
    patience = ours;
    pingPeriod = Duration.ofMillis(Math.max(10, theirs.toMillis() / 4));
    if (pingPeriod.compareTo(MAX_PING_PERIOD) > 0) {
      pingPeriod = MAX_PING_PERIOD;
    }
  }

  /** Lets a write that is held up go on waiting for as long as the other side keeps pinging. */
  public void waitWhilePinged() {
    watchdog.renewWhenHeard(patience);
  }

  public void send(RecordWriter record) throws IOException {
    synchronized (sending) {
      guarded(
          patience,
          () -> {
            record.writeFrame(socket.getOutputStream());
            return record;
          });
    }
  }

  /**
   * Returns the next frame that is not a ping.
   *
   * @throws Refusal if the frame is a refusal, or is malformed, or does not come in time
   */
  public RecordReader receive() throws IOException {
    RecordReader frame;
    do {
      frame = receiveOne(MAX_FRAME_BYTES, patience);
    } while (frame.kind() == RecordKind.PING);
    if (frame.kind() == RecordKind.REFUSED) {
      throw Refusal.read(frame);
    }
    return frame;
  }

  /** Like {@link #receive()}, for a frame that must be of one kind. */
  public RecordReader receive(RecordKind kind) throws IOException {
    RecordReader frame = receive();
    if (frame.kind() != kind) {
      throw outOfTurn(frame);
    }
    return frame;
  }

  /** Returns the refusal of a frame that the protocol does not allow here. */
  public static Refusal outOfTurn(RecordReader frame) {
    return new Refusal(Refusal.Reason.PROTOCOL, "a '" + frame.kind() + "' frame came out of turn");
  }

  /** Returns exactly the next frame, which must fit the size and come whole within the limit. */
  public RecordReader receiveOne(int maxBytes, Duration limit) throws IOException {
    byte[] record = guarded(limit.plus(GRACE), () -> read(maxBytes, limit));
    try {
      RecordReader frame = RecordReader.of(record);
      if (frame.kind() == RecordKind.PING) {
        frame.end();
      }
      return frame;
    } catch (FormatException e) {
      throw new Refusal(Refusal.Reason.PROTOCOL, "a frame is unreadable: " + e.getMessage());
    }
  }

  private byte[] read(int maxBytes, Duration limit) throws IOException {
    if (!peek(limit)) {
      throw new Refusal(
          Refusal.Reason.TIMEOUT,
          "the connection was silent past its limit of " + limit.toMillis() / 1000.0 + " s");
    }
    int length = peeked << 24 | in.readUnsignedByte() << 16 | in.readUnsignedShort();
    peeked = -1;
    if (length < 0 || length > maxBytes) {
      throw new Refusal(Refusal.Reason.PROTOCOL, "a frame is longer than " + maxBytes + " bytes");
    }
    byte[] record = new byte[length];
    in.readFully(record);
    return record;
  }

  /** Waits a while, and returns whether a frame has begun to arrive. A hang-up throws. */
  public boolean awaitActivity(Duration wait) throws IOException {
    return guarded(patience.plus(wait), () -> peek(wait));
  }

  /** Reads the pings that have come, which would otherwise fill the socket in a long send. */
  public void skipPings() throws IOException {
    while (awaitActivity(Duration.ZERO)) {
      RecordReader frame = receiveOne(MAX_FRAME_BYTES, patience);
      if (frame.kind() != RecordKind.PING) {
        Refusal refusal =
            frame.kind() == RecordKind.REFUSED ? Refusal.read(frame) : outOfTurn(frame);
        throw refusal.isAboutOneMessage() ? outOfTurn(frame) : refusal;
      }
    }
  }

  private boolean peek(Duration wait) throws IOException {
    if (peeked < 0) {
      socket.setSoTimeout((int) Math.max(1, Math.min(Integer.MAX_VALUE, wait.toMillis())));
      try {
        peeked = in.readUnsignedByte();
      } catch (SocketTimeoutException silence) {
        return false;
      }
      socket.setSoTimeout(0);
    }
    return true;
  }

  private <T> T guarded(Duration limit, IoCall<T> call) throws IOException {
    try {
      return watchdog.within(limit, call);
    } catch (Refusal e) {
      throw e;
    } catch (EOFException e) {
      throw new BrokenChannelException("the other side closed the connection", e);
    } catch (IOException e) {
      throw new BrokenChannelException("the connection broke: " + Failures.explain(e), e);
    }
  }

  /** Pings until the result is stopped, so that slow work here trips no idle limit over there. */
  public Heartbeat keepAlive() {
    return new Heartbeat(this, pingPeriod);
  }

  /** Tells the other side why, if it still listens. */
  public void refuse(Refusal refusal) {
    try {
      boolean unknownThere =
          version == ProtocolVersion.ONE && refusal.reason() == Refusal.Reason.CANCELLED;
      send(
          (unknownThere
                  ? new Refusal(Refusal.Reason.BAD_MESSAGE, Failures.explain(refusal))
                  : refusal)
              .toFrame());
    } catch (IOException gone) {
      watchdog.close();
    }
  }

  /** Closes at once, from any thread. Frames have lengths, so TLS need not announce the end. */
  @Override
  public void close() {
    watchdog.close();
  }
}
