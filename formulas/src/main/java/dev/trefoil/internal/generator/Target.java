package dev.trefoil.internal.generator;

import dev.trefoil.internal.constants.CurveConstants;
import dev.trefoil.internal.constants.DikModel;
import dev.trefoil.internal.constants.ModularRoots;
import dev.trefoil.internal.formulas.Kernel;
import java.math.BigInteger;
import java.util.Locale;
import java.util.Optional;

/**
 * A curve to write code for.
 *
 * @param a the coefficient of its short Weierstrass model
 * @param twist a u for which a·u⁴ = −3, if there is one and it helps; otherwise 1
 */
record Target(String name, BigInteger p, BigInteger a, BigInteger twist) {
  static Target of(CurveConstants curve) {
    BigInteger p = curve.p();
    BigInteger a = curve.isDik() ? DikModel.a(curve.a()).mod(p) : curve.a();
    BigInteger twist = BigInteger.ONE;
    if (Kernel.Shape.of(a, p) == Kernel.Shape.GENERAL) {
      BigInteger fourthPower = BigInteger.valueOf(-3).multiply(a.modInverse(p)).mod(p);
      twist = ModularRoots.squareRootVartime(fourthPower, p).flatMap(s -> root(s, p)).orElse(twist);
    }
    return new Target(curve.name(), p, a, twist);
  }

  private static Optional<BigInteger> root(BigInteger eitherSign, BigInteger p) {
    return ModularRoots.squareRootVartime(eitherSign, p)
        .or(() -> ModularRoots.squareRootVartime(p.subtract(eitherSign), p));
  }

  Kernel.Shape shape() {
    return Kernel.Shape.of(a.multiply(twist.pow(4)).mod(p), p);
  }

  String className(String suffix) {
    String plain = name.replace("-", "");
    return plain.substring(0, 1).toUpperCase(Locale.ROOT) + plain.substring(1) + suffix;
  }
}
