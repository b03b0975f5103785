package dev.trefoil.internal.constants;

import java.math.BigInteger;
import java.util.List;

/**
 * The data of one named curve, as text, so that a curve costs nothing until it is used.
 *
 * @param spellings the name, then its aliases, with {@code |} between them
 * @param oid the object identifier of its keys, or empty
 * @param isDik whether the numbers are for the 3DIK form rather than the short Weierstrass form
 * @param code what the tuned engine runs it on
 * @param hex p, a, b, Gx, Gy and n in hexadecimal, with spaces between them
 */
public record CurveConstants(
    String spellings, String oid, boolean isDik, Backing code, String hex) {
  /** What the tuned engine runs a curve on. */
  public enum Backing {
    /** Code that the generator writes for it. */
    GENERATED,
    /** The code of its twin, {@link NamedCurves#TWIN_NAME}. */
    TWIN,
    /** The generic limb loop; the curve is small enough to plot, and is not offered for keys. */
    TOY
  }

  /** Returns the name, then its aliases. */
  public List<String> names() {
    return List.of(spellings.split("\\|", -1));
  }

  /** Returns the name. */
  public String name() {
    return names().get(0);
  }

  /** Returns the field's prime. */
  public BigInteger p() {
    return number(0);
  }

  /** Returns the coefficient a, from 0 to p − 1. */
  public BigInteger a() {
    return number(1).mod(p());
  }

  /** Returns the coefficient b; 0 in the 3DIK form. */
  public BigInteger b() {
    return number(2);
  }

  /** Returns the base point's x. */
  public BigInteger gx() {
    return number(3);
  }

  /** Returns the base point's y. */
  public BigInteger gy() {
    return number(4);
  }

  /** Returns the base point's order. */
  public BigInteger n() {
    return number(5);
  }

  private BigInteger number(int index) {
    return new BigInteger(hex.split(" ", -1)[index], 16);
  }
}
