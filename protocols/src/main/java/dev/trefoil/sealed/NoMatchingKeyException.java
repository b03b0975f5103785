package dev.trefoil.sealed;

import java.io.IOException;

/**
 * A well-formed file was sealed to none of the given keys, or with another passphrase. Damage to
 * the one stanza that was meant for a key looks the same.
 */
public final class NoMatchingKeyException extends IOException {
  private static final long serialVersionUID = 1;

  NoMatchingKeyException(String message) {
    super(message);
  }
}
