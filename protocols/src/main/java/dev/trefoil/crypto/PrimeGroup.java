package dev.trefoil.crypto;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.field.Reveals;
import dev.trefoil.internal.field.Words;
import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.scheme.HashToCurve;
import dev.trefoil.internal.scheme.KeyAccess;
import dev.trefoil.internal.scheme.Randomness;
import dev.trefoil.internal.weierstrass.ProjectivePoint;
import dev.trefoil.internal.weierstrass.TunedGroup;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.List;

/**
 * The points of a curve of prime order n, for building commitments, proofs and oblivious functions.
 * It makes {@link GroupScalar}s and {@link GroupPoint}s, and is immutable and thread-safe, as they
 * are.
 *
 * <pre>{@code
 * PrimeGroup group = PrimeGroup.of(EllipticCurve.named("P-256"));
 * GroupPoint h = group.hashToPoint(label, tag);
 * GroupPoint commitment = group.generator().multiply(value).add(h.multiply(group.randomScalar()));
 * }</pre>
 *
 * <p>Arithmetic runs in constant time, unless a method's name ends in {@code Vartime}. It throws
 * {@code IllegalArgumentException} for operands of different curves. Encodings are those of the
 * curve's short Weierstrass model, as for keys.
 */
public final class PrimeGroup {
  /** So many more bits than n has make a reduced number as good as uniform. */
  private static final int SPARE_BITS = 128;

  /** A larger sum is computed in parts, which bounds its memory. */
  static final int MAX_TERMS = 1 << 16;

  private final EllipticCurve curve;
  private final TunedGroup tuned;

  private PrimeGroup(EllipticCurve curve) {
    this.curve = curve;
    tuned = TunedGroup.of(curve);
  }

  /**
   * Returns a curve's group.
   *
   * @throws IllegalArgumentException unless the curve's number of points is a known prime
   */
  @Reveals("Constants of the curve.")
  public static PrimeGroup of(EllipticCurve curve) {
    if (!curve.cofactor().equals(BigInteger.ONE)) {
      throw new IllegalArgumentException(
          curve.name()
              + " has the cofactor "
              + curve.cofactor()
              + "; choose a curve of prime order, such as P-256.");
    }
    return new PrimeGroup(curve);
  }

  /** Returns the curve. */
  public EllipticCurve curve() {
    return curve;
  }

  TunedGroup tuned() {
    return tuned;
  }

  @Reveals("Constants of the curve.")
  boolean has(EllipticCurve other) {
    return other.weierstrass().equals(tuned.curve());
  }

  void require(EllipticCurve other) {
    if (!has(other)) {
      throw new IllegalArgumentException(
          "One operand is on "
              + curve.name()
              + " and the other on "
              + other.name()
              + "; both must be on one curve.");
    }
  }

  /** Returns a uniform scalar from 1 to n − 1, from the system's randomness. */
  public GroupScalar randomScalar() {
    return randomScalar(Randomness.system());
  }

  /** Does the same with the caller's source of randomness. */
  public GroupScalar randomScalar(SecureRandom random) {
    return new GroupScalar(this, tuned.scalars().random(random));
  }

  /** Returns a number modulo n. It may be negative, and secret. */
  public GroupScalar scalar(long value) {
    long sign = value >> 63;
    byte[] magnitude =
        Words.toBytes(
            new long[] {
              ((value ^ sign) - sign) & Words.MASK, ((value ^ sign) - sign) >>> Words.BITS
            },
            Long.BYTES);
    return new GroupScalar(this, tuned.scalars().fromBytes(magnitude).negateIf(sign));
  }

  /** Returns a key's secret. */
  public GroupScalar scalar(EcSecretKey key) {
    require(key.curve());
    return new GroupScalar(this, KeyAccess.get().scalar(key));
  }

