package dev.trefoil.internal.encoding;

import java.util.HashSet;
import java.util.Set;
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

  // Groups of kinds are sets, and not tests, because each lambda slows a command's start.
  public static final Set<KeyFormat> LOCKED = Set.of(ENCRYPTED, LEGACY_ENCRYPTED, KEY_STORE);
  public static final Set<KeyFormat> CLEAR_SECRETS =
      Set.of(PKCS8, SEC1, OPENSSH_SECRET, AGE_SECRET);
  public static final Set<KeyFormat> SECRETS = union(LOCKED, CLEAR_SECRETS);

  /** The public keys that lists hold, one a line. */
  static final Set<KeyFormat> PUBLIC_LINES = Set.of(OPENSSH_PUBLIC, AGE_PUBLIC);

  static final Set<KeyFormat> PUBLICS = union(PUBLIC_LINES, Set.of(PUBLIC));
  public static final Set<KeyFormat> CLEAR_KEYS = union(CLEAR_SECRETS, PUBLICS);
  static final Set<KeyFormat> REFUSED = Set.of(UNUSABLE, DAMAGED);

  /** Longer than an integer of any signature, and shorter than any RSA modulus in use. */
  private static final int MAX_SIGNATURE_INTEGER_BYTES = 100;

  /** Completes "found ...". */
  public final String words;

  KeyFormat(String words) {
    this.words = words;
  }

  static Set<KeyFormat> union(Set<KeyFormat> some, Set<KeyFormat> more) {
    Set<KeyFormat> all = new HashSet<>(some);
    all.addAll(more);
    return Set.copyOf(all);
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
