package dev.trefoil.crypto;

import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.scheme.Bip340Scheme;
import dev.trefoil.internal.scheme.Hedge;
import dev.trefoil.internal.scheme.KeyAccess;
import dev.trefoil.internal.weierstrass.TunedGroup;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import java.security.InvalidKeyException;
import java.util.Arrays;

/**
 * The Schnorr signatures of BIP 340, on secp256k1, and Taproot's tweaks (BIP 341). A public key is
 * the 32 bytes of an x coordinate, and a signature has 64. A message may have any length.
 *
 * <p>Every method that takes a secret key throws {@code IllegalArgumentException} for one on
 * another curve.
 */
public final class Bip340 {
  private Bip340() {}

  /** Returns the x-only public key. */
  public static byte[] publicKey(EcSecretKey secret) {
    return point(secret).x();
  }

  private static AffinePoint point(EcSecretKey secret) {
    if (!secret.curve().weierstrass().equals(Bip340Scheme.CURVE)) {
      throw new IllegalArgumentException(
          "BIP 340 needs a key on secp256k1, not on " + secret.curve().name());
    }
    return KeyAccess.get().point(secret.publicKey());
  }

  static Bip340Scheme scheme(EcSecretKey secret) {
    return new Bip340Scheme(KeyAccess.get().scalar(secret), point(secret));
  }

  /** Signs a message, with fresh auxiliary randomness. */
  public static byte[] sign(EcSecretKey secret, byte[] message) {
    return sign(secret, message, auxiliary());
  }

  static byte[] auxiliary() {
    return Arrays.copyOf(Hedge.fresh(), Bip340Scheme.BYTES);
  }

  /**
   * Signs a message, with the caller's auxiliary bytes. The same three inputs give the same
   * signature.
   *
   * @throws IllegalArgumentException unless there are 32 of those bytes
   */
  public static byte[] sign(EcSecretKey secret, byte[] message, byte[] auxiliary) {
    if (auxiliary.length != Bip340Scheme.BYTES) {
      throw new IllegalArgumentException(
          "BIP 340 takes 32 auxiliary bytes, not " + auxiliary.length);
    }
    Bip340Scheme scheme = scheme(secret);
    byte[] stable = message.clone();
    Scalar nonce = scheme.nonce(stable, auxiliary);
    return scheme.complete(nonce, KeyAccess.get().group(secret).multiplyBase(nonce), stable);
  }

  /**
   * Tells whether a signature is good. With a key or a signature that is malformed, it is simply
   * not.
   */
  public static boolean verify(byte[] publicKey, byte[] message, byte[] signature) {
    TunedGroup group = TunedGroup.of(Bip340Scheme.CURVE);
    Scalar s = Bip340Scheme.response(group.scalars(), publicKey, signature);
    AffinePoint key = s == null ? null : group.liftVartime(Bip340Scheme.evenPoint(publicKey))[0];
    if (s == null || key == null) {
      return false;
    }
    Scalar e = Bip340Scheme.challenge(group.scalars(), signature, publicKey, message);
    return Bip340Scheme.namesVartime(signature, group.sumOfProductsVartime(s, e.negate(), key));
  }

  /**
   * Returns the BIP's tagged hash of the parts, one after another. Taproot's tweak has the tag
   * {@code TapTweak}.
   */
  public static byte[] taggedHash(String tag, byte[]... parts) {
    return Bip340Scheme.hash(Bip340Scheme.tag(tag), parts);
  }

  /**
   * Returns the secret of {@link #tweakPublicKey}'s result, in constant time. Unlike {@link
   * EcSecretKey#tweakAdd}, it first negates a secret whose point has an odd y.
   *
   * @throws IllegalArgumentException unless the tweak has 32 bytes and is below n, or if the result
   *     is 0
   */
  public static EcSecretKey tweakSecretKey(EcSecretKey secret, byte[] tweak) {
    Scalar even = KeyAccess.get().scalar(secret).negateIf(Bip340Scheme.oddY(point(secret)));
    return new GroupScalar(PrimeGroup.of(secret.curve()), even).toSecretKey().tweakAdd(tweak);
  }

  /**
   * Adds tweak · G to the point with this x and an even y, in a time that does not depend on the
   * tweak.
   *
   * @throws InvalidKeyException unless the key is 32 bytes that are a point's x
   * @throws IllegalArgumentException unless the tweak has 32 bytes and is below n, or if the result
   *     is at infinity
   */
  public static Tweaked tweakPublicKey(byte[] publicKey, byte[] tweak) throws InvalidKeyException {
    if (publicKey.length != Bip340Scheme.BYTES) {
      throw new InvalidKeyException("an x-only key has 32 bytes, not " + publicKey.length);
    }
    return new Tweaked(
        KeyAccess.get()
            .point(
                EcPublicKey.decode(Bip340Scheme.CURVE, Bip340Scheme.evenPoint(publicKey))
                    .tweakAdd(tweak)));
  }

  /** A Taproot output key. Immutable. */
  public static final class Tweaked {
    private final AffinePoint point;

    private Tweaked(AffinePoint point) {
      this.point = point;
    }

    /** Returns the x-only key. */
    public byte[] publicKey() {
      return point.x();
    }

    /** Returns the last bit of its y, which a control block needs. */
    public int parity() {
      return (int) -Bip340Scheme.oddY(point);
    }
  }
}
