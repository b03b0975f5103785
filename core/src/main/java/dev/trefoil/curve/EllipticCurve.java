package dev.trefoil.curve;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.trefoil.formula.CurveForm;
import dev.trefoil.formula.LevelRunner;
import dev.trefoil.formula.Projection;
import dev.trefoil.internal.constants.DikModel;
import dev.trefoil.internal.constants.ModularRoots;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An elliptic curve over a prime field, in the 3DIK or the short Weierstrass form. Immutable and
 * serializable.
 *
 * <p>It holds the paper's six domain parameters: {@link #a}, {@link #p}, {@link #order}, {@link
 * #cofactor}, {@link #curveOrder} and {@link #basePoint}. A user's curve may lack the last four; it
 * then does arithmetic but makes no keys. Curves are equal when their form and parameters are,
 * whatever their names. Parameters that define no curve are refused with an {@link
 * IllegalArgumentException} that gives the reason.
 *
 * @serial exclude
 */
// A stand-in is written, and never the fields. Error Prone does not know @serial on a class.
@SuppressWarnings({"serial", "InvalidBlockTag"})
public final class EllipticCurve implements Serializable {
  private static final long serialVersionUID = 1L;

  /** How the name of a user's curve starts. */
  static final String CUSTOM = "custom-";

  private static final BigInteger THREE = BigInteger.valueOf(3);

  /** A base point of prime order n, on a curve with h·n points. */
  record Subgroup(BigInteger x, BigInteger y, BigInteger n, BigInteger h) {}

  private final String name;
  private final String oid;
  private final CurveForm form;
  private final BigInteger p;
  private final BigInteger a;
  private final BigInteger b;
  private final @Nullable Subgroup subgroup;

  /** A point (u, v) of the model is (c²u − a, c³v) on a 3DIK curve, with c this scale. */
  private final BigInteger scale;

  private final EllipticCurve model;
  private final int hash;

  EllipticCurve(
      String name,
      String oid,
      CurveForm form,
      List<BigInteger> pab,
      @Nullable Subgroup subgroup,
      BigInteger scale,
      @Nullable EllipticCurve twin) {
    this.name = name;
    this.oid = oid;
    this.form = form;
    this.p = pab.get(0);
    this.a = pab.get(1).mod(p);
    this.b = pab.get(2).mod(p);
    this.subgroup = subgroup;
    this.scale = scale;
    this.hash = Objects.hash(form.name(), p, a, b);
    this.model = twin != null ? twin : form == CurveForm.DIK ? shift(name, p, a, subgroup) : this;
  }

  private static EllipticCurve shift(
      String name, BigInteger p, BigInteger a, @Nullable Subgroup g) {
    Subgroup moved = g == null ? null : new Subgroup(g.x.add(a).mod(p), g.y, g.n, g.h);
    List<BigInteger> pab = List.of(p, DikModel.a(a), DikModel.b(a));
    return new EllipticCurve(name, "", CurveForm.WEIERSTRASS, pab, moved, ONE, null);
  }

  /**
   * Returns a curve by its name, a usual alias or its OID, ignoring case. Besides {@link #names},
   * there are three toy curves for plots and tests: toy103, toy199 and toy40351.
   */
  public static EllipticCurve named(String name) {
    return CurveRegistry.named(name);
  }

  /** Returns the names of the built-in curves that are large enough for keys. */
  public static List<String> names() {
    return CurveRegistry.names();
  }

  /** Finds the named curve whose short Weierstrass model has exactly these parameters. */
  public static Optional<EllipticCurve> matching(
      BigInteger p,
      BigInteger a,
      BigInteger b,
      BigInteger gx,
      BigInteger gy,
      BigInteger n,
      BigInteger h) {
    return CurveRegistry.matching(p, a, b, new Subgroup(gx, gy, n, h));
  }

  /** Returns y² = x³ + 3a(x + 1)² modulo a prime of at most 4,096 bits, without an order. */
  public static EllipticCurve dik(BigInteger p, BigInteger a) {
    return define(CurveForm.DIK, p, a, ZERO);
  }

  /** Returns y² = x³ + ax + b modulo a prime of at most 4,096 bits, without an order. */
  public static EllipticCurve weierstrass(BigInteger p, BigInteger a, BigInteger b) {
    return define(CurveForm.WEIERSTRASS, p, a, b);
  }

