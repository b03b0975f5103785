package dev.trefoil.lab.ravikumar;

import dev.trefoil.internal.constants.Choices;

/** Ways to invert in GF(2^m). */
public enum InversionMethod {
  /** The extended Euclidean algorithm, which needs only shifts and XORs. */
  EUCLID,
  /** Itoh and Tsujii's power a^(2^m − 2): m − 1 squarings and about log₂ m products. */
  ITOH_TSUJII;

  @Override
  public String toString() {
    return Choices.id(this);
  }
}
