package dev.trefoil.curve;

import dev.trefoil.formula.Packing;
import dev.trefoil.formula.Projection;

/**
 * How a {@code BigInteger} engine multiplies. Every choice gives the same point.
 *
 * @param projection the coordinates that it computes in
 * @param method the order of doublings and additions
 * @param packing the schedules for homogeneous coordinates
 */
public record Strategy(Projection projection, Method method, Packing packing) {
  /** The paper's best case: homogeneous coordinates and NAF, on the paper's own schedules. */
  public static final Strategy DEFAULT = new Strategy(Projection.HOMOGENEOUS, Method.NAF);

  /** Chooses the paper's own schedules. */
  public Strategy(Projection projection, Method method) {
    this(projection, method, Packing.PAPER);
  }
}