  private static EllipticCurve define(CurveForm form, BigInteger p, BigInteger a, BigInteger b) {
    CurveChecks.field(p);
    String name = CUSTOM + p.bitLength();
    EllipticCurve curve = new EllipticCurve(name, "", form, List.of(p, a, b), null, ONE, null);
    CurveChecks.smooth(curve);
    return curve;
  }

  /**
   * Returns this curve with the base point (x, y), whose order is the odd prime n, and with h·n
   * points in all. n is checked exactly. So is h, if n &gt; 4√p or p &lt; 2¹⁶; otherwise h·n is
   * checked against Hasse's bound and the orders of eight points.
   */
  public EllipticCurve withBasePoint(BigInteger x, BigInteger y, BigInteger n, BigInteger h) {
    CurveChecks.subgroup(this, x, y, n, h);
    Subgroup chosen = new Subgroup(x, y, n, h);
    if (subgroup != null && sameSubgroup(chosen)) {
      return this;
    }
    String custom = CUSTOM + p.bitLength();
    return new EllipticCurve(custom, "", form, List.of(p, a, b), chosen, ONE, null);
  }

  /** Returns the curve's name; for a user's curve, "custom-" and the size of p. */
  public String name() {
    return name;
  }

  /** Returns the object identifier under which this curve's keys are written, if it has one. */
  public Optional<String> oid() {
    return oid.isEmpty() ? Optional.empty() : Optional.of(oid);
  }

  /** Returns the shape of the equation. */
  public CurveForm form() {
    return form;
  }

  /** Returns the field's prime. */
  public BigInteger p() {
    return p;
  }

  /** Returns the coefficient a, from 0 to p − 1. */
  public BigInteger a() {
    return a;
  }

  /** Returns the coefficient b, from 0 to p − 1; the 3DIK form has none and gives 0. */
  public BigInteger b() {
    return b;
  }

  /** Returns the length of an encoded coordinate. */
  public int fieldBytes() {
    return (p.bitLength() + 7) / 8;
  }

  /** Tells whether the curve has a base point of known order, and so can make keys. */
  public boolean hasOrder() {
    return subgroup != null;
  }

  /** Returns n, the order of the base point. Requires {@link #hasOrder}. */
  public BigInteger order() {
    return subgroup().n;
  }

  /** Returns h, the number of points divided by n. Requires {@link #hasOrder}. */
  public BigInteger cofactor() {
    return subgroup().h;
  }

  /** Returns the number of points on the curve, h·n. Requires {@link #hasOrder}. */
  public BigInteger curveOrder() {
    return order().multiply(cofactor());
  }

  /** Returns the generator G. Requires {@link #hasOrder}. */
  public Point basePoint() {
    return affine(subgroup().x, subgroup().y);
  }

  private Subgroup subgroup() {
    if (subgroup == null) {
      throw new IllegalArgumentException(
          "This curve's order is unknown, so it has no base point and makes no keys. "
              + "Give both with withBasePoint, or use a named curve.");
    }
    return subgroup;
  }

  /** Returns the point at infinity. */
  public Point infinity() {
    return Point.infinity(this, Projection.AFFINE);
  }

  /** Returns the point (x, y), and refuses one that is not on the curve. */
  public Point point(BigInteger x, BigInteger y) {
    if (!contains(x, y)) {
      throw new IllegalArgumentException(
          "The point is not on the curve: x and y must be from 0 to p - 1 and satisfy "
              + (form == CurveForm.DIK ? "y^2 = x^3 + 3a(x + 1)^2." : "y^2 = x^3 + ax + b."));
    }
    return affine(x, y);
  }

  /** Returns the point with this x and an odd or even y, if there is one. */
  public Optional<Point> pointWithX(BigInteger x, boolean oddY) {
    Optional<BigInteger> root =
        inField(x) ? ModularRoots.squareRootVartime(rightSide(x), p) : Optional.empty();
    if (root.isEmpty() || (oddY && root.get().signum() == 0)) {
      return Optional.empty();
    }
    return Optional.of(
        affine(x, root.get().testBit(0) == oddY ? root.get() : p.subtract(root.get())));
  }

  /** Tells whether x and y are from 0 to p − 1 and satisfy the equation. */
  public boolean contains(BigInteger x, BigInteger y) {
    return inField(x) && inField(y) && y.multiply(y).mod(p).equals(rightSide(x));
  }

