package dev.trefoil.lab.workbench;

import dev.trefoil.curve.Point;
import java.math.BigInteger;

/** A point together with the factor m for which it is mG. */
public record Multiple(BigInteger factor, Point point) {
  /** Returns, for example, "G", "−3G" or "O", with a long factor shortened. */
  public String name() {
    String size = factor.abs().equals(BigInteger.ONE) ? "" : Abbreviations.number(factor.abs());
    return factor.signum() == 0 ? "O" : (factor.signum() < 0 ? "−" : "") + size + "G";
  }

  @Override
  public String toString() {
    return name() + " = " + point;
  }
}
