package dev.trefoil.internal.weierstrass;

/**
 * A point of a {@link TunedGroup} in Jacobian coordinates, on limbs. It may be secret or at
 * infinity. Immutable. Computing with such points costs no inversion until one is made affine.
 */
public final class ProjectivePoint {
  final long[] x;
  final long[] y;
  final long[] z;

  /** Takes the coordinates of an accumulator that is not used again. */
  ProjectivePoint(Accumulator finished) {
    x = finished.x;
    y = finished.y;
    z = finished.z;
  }

  @Override
  public String toString() {
    return "ProjectivePoint[hidden]";
  }
}
