package dev.trefoil.internal.engines;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.engine.Engine;
import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.group.Group;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.weierstrass.TunedGroup;
import java.math.BigInteger;

/** A group on a {@code BigInteger} engine, which computes in the curve's own form. Leaks timing. */
public final class EngineGroup extends Group {
  private final Engine engine;

  private EngineGroup(Engine engine, EllipticCurve curve) {
    super(curve);
    this.engine = engine;
  }

  /** Returns the group as any engine computes it, for throwaway keys. */
  public static Group on(Engine engine, EllipticCurve curve) {
    return engine.equals(Engine.tuned()) ? TunedGroup.of(curve) : new EngineGroup(engine, curve);
  }

  @Override
  public AffinePoint multiplyBase(Scalar k) {
    return AffinePoint.ofVartime(engine.multiply(curve().basePoint(), k.toBigIntegerVartime()));
  }

  @Override
  public AffinePoint multiply(Scalar k, AffinePoint point) {
    return AffinePoint.ofVartime(engine.multiply(own(point), k.toBigIntegerVartime()));
  }

  @Override
  public AffinePoint addVartime(AffinePoint left, AffinePoint right) {
    return AffinePoint.ofVartime(engine.add(own(left), own(right)));
  }

  @Override
  protected boolean isOnCurve(byte[] x, byte[] y) {
    return curve().weierstrass().contains(new BigInteger(1, x), new BigInteger(1, y));
  }

  private Point own(AffinePoint element) {
    return element.toPointVartime(curve());
  }
}
