package dev.trefoil.internal.scheme;

import dev.trefoil.internal.field.Reveals;
import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.group.Group;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.io.Bytes;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Recovers the public key from a signature (SEC 1, section 4.1.6). A recovery id names the point R
 * among those with the same r: it is 2j plus the last bit of y, where x = r + jn.
 */
public final class KeyRecovery {
  private static final int MAX_IDS = 256;

  private KeyRecovery() {}

  /** Returns how many ids the curve has: 4 at most when the cofactor is 1. */
  public static int idCount(Group group) {
    BigInteger multiples = group.curve().p().divide(group.curve().order()).add(BigInteger.ONE);
    return multiples.shiftLeft(1).min(BigInteger.valueOf(MAX_IDS)).intValue();
  }

  /** Returns the id of R. Negating s negates R, which flips the id's last bit. */
  @Reveals("The point R, which anyone can recover from the signature.")
  public static int idVartime(Group group, AffinePoint noncePoint) {
    BigInteger j = new BigInteger(1, noncePoint.x()).divide(group.curve().order());
    if (j.bitLength() > 7) {
      throw new IllegalArgumentException("this curve's cofactor is too large for recovery ids");
    }
    byte[] y = noncePoint.y();
    return 2 * j.intValue() + (y[y.length - 1] & 1);
  }

  /**
   * Returns the compressed encoding of the R that an id names, or null if its x would be too long.
   */
  public static byte @Nullable [] noncePointVartime(Group group, EcdsaSignature signature, int id) {
    int width = group.curve().fieldBytes();
    BigInteger x =
        signature
            .r()
            .toBigIntegerVartime()
            .add(group.curve().order().multiply(BigInteger.valueOf(id / 2)));
    return Bytes.fits(x, width)
        ? Bytes.concat(new byte[] {(byte) (2 + id % 2)}, Bytes.fixedWidth(x, width))
        : null;
  }

  /** Returns Q = (sR − zG) / r, or null if the id names no point or Q is at infinity. */
  public static @Nullable AffinePoint recoverVartime(
      Group group, Scalar z, EcdsaSignature signature, int id) {
    byte[] encoded = noncePointVartime(group, signature, id);
    AffinePoint noncePoint = encoded == null ? null : PointDecoder.orNull(group, encoded);
    if (noncePoint == null) {
      return null;
    }
    Scalar w = signature.r().invertVartime();
    AffinePoint key =
        group.sumOfProductsVartime(z.negate().multiply(w), signature.s().multiply(w), noncePoint);
    return key.isInfinity() ? null : key;
  }
}
