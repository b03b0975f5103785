package dev.trefoil.internal.scheme;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.engine.Engine;
import dev.trefoil.internal.group.Group;
import dev.trefoil.internal.group.PointGroup;
import dev.trefoil.internal.weierstrass.TunedGroup;

/** Gives the schemes a curve's group on any engine, for throwaway keys. */
public final class EngineGroup {
  private EngineGroup() {}

  /** Returns the group as the engine computes it. A curve of unknown order is refused. */
  public static Group on(Engine engine, EllipticCurve curve) {
    return engine.equals(Engine.tuned())
        ? TunedGroup.of(curve)
        : new PointGroup(curve, engine::multiply, engine::add);
  }
}
