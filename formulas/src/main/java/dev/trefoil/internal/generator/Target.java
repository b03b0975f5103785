package dev.trefoil.internal.generator;

import dev.trefoil.internal.constants.CurveConstants;
import dev.trefoil.internal.constants.DikModel;
import dev.trefoil.internal.constants.ModularRoots;
import dev.trefoil.internal.constants.NamedCurves;
import dev.trefoil.internal.formulas.Kernel;
import java.math.BigInteger;
import java.util.Locale;
import java.util.Optional;

/**
 * A short Weierstrass curve to write code for.
 *
 * @param twist the u for which the code works on the points (u²x, u³y), where a becomes −3 or b
 *     becomes small; otherwise 1
 */
record Target(
    String name, BigInteger p, BigInteger a, BigInteger b, BigInteger n, BigInteger twist) {
  static Target of(CurveConstants curve) {
    BigInteger p = curve.p();
    BigInteger a = curve.isDik() ? DikModel.a(curve.a()).mod(p) : curve.a();
    BigInteger b = curve.isDik() ? DikModel.b(curve.a()).mod(p) : curve.b();
    BigInteger twist = BigInteger.ONE;
    if (curve.name().equals(NamedCurves.TWIN_NAME)) {
      twist = new BigInteger(NamedCurves.TWIN_SCALE, 16);
    } else if (Kernel.Shape.of(a, p) == Kernel.Shape.GENERAL) {
      BigInteger fourthPower = BigInteger.valueOf(-3).multiply(a.modInverse(p)).mod(p);
      twist = ModularRoots.squareRootVartime(fourthPower, p).flatMap(s -> root(s, p)).orElse(twist);
    }
    return new Target(curve.name(), p, a, b, curve.n(), twist);
  }

  private static Optional<BigInteger> root(BigInteger eitherSign, BigInteger p) {
    return ModularRoots.squareRootVartime(eitherSign, p)
        .or(() -> ModularRoots.squareRootVartime(p.subtract(eitherSign), p));
  }

  /** Returns the coefficients of the curve that the code works on. */
  Coefficients twisted() {
    return new Coefficients(p, a.multiply(twist.pow(4)).mod(p), b.multiply(twist.pow(6)).mod(p));
  }

  Kernel.Shape shape() {
    return Kernel.Shape.of(twisted().a(), p);
  }

  String className(String suffix) {
    return className(name, suffix);
  }

  static String className(String curve, String suffix) {
    String plain = curve.replace("-", "");
    return plain.substring(0, 1).toUpperCase(Locale.ROOT) + plain.substring(1) + suffix;
  }
}
