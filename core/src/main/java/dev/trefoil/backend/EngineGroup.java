package dev.trefoil.backend;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.engine.Engine;
import dev.trefoil.group.Element;
import dev.trefoil.group.Group;
import dev.trefoil.group.Scalar;
import java.math.BigInteger;

/** A group on a {@code BigInteger} engine, which computes in the curve's own form. Leaks timing. */
final class EngineGroup extends Group {
  private final Engine engine;

  EngineGroup(Engine engine, EllipticCurve curve) {
    super(curve);
    this.engine = engine;
  }

  @Override
  public Element multiplyBase(Scalar k) {
    return Element.ofVartime(engine.multiply(curve().basePoint(), k.toBigIntegerVartime()));
  }

  @Override
  public Element multiply(Scalar k, Element point) {
    return Element.ofVartime(engine.multiply(own(point), k.toBigIntegerVartime()));
  }

  @Override
  public Element addVartime(Element left, Element right) {
    return Element.ofVartime(engine.add(own(left), own(right)));
  }

  @Override
  protected boolean isOnCurve(byte[] x, byte[] y) {
    return curve().weierstrass().contains(new BigInteger(1, x), new BigInteger(1, y));
  }

  private Point own(Element element) {
    return element.toPointVartime(curve());
  }
}