  /**
   * Returns a big-endian number modulo n. Uniform bytes, such as a SHA-512 digest on a 256-bit
   * curve, give a uniform scalar.
   *
   * @throws IllegalArgumentException unless there are at least 128 bits more than n has
   */
  public GroupScalar scalarFromWideBytes(byte[] bytes) {
    int least = (tuned.scalars().bits() + SPARE_BITS + 7) / 8;
    if (bytes.length < least) {
      throw new IllegalArgumentException(
          "A uniform scalar on "
              + curve.name()
              + " needs at least "
              + least
              + " bytes, not "
              + bytes.length
              + "; decodeScalar reads an encoded one.");
    }
    return new GroupScalar(this, tuned.scalars().fromBytes(bytes));
  }

  /**
   * Reads what {@link GroupScalar#encode} wrote.
   *
   * @throws IllegalArgumentException unless it is as wide as n, and below it
   */
  public GroupScalar decodeScalar(byte[] encoded) {
    return new GroupScalar(this, tuned.scalars().decode(encoded, "scalar"));
  }

  /**
   * Hashes to a uniform scalar, by RFC 9380's hash_to_field modulo n.
   *
   * @param tag sets this use apart from all others, and is not empty
   */
  public GroupScalar hashToScalar(byte[] message, byte[] tag) {
    return new GroupScalar(this, HashToCurve.scalar(tuned, message, tag));
  }

  /**
   * Returns the base point G. Multiplying what this returns is several times as fast as any other
   * point.
   */
  public GroupPoint generator() {
    return new GroupPoint(this, tuned.projective(tuned.base()), true);
  }

  /** Returns the neutral point, which is the point at infinity. */
  public GroupPoint identity() {
    return point(tuned.projective(AffinePoint.INFINITY));
  }

  /** Returns a key's point. */
  public GroupPoint point(EcPublicKey key) {
    require(key.curve());
    return point(tuned.projective(KeyAccess.get().point(key)));
  }

  GroupPoint point(ProjectivePoint point) {
    return new GroupPoint(this, point, false);
  }

  /**
   * Reads a point in SEC 1 form, compressed or not. Its time depends on whether the point is valid.
   *
   * @throws IllegalArgumentException if it is malformed, off the curve, or the identity, which
   *     protocols must not take from a peer
   */
  public GroupPoint decodePoint(byte[] encoded) {
    return point(tuned.projective(tuned.decode(encoded.clone())));
  }

  /**
   * Hashes to a point whose logarithm nobody knows: RFC 9380's hash_to_curve, in the suite such as
   * {@code P256_XMD:SHA-256_SSWU_RO_}.
   *
   * @param tag sets this use apart from all others, and is not empty
   * @throws IllegalArgumentException unless the curve is P-256, P-384, P-521 or secp256k1
   */
  public GroupPoint hashToPoint(byte[] message, byte[] tag) {
    return point(HashToCurve.point(tuned, message, tag, 2));
  }

  /**
   * Does the same by encode_to_curve, in the suite that ends in {@code NU_}. Its points are not
   * uniform.
   */
  public GroupPoint encodeToPoint(byte[] message, byte[] tag) {
    return point(HashToCurve.point(tuned, message, tag, 1));
  }

  /**
   * Returns the sum of each point times its scalar, many times as fast as one by one. Its time
   * gives the scalars away. {@link Batch#sumOfProductsVartime} does the same on several threads.
   *
   * @throws IllegalArgumentException if the lists differ in length
   */
  public GroupPoint sumOfProductsVartime(List<GroupScalar> scalars, List<GroupPoint> points) {
    int count = Batch.sameLength("scalars", scalars, "points", points);
    GroupPoint sum = identity();
    for (int from = 0, to; from < count; from = to) {
      to = from + Math.min(MAX_TERMS, count - from);
      sum = sum.add(sumInOnePartVartime(scalars.subList(from, to), points.subList(from, to)));
    }
    return sum;
  }

  GroupPoint sumInOnePartVartime(List<GroupScalar> scalars, List<GroupPoint> points) {
    return point(
        tuned.sumVartime(
            scalars.stream().map(scalar -> scalar.in(this)).toArray(Scalar[]::new),
            points.stream().map(point -> point.in(this)).toArray(ProjectivePoint[]::new),
            Randomness.system()));
  }

  @Override
  public String toString() {
    return "the group of " + curve.name();
  }
}
