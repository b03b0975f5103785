package dev.trefoil.support;

import java.security.InvalidKeyException;

/** One line or member of a user's key file, in a form that the library reads, or refused. */
final class KeyPart {
  private final String place;
  private final byte[] file;
  private final String refusal;

  private KeyPart(String place, byte[] file, String refusal) {
    this.place = place;
    this.file = file;
    this.refusal = refusal;
  }

  static KeyPart of(String place, byte[] file) {
    return new KeyPart(place, file, "");
  }

  static KeyPart refused(String place, String reason) {
    return new KeyPart(place, new byte[0], reason);
  }

  /** Returns where it stands, such as "line 2"; empty if it is the whole file. */
  String place() {
    return place;
  }

  byte[] file() throws InvalidKeyException {
    if (!refusal.isEmpty()) {
      throw new InvalidKeyException(refusal);
    }
    return file;
  }
}
