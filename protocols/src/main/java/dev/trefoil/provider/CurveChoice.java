package dev.trefoil.provider;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.encoding.CurveSpec;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.ECParameterSpec;
import java.security.spec.NamedParameterSpec;
import org.jspecify.annotations.Nullable;

/** The two ways in which a JCA caller chooses a curve: by name, or by its numbers. */
final class CurveChoice {
  private CurveChoice() {}

  /** Returns the curve, or null if it is none of ours. */
  static @Nullable EllipticCurve of(@Nullable AlgorithmParameterSpec spec) {
    if (spec instanceof NamedParameterSpec named) {
      try {
        EllipticCurve curve = EllipticCurve.named(named.getName());
        return isToy(curve) ? null : curve;
      } catch (IllegalArgumentException e) {
        return null;
      }
    }
    return spec instanceof ECParameterSpec numbers ? CurveSpec.curveOf(numbers) : null;
  }

  private static boolean isToy(EllipticCurve curve) {
    return curve.p().bitLength() < Long.SIZE;
  }

  /** Says why {@link #of} returned null. */
  static String refusal(@Nullable AlgorithmParameterSpec spec) {
    String given = spec instanceof NamedParameterSpec named ? named.getName() : "this curve";
    return given
        + " is not supported; give an ECGenParameterSpec or ECParameterSpec for one of "
        + String.join(", ", EllipticCurve.names());
  }
}
