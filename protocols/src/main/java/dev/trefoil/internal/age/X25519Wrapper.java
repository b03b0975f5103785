package dev.trefoil.internal.age;

import dev.trefoil.internal.edwards.EdwardsGroup;
import dev.trefoil.internal.encoding.Rfc8410;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.internal.scheme.X25519Scheme;
import java.security.InvalidKeyException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The public half of age's native X25519 keys. */
public sealed class X25519Wrapper implements Wrapper permits SshWrapper {
  /** The Bech32 prefix of such a recipient. */
  public static final String PREFIX = "age";

  static final String NAME = "X25519";

  private final byte[] point;

  X25519Wrapper(byte[] point) {
    this.point = point;
  }

  /** Reads and validates a text with the {@link #PREFIX}. */
  public static X25519Wrapper parse(String text) throws InvalidKeyException {
    byte[] point = Bech32.decode(text, PREFIX);
    if (point.length != Rfc8410.BYTES) {
      throw Bech32.mistyped();
    }
    return of(point);
  }

  /** Validates a u, and keeps the array. */
  public static X25519Wrapper of(byte[] point) throws InvalidKeyException {
    requireLargeOrder(point);
    return new X25519Wrapper(point);
  }

  /** Every scalar is a multiple of the cofactor, so any one exposes a point of small order. */
  static void requireLargeOrder(byte[] point) throws InvalidKeyException {
    X25519Scheme.agree(new byte[Rfc8410.BYTES], point);
  }

  /** Returns the u. */
  public final byte[] point() {
    return point.clone();
  }

  /** Returns a stanza's words before the ephemeral share. */
  String heading() {
    return NAME;
  }

  /**
   * Returns a stanza's ephemeral share, or null if the stanza is of another type or names another
   * key.
   */
  byte @Nullable [] share(Stanza stanza) throws MalformedException {
    return stanza.type().equals(NAME)
        ? stanza.bytes(stanza.arguments(1).get(0), Rfc8410.BYTES)
        : null;
  }

  @Override
  public final Stanza wrap(byte[] fileKey) {
    byte[] ephemeral = X25519Scheme.randomSecret();
    try {
      byte[] share = EdwardsGroup.get().x25519Base(ephemeral);
      byte[] body = Arrays.copyOf(fileKey, fileKey.length + ChaChaPoly.TAG_BYTES);
      cipher(X25519Scheme.agree(ephemeral, point), share).seal(0, false, body, fileKey.length);
      return new Stanza(heading() + " " + Stanza.encode(share), body);
    } catch (InvalidKeyException e) {
      throw new IllegalStateException("a recipient of small order was let through", e);
    } finally {
      Bytes.wipe(ephemeral);
    }
  }

  /** Returns the cipher for a stanza's body, whose nonce is all zeros, and wipes the secret. */
  ChaChaPoly cipher(byte[] sharedSecret, byte[] share) {
    return cipher(sharedSecret, share, "age-encryption.org/v1/X25519");
  }

  final ChaChaPoly cipher(byte[] sharedSecret, byte[] share, String label) {
    ChaChaPoly aead =
        new ChaChaPoly(ChaChaPoly.deriveKey(sharedSecret, Bytes.concat(share, point), label));
    Bytes.wipe(sharedSecret);
    return aead;
  }

  @Override
  public String text() {
    return Bech32.encode(PREFIX, point);
  }

  @Override
  public String curveName() {
    return NAME;
  }
}
