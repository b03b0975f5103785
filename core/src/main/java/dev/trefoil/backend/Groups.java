package dev.trefoil.backend;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.engine.Engine;
import dev.trefoil.group.Group;
import dev.trefoil.tuned.TunedGroup;

/** Gives protocols a curve's group on an engine. A curve of unknown order is refused. */
public final class Groups {
  private Groups() {}

  /** Returns the constant-time group, the only one that a real key may touch. */
  public static Group tuned(EllipticCurve curve) {
    return TunedGroup.of(curve);
  }

  /** Returns the group as any engine computes it, for throwaway keys. */
  public static Group on(Engine engine, EllipticCurve curve) {
    return engine.equals(Engine.tuned()) ? tuned(curve) : new EngineGroup(engine, curve);
  }
}
