package dev.trefoil.internal.encoding;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import java.math.BigInteger;
import java.security.spec.ECFieldFp;
import java.security.spec.ECParameterSpec;
import java.security.spec.ECPoint;
import org.jspecify.annotations.Nullable;

/** A curve's Weierstrass model as JCA describes it. It remembers the curve, for the way back. */
public final class CurveSpec extends ECParameterSpec {
  private final EllipticCurve original;

  public CurveSpec(EllipticCurve curve) {
    this(curve, curve.weierstrass(), curve.weierstrass().basePoint());
  }

  private CurveSpec(EllipticCurve curve, EllipticCurve model, Point base) {
    super(
        new java.security.spec.EllipticCurve(new ECFieldFp(model.p()), model.a(), model.b()),
        new ECPoint(base.x(), base.y()),
        model.order(),
        model.cofactor().intValueExact());
    original = curve;
  }

  /** Returns the named curve with these values, or the curve behind one of our own, or null. */
  public static @Nullable EllipticCurve curveOf(@Nullable ECParameterSpec spec) {
    if (spec instanceof CurveSpec own) {
      return own.original;
    }
    if (spec == null
        || !(spec.getCurve().getField() instanceof ECFieldFp field)
        || spec.getGenerator().equals(ECPoint.POINT_INFINITY)) {
      return null;
    }
    return EllipticCurve.matching(
            field.getP(),
            spec.getCurve().getA(),
            spec.getCurve().getB(),
            spec.getGenerator().getAffineX(),
            spec.getGenerator().getAffineY(),
            spec.getOrder(),
            BigInteger.valueOf(spec.getCofactor()))
        .orElse(null);
  }

  /** Tells whether two specs of any provider describe one curve and base point. */
  public static boolean sameNumbers(ECParameterSpec one, @Nullable ECParameterSpec other) {
    return other != null
        && one.getCurve().equals(other.getCurve())
        && one.getGenerator().equals(other.getGenerator())
        && one.getOrder().equals(other.getOrder())
        && one.getCofactor() == other.getCofactor();
  }

  /** Another provider's spec is never equal, since it would not agree. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CurveSpec spec && sameNumbers(this, spec);
  }

  @Override
  public int hashCode() {
    return getOrder().hashCode();
  }

  /** Starts with the name and a space, as the JDK's does, for the tools that cut it there. */
  @Override
  public String toString() {
    return original.name() + " (" + original.order().bitLength() + " bits)";
  }
}
