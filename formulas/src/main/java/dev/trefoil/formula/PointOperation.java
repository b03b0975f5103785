package dev.trefoil.formula;

/** What a point formula computes. */
public enum PointOperation {
  /** 2P. */
  DOUBLING,
  /** P + Q, for P ≠ Q. */
  ADDITION,
  /** 3P. Only the 3DIK form has a formula for it. */
  TRIPLING
}
