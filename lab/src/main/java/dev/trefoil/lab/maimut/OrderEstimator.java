package dev.trefoil.lab.maimut;

import dev.trefoil.lab.counting.Equation;

/** Guesses where in Hasse's interval a curve's order lies. */
public interface OrderEstimator {
  /** Always guesses p + 1. */
  OrderEstimator CONSTANT = curve -> 0.5;

  /** Returns the guess, from 0 for p + 1 − 2√p to 1 for p + 1 + 2√p. */
  double position(Equation curve);
}
