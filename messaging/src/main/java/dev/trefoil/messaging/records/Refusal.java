package dev.trefoil.messaging.records;

import dev.trefoil.support.Failures;
import dev.trefoil.support.Texts;
import java.io.IOException;
import java.util.Locale;

/** One side said no, and why. The message may come from the peer: show it as plain text. */
public final class Refusal extends IOException {
  private static final long serialVersionUID = 1;

  /** A message may quote a peer, and goes into logs, files and one frame. */
  private static final int MAX_CHARACTERS = 1000;

  /** Why something was refused. */
  public enum Reason {
    UNPAIRED,
    REVOKED,
    BAD_INVITATION,
    CHANGED_IDENTITY,
    PROTOCOL,
    BAD_MESSAGE,
    TOO_LARGE,
    NO_SPACE,
    BUSY,
    TIMEOUT,
    /** Since version 2 of the protocol. */
    CANCELLED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  private final Reason reason;

  /** The message names the cause and the way out. */
  public Refusal(Reason reason, String message) {
    super(Texts.start(message, MAX_CHARACTERS));
    this.reason = reason;
  }

  /** Reads a REFUSED frame. */
  public static Refusal read(RecordReader frame) throws FormatException {
    Refusal refusal = new Refusal(frame.choice(Reason.values()), frame.text());
    frame.end();
    return refusal;
  }

  /** Returns the REFUSED frame. */
  public RecordWriter toFrame() {
    return new RecordWriter(RecordKind.REFUSED)
        .text(reason.toString())
        .text(Failures.explain(this));
  }

  public Reason reason() {
    return reason;
  }

  /** Returns whether the same request may succeed later. */
  public boolean isTemporary() {
    return reason == Reason.NO_SPACE || reason == Reason.BUSY || reason == Reason.TIMEOUT;
  }

  /** Returns whether only one message was refused, so that the connection goes on. */
  public boolean isAboutOneMessage() {
    return reason == Reason.BAD_MESSAGE
        || reason == Reason.TOO_LARGE
        || reason == Reason.CANCELLED
        || reason == Reason.NO_SPACE;
  }
}
