package dev.trefoil.lab.workbench;

import dev.trefoil.curve.OperationCounts;
import dev.trefoil.formula.PointOperation;
import dev.trefoil.support.figures.Figures;
import java.util.List;
import java.util.Optional;

/**
 * One digit of a scalar, and what a method did for it.
 *
 * @param value −1, 0 or 1
 * @param radix 2, or 3 where a double-base chain triples
 * @param work the point operations, such as "2·5G = 10G"
 * @param result the multiple that grows into kG
 * @param helper the second point of the methods that keep one
 * @param cost the operations up to and including this digit
 */
public record Digit(
    int value,
    int radix,
    List<String> work,
    Multiple result,
    Optional<Multiple> helper,
    Cost cost) {
  /** Counts of the formulas that ran. Adding infinity runs none. */
  public record Cost(long doublings, long additions, long triplings, long products, long inverses) {
    static Cost of(OperationCounts counts) {
      return new Cost(
          counts.of(PointOperation.DOUBLING),
          counts.of(PointOperation.ADDITION),
          counts.of(PointOperation.TRIPLING),
          counts.products(),
          counts.inversions());
    }

    @Override
    public String toString() {
      return Figures.count(doublings, "doubling")
          + (triplings == 0 ? "" : ", " + Figures.count(triplings, "tripling"))
          + ", "
          + Figures.count(additions, "addition")
          + ": "
          + Figures.count(products, "product")
          + (inverses == 0 ? "" : ", " + Figures.count(inverses, "inversion"));
    }
  }

  /** Returns the value as it is printed. */
  public String symbol() {
    return value < 0 ? "−1" : String.valueOf(value);
  }
}
