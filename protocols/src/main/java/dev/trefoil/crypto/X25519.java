package dev.trefoil.crypto;

import dev.trefoil.internal.io.Bytes;
import dev.trefoil.internal.scheme.X25519Scheme;
import dev.trefoil.keys.X25519PublicKey;
import dev.trefoil.keys.X25519SecretKey;
import java.security.InvalidKeyException;

/** Diffie–Hellman on Curve25519 (RFC 7748). */
public final class X25519 {
  private X25519() {}

  /**
   * Returns the shared secret, of 32 bytes. It is not uniformly random, so pass it through {@link
   * Hkdf}.
   *
   * @throws InvalidKeyException if it is all zeros, because the peer's point has a small order
   */
  public static byte[] agree(X25519SecretKey own, X25519PublicKey peer) throws InvalidKeyException {
    byte[] secret = own.exportSecret();
    try {
      return X25519Scheme.agree(secret, peer.encode());
    } finally {
      Bytes.wipe(secret);
    }
  }
}