  private boolean inField(BigInteger value) {
    return value.signum() >= 0 && value.compareTo(p) < 0;
  }

  BigInteger rightSide(BigInteger x) {
    BigInteger rest =
        form == CurveForm.DIK
            ? THREE.multiply(a).multiply(x.add(ONE).pow(2))
            : a.multiply(x).add(b);
    return x.pow(3).add(rest).mod(p);
  }

  private Point affine(BigInteger x, BigInteger y) {
    return new Point(this, Projection.AFFINE, x, y, ONE);
  }

  /** Returns 2P, in P's projection. */
  public Point twice(Point point) {
    return arithmeticFor(point).twice(point);
  }

  /** Returns 3P, in P's projection. */
  public Point triple(Point point) {
    return arithmeticFor(point).triple(point);
  }

  /** Returns P + Q for any two points, in P's projection. */
  public Point add(Point left, Point right) {
    return arithmeticFor(left).add(left, right);
  }

  /**
   * Returns kP for any k, by {@link Strategy#DEFAULT} on the calling thread. It is for study: it is
   * slow, and its time gives k away. To compute on secrets, use {@code
   * dev.trefoil.crypto.PrimeGroup}.
   */
  public Point multiply(Point point, BigInteger k) {
    return new ScheduledArithmetic(
            this, Strategy.DEFAULT, LevelRunner.SEQUENTIAL, OperationListener.NONE)
        .multiply(point, k);
  }

  /** Tells whether P + Q is the point at infinity. */
  public boolean isInverse(Point left, Point right) {
    return own(left).equals(own(right).negate());
  }

  private ScheduledArithmetic arithmeticFor(Point point) {
    Strategy strategy = new Strategy(point.projection(), Method.NAF);
    return new ScheduledArithmetic(this, strategy, LevelRunner.SEQUENTIAL, OperationListener.NONE);
  }

  /**
   * Returns the short Weierstrass model, on which keys and signatures are expressed: this curve if
   * it has that form, secp256k1 for dik256k1, and otherwise the curve that u = x + a gives.
   */
  public EllipticCurve weierstrass() {
    return model;
  }

  /** Maps a point of this curve to its {@link #weierstrass} model. */
  public Point toWeierstrass(Point point) {
    Point from = own(point).in(Projection.AFFINE);
    if (form == CurveForm.WEIERSTRASS || from.isInfinity()) {
      return from.isInfinity() ? model.infinity() : from;
    }
    BigInteger inverse = scale.modInverse(p);
    return model.affine(
        from.x().add(a).multiply(inverse.pow(2)).mod(p), from.y().multiply(inverse.pow(3)).mod(p));
  }

  /** Maps a point of the {@link #weierstrass} model to this curve. */
  public Point fromWeierstrass(Point point) {
    Point from = model.own(point).in(Projection.AFFINE);
    if (form == CurveForm.WEIERSTRASS || from.isInfinity()) {
      return from.isInfinity() ? infinity() : from;
    }
    return affine(
        from.x().multiply(scale.pow(2)).subtract(a).mod(p), from.y().multiply(scale.pow(3)).mod(p));
  }

  /** Returns the point if it lies on this curve, whatever base point its own curve has. */
  Point own(Point point) {
    if (!sameEquation(point.curve())) {
      throw new IllegalArgumentException("The point belongs to another curve than " + name + ".");
    }
    return point;
  }

  boolean sameEquation(EllipticCurve other) {
    return form == other.form && p.equals(other.p) && a.equals(other.a) && b.equals(other.b);
  }

  /** Spelled out, because a record's own equals is slow to start in a cold JVM. */
  boolean sameSubgroup(@Nullable Subgroup other) {
    if (subgroup == null || other == null) {
      return subgroup == null && other == null;
    }
    return subgroup.x.equals(other.x)
        && subgroup.y.equals(other.y)
        && subgroup.n.equals(other.n)
        && subgroup.h.equals(other.h);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof EllipticCurve curve
            && sameEquation(curve)
            && sameSubgroup(curve.subgroup)
            && scale.equals(curve.scale));
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    return name;
  }

  /** Writes a stand-in, which is validated when it is read. */
  private Object writeReplace() {
    return new SerializedCurve(this);
  }

  /** Refuses a stream that would skip that validation. */
  private void readObject(ObjectInputStream unused) throws InvalidObjectException {
    throw new InvalidObjectException("a curve must be read through its serialized form");
  }
}
