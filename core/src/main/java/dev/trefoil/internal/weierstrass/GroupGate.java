package dev.trefoil.internal.weierstrass;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.field.Reveals;
import dev.trefoil.internal.lanes.LaneGate;
import dev.trefoil.internal.lanes.LaneSupport;
import dev.trefoil.internal.lanes.WarmUp;
import dev.trefoil.internal.lanes.WeierstrassLanes;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** The gate to one group's lanes. */
final class GroupGate extends LaneGate<LaneMultiplier> {
  private final TunedGroup group;

  GroupGate(TunedGroup group) {
    super(group.curve().name());
    this.group = group;
  }

  @Override
  @Reveals("Constants of the curve.")
  protected @Nullable LaneMultiplier build() {
    EllipticCurve curve = group.curve();
    WeierstrassLanes kernels = LaneSupport.weierstrass(curve.p(), curve.a(), curve.b());
    return kernels == null ? null : new LaneMultiplier(group, kernels);
  }

  @Override
  @Reveals("Nothing: it computes on dummy values.")
  protected boolean warmUp(LaneMultiplier lanes) {
    long[] k = group.scalars().ofVartime(group.curve().order().divide(BigInteger.TEN)).words();
    Accumulator point = new Accumulator(group.field());
    return warm(
        lanes.fresh().kernels(),
        group.field().modulus(),
        lanes.exercise(),
        () ->
            WarmUp.beats(
                    () -> lanes.multiplyBase(point, k), () -> group.fixedBase().multiply(point, k))
                && WarmUp.beats(
                    () -> lanes.multiply(point, k), () -> group.variableBase().multiply(point, k)));
  }
}
