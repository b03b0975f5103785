package dev.trefoil.internal.formulas;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One term of a sum: factor · a^aPower · b^bPower · variable, where a and b are the curve's
 * coefficients. As in the paper, a multiple by a constant does not count as a product.
 *
 * @param factor a whole number other than 0
 * @param aPower the exponent of a
 * @param bPower the exponent of b
 * @param variable null in a constant term
 */
public record Term(long factor, int aPower, int bPower, @Nullable Variable variable) {
  @Override
  public String toString() {
    List<String> parts = new ArrayList<>(Collections.nCopies(aPower, "a"));
    parts.addAll(Collections.nCopies(bPower, "b"));
    if (variable != null) {
      parts.add(variable.name());
    }
    if (Math.abs(factor) != 1 || parts.isEmpty()) {
      parts.add(0, Long.toString(Math.abs(factor)));
    }
    return (factor < 0 ? "-" : "") + String.join("*", parts);
  }
}
