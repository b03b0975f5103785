package dev.trefoil.crypto;

import dev.trefoil.internal.scheme.EcdhScheme;
import dev.trefoil.internal.scheme.KeyAccess;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;

/** Elliptic-curve Diffie–Hellman. */
public final class Ecdh {
  private Ecdh() {}

  /**
   * Returns the shared secret: an x coordinate, padded to the field's width. It is not uniformly
   * random, so pass it through a key derivation function, or use {@link Hpke}.
   *
   * @throws IllegalArgumentException if the keys are on different curves
   */
  public static byte[] agree(EcSecretKey own, EcPublicKey peer) {
    if (!shareCurve(own, peer)) {
      throw new IllegalArgumentException(
          "the secret key is on "
              + own.curve().name()
              + " but the public key is on "
              + peer.curve().name()
              + "; both sides must use one curve");
    }
    KeyAccess keys = KeyAccess.get();
    return EcdhScheme.agree(keys.group(own), keys.scalar(own), keys.point(peer));
  }

  static boolean shareCurve(EcSecretKey own, EcPublicKey peer) {
    return own.curve().weierstrass().equals(peer.curve().weierstrass());
  }
}
