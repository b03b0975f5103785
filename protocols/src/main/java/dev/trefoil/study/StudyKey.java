package dev.trefoil.study;

import dev.trefoil.curve.Point;
import dev.trefoil.internal.group.Scalar;
import java.math.BigInteger;

/** A throwaway key pair, whose secret may be shown. It cannot be made from a real key. */
public final class StudyKey {
  private final Scalar scalar;
  private final Point publicPoint;

  StudyKey(Scalar scalar, Point publicPoint) {
    this.scalar = scalar;
    this.publicPoint = publicPoint;
  }

  Scalar scalar() {
    return scalar;
  }

  /** Returns d, from 1 to n − 1. */
  public BigInteger secret() {
    return scalar.toBigIntegerVartime();
  }

  /** Returns dG, in the curve's own form. */
  public Point publicPoint() {
    return publicPoint;
  }

  @Override
  public String toString() {
    return "study key " + publicPoint;
  }
}
