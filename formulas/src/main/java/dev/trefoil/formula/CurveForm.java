package dev.trefoil.formula;

/** The shape of a curve's equation. */
public enum CurveForm {
  /** The tripling-oriented form of Doche, Icart and Kohel: y² = x³ + 3a(x + 1)². */
  DIK,
  /** The short Weierstrass form: y² = x³ + ax + b. */
  WEIERSTRASS
}
