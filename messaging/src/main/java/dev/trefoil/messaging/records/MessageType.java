package dev.trefoil.messaging.records;

import java.util.Locale;

/** What a message holds. */
public enum MessageType {
  TEXT,
  FILE,
  /** Text that crossed the channel under study mode's ElGamal. */
  STUDY;

  /** Returns whether the content is UTF-8 text, small enough to show. */
  public boolean isText() {
    return this != FILE;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
