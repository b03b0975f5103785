package dev.trefoil.internal.encoding;

import dev.trefoil.internal.io.Bytes;
import java.security.InvalidKeyException;
import org.jspecify.annotations.Nullable;

/** The encodings of Ed25519 and X25519 keys, each of which is 32 bytes, in RFC 8410. */
public enum Rfc8410 {
  ED25519("Ed25519", "1.3.101.112"),
  X25519("X25519", "1.3.101.110");

  /** The length of any key. */
  public static final int BYTES = 32;

  private static final int IMPLICIT_PUBLIC_KEY = 0x81;

  private final String standardName;
  private final String oid;

  /**
   * What PKCS#8 holds.
   *
   * @param point the public key that it claims; empty if there is none
   */
  @SuppressWarnings("ArrayRecordComponent") // Carries bytes between a parser and a key's factory.
  public record Pair(byte[] secret, byte[] point) {}

  Rfc8410(String standardName, String oid) {
    this.standardName = standardName;
    this.oid = oid;
  }

  /** Returns the algorithm of a public key or of PKCS#8, or null if that is neither of these. */
  public static @Nullable Rfc8410 of(byte[] der) throws DerException {
    DerReader in = DerReader.ofSequence(der);
    if (in.nextIs(Der.INTEGER)) {
      in.element();
    }
    String found = in.sequence().oid();
    return found.equals(ED25519.oid) ? ED25519 : found.equals(X25519.oid) ? X25519 : null;
  }

  public byte[] toX509(byte[] point) {
    return Der.sequence(Der.sequence(Der.oid(oid)), Der.bitString(point));
  }

  public byte[] toPkcs8(byte[] secret) {
    return Der.sequence(
        Der.integer(0), Der.sequence(Der.oid(oid)), Der.octetString(Der.octetString(secret)));
  }

  /** Returns PKCS#8's version 2, which also has the public key. */
  byte[] toPkcs8(byte[] secret, byte[] point) {
    return Der.sequence(
        Der.integer(1),
        Der.sequence(Der.oid(oid)),
        Der.octetString(Der.octetString(secret)),
        Der.element(IMPLICIT_PUBLIC_KEY, new byte[1], point));
  }

  public byte[] fromX509(byte[] der) throws DerException, InvalidKeyException {
    DerReader in = DerReader.ofSequence(der);
    readAlgorithm(in);
    byte[] point = in.bitString();
    in.end();
    return point;
  }

  public Pair fromPkcs8(byte[] der) throws DerException, InvalidKeyException {
    DerReader in = DerReader.ofSequence(der);
    if (in.smallInteger() > 1) {
      throw new DerException("the PKCS#8 version is unknown");
    }
    readAlgorithm(in);
    byte[] secret = in.octetString();
    // Java 11 left out the inner OCTET STRING, and later ones still read that.
    if (secret.length != BYTES) {
      byte[] wrapped = secret;
      DerReader inner = new DerReader(wrapped);
      secret = inner.octetString();
      inner.end();
      Bytes.wipe(wrapped);
    }
    if (in.nextIs(Der.EXPLICIT)) {
      in.element();
    }
    byte[] point = new byte[0];
    if (in.nextIs(IMPLICIT_PUBLIC_KEY)) {
      point = in.bitString(IMPLICIT_PUBLIC_KEY);
    } else if (in.nextIs(Der.EXPLICIT + 1)) {
      // Older releases of Rust's ring tagged it so.
      DerReader tagged = in.enter(Der.EXPLICIT + 1);
      point = tagged.bitString();
      tagged.end();
    }
    in.end();
    return new Pair(secret, point);
  }

  private void readAlgorithm(DerReader in) throws DerException, InvalidKeyException {
    DerReader identifier = in.sequence();
    String found = identifier.oid();
    if (!found.equals(oid)) {
      throw new InvalidKeyException(
          "expected a key for " + this + ", but found one for " + KeyAlgorithm.nameOf(found));
    }
    // Java 11 wrote a NULL here, too.
    if (identifier.nextIs(Der.NULL) && identifier.content(Der.NULL).length > 0) {
      throw new DerException("a NULL has content");
    }
    identifier.end();
  }

  /** Returns a copy of a key's bytes, after checking their number. */
  public byte[] copyOf(byte[] key) throws InvalidKeyException {
    if (key.length != BYTES) {
      throw new InvalidKeyException(
          "an "
              + this
              + " key has 32 bytes, not "
              + key.length
              + (this == ED25519 && key.length == 2 * BYTES
                  ? "; libsodium's and OpenSSH's secret keys are those 32 and then the public key"
                  : "; KeyFile.parse reads encoded keys"));
    }
    return key.clone();
  }

  @Override
  public String toString() {
    return standardName;
  }
}
