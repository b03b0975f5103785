package dev.trefoil.internal.scheme;

import dev.trefoil.hash.Hash;
import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.group.Group;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.group.ScalarField;
import dev.trefoil.internal.group.Verifier;
import org.jspecify.annotations.Nullable;

/**
 * ECDSA (SEC 1, section 4.1). The steps are also callable one by one, so that a batch can share its
 * inversions: {@link #digestToScalar}, {@link Nonces}, {@link #complete}, {@link EcdsaSignature}.
 */
public final class EcdsaScheme {
  /** Only a toy curve can run out: on a real one, even a second attempt is never needed. */
  private static final int MAX_ATTEMPTS = 1000;

  /** A signature and the point R = kG behind it, which recovery needs. */
  public record Signed(EcdsaSignature signature, AffinePoint noncePoint) {}

  private EcdsaScheme() {}

  /**
   * Signs a digest of any length.
   *
   * @param nonceHash the hash that made the digest, which seeds a deterministic nonce too
   * @param hedge from {@link Hedge}
   */
  public static Signed sign(
      Group group, Scalar secret, byte[] digest, Hash nonceHash, byte[] hedge) {
    ScalarField scalars = group.scalars();
    Scalar z = digestToScalar(scalars, digest);
    Nonces nonces = new Nonces(scalars, nonceHash, secret, z, hedge);
    for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      Scalar k = nonces.next();
      AffinePoint noncePoint = group.multiplyBase(k);
      EcdsaSignature signature = complete(secret, z, k.invert(), scalars.fromBytes(noncePoint.x()));
      if (signature != null) {
        return new Signed(signature, noncePoint);
      }
    }
    throw new IllegalArgumentException("this curve's group is too small to sign in");
  }

  /**
   * Forms s = (z + r·d) / k, where r is the x of kG, mod n. Returns null if r or s is zero, when
   * the next nonce must be tried.
   */
  public static @Nullable EcdsaSignature complete(
      Scalar secret, Scalar z, Scalar inverseOfK, Scalar r) {
    Scalar s = inverseOfK.multiply(z.add(r.multiply(secret)));
    return r.isZero() || s.isZero() ? null : new EcdsaSignature(r, s);
  }

  /** Tells whether (z/s)G + (r/s)Q has the x coordinate r, mod n, for the verifier's Q. */
  public static boolean verifyVartime(
      ScalarField scalars, Verifier key, byte[] digest, EcdsaSignature signature) {
    return verifyVartime(key, digestToScalar(scalars, digest), signature);
  }

  /** The same for a digest that is already z. */
  public static boolean verifyVartime(Verifier key, Scalar z, EcdsaSignature signature) {
    Scalar w = signature.s().invertVartime();
    Scalar r = signature.r();
    return key.sumHasXVartime(z.multiply(w), r.multiply(w), r);
  }

  /** Returns z: the digest's leading bits, as many as n has, mod n. */
  public static Scalar digestToScalar(ScalarField scalars, byte[] digest) {
    int width = scalars.byteLength();
    byte[] z = new byte[width];
    if (digest.length < width) {
      System.arraycopy(digest, 0, z, width - digest.length, digest.length);
    } else {
      System.arraycopy(digest, 0, z, 0, width);
      keepLeadingBits(z, scalars.bits());
    }
    return scalars.fromBytes(z);
  }

  /** Shifts out the 0 to 7 last bits by which a big-endian number is longer than {@code bits}. */
  static void keepLeadingBits(byte[] number, int bits) {
    int excess = 8 * number.length - bits;
    if (excess == 0) {
      return;
    }
    for (int i = number.length - 1; i > 0; i--) {
      number[i] = (byte) (((number[i - 1] << 8) | (number[i] & 0xff)) >> excess);
    }
    number[0] = (byte) ((number[0] & 0xff) >> excess);
  }
}
