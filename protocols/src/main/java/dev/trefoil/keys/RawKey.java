package dev.trefoil.keys;

import dev.trefoil.internal.encoding.Der;
import dev.trefoil.internal.encoding.Rfc8410;
import dev.trefoil.internal.field.Reveals;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.internal.scheme.KeyAccess;
import java.io.InvalidObjectException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.NamedParameterSpec;
import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** What the keys on Curve25519 share: each is 32 bytes, in the encodings of RFC 8410. */
abstract class RawKey implements Key {
  private static final long serialVersionUID = 1L;

  static {
    KeyAccess.install(new OwnKeyAccess());
  }

  /** All that a copy made field by field has at first. */
  private final byte[] bytes;

  RawKey(byte[] bytes) {
    this.bytes = bytes;
  }

  abstract Rfc8410 algorithm();

  /** Returns the key's own array. */
  final byte[] bytes() {
    if (bytes == null || bytes.length != Rfc8410.BYTES) {
      throw SerializedKey.hollow(null);
    }
    return bytes;
  }

  static byte[] draw(SecureRandom random) {
    byte[] secret = new byte[Rfc8410.BYTES];
    random.nextBytes(secret);
    return secret;
  }

  /** Returns the curve's name, as the JDK's interfaces ask. */
  public NamedParameterSpec getParams() {
    return algorithm() == Rfc8410.ED25519 ? NamedParameterSpec.ED25519 : NamedParameterSpec.X25519;
  }

  /** Returns {@code EdDSA} or {@code XDH}, as the JDK's keys do. */
  @Override
  public String getAlgorithm() {
    return algorithm() == Rfc8410.ED25519 ? "EdDSA" : "XDH";
  }

  @Override
  public String getFormat() {
    return this instanceof PrivateKey ? "PKCS#8" : "X.509";
  }

  /** Returns the key in the encoding of RFC 8410. A secret one is not encrypted. */
  @Override
  public byte[] getEncoded() {
    return this instanceof PrivateKey ? algorithm().toPkcs8(bytes()) : algorithm().toX509(bytes());
  }

  /** Equals any provider's key with the same encoding, as the JDK's keys do. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Key key && Bytes.same(getEncoded(), key.getEncoded());
  }

  /** Returns a hash code of the public key, which reveals nothing. */
  @Override
  @Reveals("A public key.")
  public int hashCode() {
    return Arrays.hashCode(publicKey().getEncoded());
  }

  /** Returns the public half, which a public key is itself. */
  PublicKey publicKey() {
    return (PublicKey) this;
  }

  @Override
  @Reveals("A public key.")
  public String toString() {
    return algorithm()
        + (this instanceof PrivateKey
            ? " secret key"
            : " public key " + HexFormat.of().formatHex(bytes()));
  }

  /** Writes a versioned stand-in, which is validated when it is read. */
  final Object writeReplace() {
    return new SerializedKey(
        SerializedKey.encode(
            this instanceof PrivateKey, Der.utf8String(algorithm().toString()), bytes()));
  }

  /** Refuses a stream that would skip that validation. */
  @SuppressWarnings("DoNotCallSuggester") // Serialization calls it.
  final Object readResolve() throws InvalidObjectException {
    throw SerializedKey.bypassed();
  }
}
