package dev.trefoil.messaging.records;

import java.io.IOException;

/** Bytes are not what they should be: cut, changed, forged, or of another kind or version. */
public class FormatException extends IOException {
  private static final long serialVersionUID = 1;

  /** The message says what is wrong, in words for users. */
  public FormatException(String message) {
    super(message);
  }
}
