package dev.trefoil.internal.encoding;

import org.jspecify.annotations.Nullable;

/** The things that key files hold. */
public enum KeyFormat {
  PKCS8("a secret key in PKCS#8"),
  SEC1("a secret key in SEC 1"),
  ENCRYPTED("a secret key under a password"),
  LEGACY_ENCRYPTED("a secret key under a password"),
  KEY_STORE("a PKCS#12 key store"),
  OPENSSH_SECRET("an OpenSSH secret key"),
  AGE_SECRET("an age identity"),
  PUBLIC("a public key"),
  OPENSSH_PUBLIC("a public key"),
  AGE_PUBLIC("an age recipient"),
  CERTIFICATE("a certificate"),
  PARAMETERS("a curve's parameters"),
  PKCS7("a PKCS#7 bundle"),
  SIGNATURE("a signature"),
  RSA_OR_DSA("a key for RSA or DSA"),
  /** Perhaps a key, but none that can be read. */
  UNUSABLE("something unusable"),
  DAMAGED("a damaged key"),
  /** A PEM block that is no key. */
  OTHER("something other than a key");

  /** Longer than an integer of any signature, and shorter than any RSA modulus in use. */
  private static final int MAX_SIGNATURE_INTEGER_BYTES = 100;

  /** Completes "found ...". */
  public final String words;

  KeyFormat(String words) {
    this.words = words;
  }

  public boolean isEncrypted() {
    return this == ENCRYPTED || this == LEGACY_ENCRYPTED || this == KEY_STORE;
  }

  public boolean isSecret() {
    return isEncrypted() || isClearSecret();
  }

  public boolean isClearSecret() {
    return this == PKCS8 || this == SEC1 || this == OPENSSH_SECRET || this == AGE_SECRET;
  }

  boolean isRefused() {
    return this == UNUSABLE || this == DAMAGED;
  }

  boolean mayBeKey() {
    return isSecret() || isPublic() || isRefused();
  }

  public boolean isPublic() {
    return this == PUBLIC || isPublicLine();
  }

  /** Tells whether this is a public key of the kind that lists hold, one a line. */
  boolean isPublicLine() {
    return this == OPENSSH_PUBLIC || this == AGE_PUBLIC;
  }

  /**
   * Tells what DER holds by its shape, because labels are often wrong and a DER file has none.
   * Returns null for a shape that is unknown.
   */
  public static @Nullable KeyFormat ofDer(byte[] der) throws DerException {
    if (new DerReader(der).nextIs(Der.OID)) {
      new DerReader(der).oid();
      return PARAMETERS;
    }
    DerReader in = DerReader.ofSequence(der);
    if (in.nextIs(Der.INTEGER)) {
      return ofVersioned(in);
    }
    if (in.nextIs(Der.OID)) {
      return PKCS7;
    }
    in.sequence();
    if (in.nextIs(Der.BIT_STRING)) {
      return PUBLIC;
    }
    if (in.nextIs(Der.OCTET_STRING)) {
      return ENCRYPTED;
    }
    return in.nextIs(Der.SEQUENCE) ? CERTIFICATE : null;
  }

  private static @Nullable KeyFormat ofVersioned(DerReader in) throws DerException {
    byte[] version = in.integerBytes();
    if (in.nextIs(Der.INTEGER)) {
      in.integerBytes();
      return in.hasMore() || version.length > MAX_SIGNATURE_INTEGER_BYTES ? RSA_OR_DSA : SIGNATURE;
    }
    if (in.nextIs(Der.OCTET_STRING)) {
      return SEC1;
    }
    in.sequence();
    if (version[0] == 3) {
      return KEY_STORE;
    }
    if (in.nextIs(Der.OCTET_STRING)) {
      return PKCS8;
    }
    return in.nextIs(Der.SEQUENCE) ? PARAMETERS : null;
  }
}
