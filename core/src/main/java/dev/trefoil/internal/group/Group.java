package dev.trefoil.internal.group;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.field.Reveals;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The group that a curve's base point G generates, computed by some engine. Elements that are
 * passed in must come from this curve's group.
 */
public abstract class Group {
  private final EllipticCurve curve;
  private final ScalarField scalars;

  /** Refuses a curve whose order is unknown, or on which {@link #decode} could be fooled. */
  protected Group(EllipticCurve curve) {
    BigInteger n = curve.order();
    // By the Weil pairing, only such a curve can have points of order n outside G's group.
    if (curve.cofactor().mod(n).signum() == 0 && curve.p().mod(n).equals(BigInteger.ONE)) {
      throw new IllegalArgumentException(
          "Keys cannot be validated on this curve, because n divides both h and p - 1. "
              + "Choose another curve, or a base point of another order.");
    }
    this.curve = curve;
    this.scalars = new ScalarField(n);
  }

  /** Returns the curve; on the tuned engine, its short Weierstrass model. */
  public final EllipticCurve curve() {
    return curve;
  }

  /** Returns the numbers modulo the group's order. */
  public final ScalarField scalars() {
    return scalars;
  }

  /** Returns kG. On the tuned engine, time and memory access do not depend on k. */
  public abstract AffinePoint multiplyBase(Scalar k);

  /** Returns kP. On the tuned engine, time and memory access do not depend on k. */
  public abstract AffinePoint multiply(Scalar k, AffinePoint point);

  /** Returns P + Q, for any points of the curve. */
  public abstract AffinePoint addVartime(AffinePoint left, AffinePoint right);

  /** Tells whether fixed-width coordinates are below p and satisfy the model's equation. */
  protected abstract boolean isOnCurve(byte[] x, byte[] y);

  /** Returns uG + vQ, for public values. */
  public AffinePoint sumOfProductsVartime(Scalar u, Scalar v, AffinePoint q) {
    return addVartime(multiplyBase(u), multiply(v, q));
  }

  /** Returns a verifier that costs nothing to make. */
  public Verifier verifier(AffinePoint q) {
    return (u, v, r) -> scalars.isXOf(r, sumOfProductsVartime(u, v, q));
  }

  /** Returns a verifier that may spend time and memory now, to be quicker on each signature. */
  public Verifier prepare(AffinePoint q) {
    return verifier(q);
  }

  /** Returns −P, for a public or throwaway P. */
  public final AffinePoint negate(AffinePoint point) {
    return AffinePoint.ofVartime(point.toPointVartime(curve.weierstrass()).negate());
  }

  /**
   * Returns the curve's point for each compressed encoding of the right length, or null where there
   * is none. With a cofactor, a point may lie outside the group.
   */
  public @Nullable AffinePoint[] liftVartime(byte[]... encoded) {
    return Arrays.stream(encoded)
        .map(
            own ->
                curve
                    .weierstrass()
                    .pointWithX(new BigInteger(1, own, 1, own.length - 1), own[0] == 3)
                    .map(AffinePoint::ofVartime)
                    .orElse(null))
        .toArray(AffinePoint[]::new);
  }

  /**
   * Reads a public point in SEC 1's uncompressed or compressed encoding.
   *
   * @throws IllegalArgumentException with the reason, unless it is a finite point of this group
   */
  @Reveals("A point that came from outside, and so is public.")
  public final AffinePoint decode(byte[] encoded) {
    int length = curve.fieldBytes();
    if (encoded.length == 0) {
      throw new IllegalArgumentException("The point's encoding is empty.");
    }
    int tag = encoded[0];
    AffinePoint element;
    if (tag == 4 && encoded.length == 1 + 2 * length) {
      byte[] x = Arrays.copyOfRange(encoded, 1, 1 + length);
      byte[] y = Arrays.copyOfRange(encoded, 1 + length, encoded.length);
      if (!isOnCurve(x, y)) {
        throw offCurve();
      }
      element = AffinePoint.trusted(x, y);
    } else if ((tag == 2 || tag == 3) && encoded.length == 1 + length) {
      element = liftVartime(encoded)[0];
      if (element == null) {
        throw offCurve();
      }
    } else if (tag == 0 && encoded.length == 1) {
      throw new IllegalArgumentException("The point at infinity is not a valid public point.");
    } else {
      throw new IllegalArgumentException(
          "A point on %s is 04 and %d bytes, or 02 or 03 and %d; this is %02x and %d."
              .formatted(curve, 2 * length, length, tag & 0xFF, encoded.length - 1));
    }
    if (!curve.cofactor().equals(BigInteger.ONE)
        && !curve.multiply(element.toPointVartime(curve), curve.order()).isInfinity()) {
      throw new IllegalArgumentException("The point is outside the base point's group.");
    }
    return element;
  }

  private IllegalArgumentException offCurve() {
    return new IllegalArgumentException("The point is not on the curve " + curve + ".");
  }
}
