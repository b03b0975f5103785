package dev.trefoil.lab.alkhatib;

import dev.trefoil.curve.EllipticCurve;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A curve, and what is said about it. The audit believes none of it.
 *
 * @param curve the equation
 * @param base the base point's x and y, or nothing
 * @param claimedOrder the base point's order or, without one, the curve's or a large subgroup's
 * @param hints numbers that may divide the order of the curve or of its twist
 */
public record AuditedCurve(
    EllipticCurve curve,
    List<BigInteger> base,
    @Nullable BigInteger claimedOrder,
    List<BigInteger> hints) {

  /** Returns a curve with the base point and order that it carries, if any. */
  public static AuditedCurve of(EllipticCurve curve) {
    return curve.hasOrder()
        ? new AuditedCurve(
            curve, List.of(curve.basePoint().x(), curve.basePoint().y()), curve.order(), List.of())
        : new AuditedCurve(curve, List.of(), null, List.of());
  }

  /**
   * Returns the parameters of Alkhatib and Aldalbahy's application. The hints are two primes that
   * divide the true order, and save minutes of counting and factoring.
   */
  public static AuditedCurve alkhatib() {
    EllipticCurve source = EllipticCurve.named("brainpoolP256r1");
    return new AuditedCurve(
        EllipticCurve.dik(source.p(), source.a()),
        List.of(
            BigInteger.ONE,
            new BigInteger(
                "17975565450374416187737142962966804355189179794523243669680403437612334109309")),
        source.order(),
        List.of(
            new BigInteger("10458643617917241233"),
            new BigInteger("41264086167504677131127731038952921")));
  }
}
