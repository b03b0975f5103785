package dev.trefoil.internal.scheme;

import dev.trefoil.internal.edwards.EdwardsGroup;
import dev.trefoil.internal.encoding.Rfc8410;
import dev.trefoil.internal.io.Bytes;
import java.security.InvalidKeyException;

/** Key agreement by RFC 7748, on byte strings. */
public final class X25519Scheme {
  private X25519Scheme() {}

  /** Returns a new secret. */
  public static byte[] randomSecret() {
    byte[] secret = new byte[Rfc8410.BYTES];
    Randomness.system().nextBytes(secret);
    return secret;
  }

  /** Tells whether a product is no secret, because the peer's point has a small order. */
  public static boolean isVoid(byte[] product) {
    return Bytes.same(product, new byte[product.length]);
  }

  /** Returns the shared secret, or throws if it is all zeros. */
  public static byte[] agree(byte[] secret, byte[] peer) throws InvalidKeyException {
    byte[] product = EdwardsGroup.get().x25519(secret, peer);
    if (isVoid(product)) {
      throw new InvalidKeyException("the X25519 point has a small order, so it is nobody's key");
    }
    return product;
  }
}
