package dev.trefoil.formula;

import dev.trefoil.internal.constants.Choices;

/** How (X, Y, Z) stands for the point (x, y). Z = 0 is the point at infinity in all of them. */
public enum Projection {
  /** (x, y) = (X, Y), with Z = 1. Every operation costs an inversion. */
  AFFINE(1, 1),
  /** (x, y) = (X/Z, Y/Z). */
  HOMOGENEOUS(1, 1),
  /** (x, y) = (X/Z, Y/Z²). */
  LOPEZ_DAHAB(1, 2),
  /** (x, y) = (X/Z², Y/Z³). */
  JACOBIAN(2, 3);

  private final int xWeight;
  private final int yWeight;

  Projection(int xWeight, int yWeight) {
    this.xWeight = xWeight;
    this.yWeight = yWeight;
  }

  /** Returns the power of Z that divides X. */
  public int xWeight() {
    return xWeight;
  }

  /** Returns the power of Z that divides Y. */
  public int yWeight() {
    return yWeight;
  }

  /** Returns the name that commands use. */
  public String id() {
    return Choices.id(this);
  }

  /**
   * Returns the projection with this {@link #id}, ignoring case.
   *
   * @throws IllegalArgumentException if there is none
   */
  public static Projection named(String name) {
    return Choices.named("projection", name, values());
  }

  @Override
  public String toString() {
    return id();
  }
}
