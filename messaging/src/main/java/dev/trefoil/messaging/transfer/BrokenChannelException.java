package dev.trefoil.messaging.transfer;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The connection failed, as opposed to the disk or a message. A new connection may work. */
public final class BrokenChannelException extends IOException {
  private static final long serialVersionUID = 1;

  /** The message says what happened, in words for users. */
  public BrokenChannelException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
