package dev.trefoil.internal.generator;

import dev.trefoil.internal.generator.Code.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * Writes the unreduced product of two elements as columns. Java has no 128-bit product, so each
 * column's sum C is computed twice: exactly but modulo 2^64 in a {@code long}, and roughly in a
 * {@code double}. The rough sum is rounded to a multiple H of 2^grain. As long as C − H is known to
 * fit in a {@code long}, the wrapped difference is exact, and H moves to the next column.
 *
 * <p>That keeps the integer multiplier half as busy as {@code Math.multiplyHigh} would. The doubles
 * are whole numbers, never subnormal, so their timing does not depend on their values.
 */
final class Products {
  private static final int PRECISION = 53;

  /** Two limbs to multiply. */
  record Pair(Value left, Value right) {}

  private final LimbLayout layout;
  private final Code code;
  private final int limbs;
  private final int width;
  private final Map<Value, String> doubles = new HashMap<>();

  Products(LimbLayout layout, Code code) {
    this.layout = layout;
    this.code = code;
    limbs = layout.limbs();
    width = layout.width();
  }

  Columns multiply(List<Value> a, List<Value> b) {
    return columns(k -> pairs(k, a, b, limbs));
  }

  /** Computes each mixed product once, with one factor doubled. */
  Columns square(List<Value> a) {
    List<Value> doubled = doubled(a.subList(0, limbs - 1));
    return columns(
        k -> {
          List<Pair> pairs = pairs(k, doubled, a, (k + 1) / 2);
          if (k % 2 == 0) {
            pairs.add(new Pair(a.get(k / 2), a.get(k / 2)));
          }
          return pairs;
        });
  }

  /** Where the layout folds factors, each high column's pairs join those of a low one. */
  private Columns columns(IntFunction<List<Pair>> pairsOf) {
    Columns columns = new Columns(code, width, 2 * limbs);
    for (int k = 0; k < (layout.foldsFactors() ? limbs : 2 * limbs - 1); k++) {
      List<Pair> pairs = pairsOf.apply(k);
      if (layout.foldsFactors() && k < limbs - 1) {
        pairsOf
            .apply(k + limbs)
            .forEach(high -> pairs.add(new Pair(high.left, wrapped(high.right))));
      }
      add(columns, k, pairs);
    }
    return columns;
  }

  private Value wrapped(Value limb) {
    Value multiple = code.addMultiple(Value.ZERO, layout.wrap(), limb);
    if (!doubles.containsKey(multiple)) {
      doubles.put(multiple, code.letDouble(asDouble(limb) + " * " + layout.wrap(), 1));
    }
    return multiple;
  }

  /** Returns the pairs of column k whose left limb is below {@code end}. */
  private List<Pair> pairs(int k, List<Value> left, List<Value> right, int end) {
    List<Pair> pairs = new ArrayList<>();
    for (int i = Math.max(0, k - limbs + 1); i <= k && i < end; i++) {
      pairs.add(new Pair(left.get(i), right.get(k - i)));
    }
    return pairs;
  }

  private List<Value> doubled(List<Value> element) {
    List<Value> doubled = new ArrayList<>();
    for (Value limb : element) {
      Value twice = code.shiftLeft(limb, 1);
      doubles.put(twice, code.letDouble(asDouble(limb) + " + " + asDouble(limb), 1));
      doubled.add(twice);
    }
    return doubled;
  }

  private String asDouble(Value limb) {
    return doubles.computeIfAbsent(limb, x -> code.letDouble(x.text(), 2));
  }

  private void add(Columns columns, int k, List<Pair> pairs) {
    Interval exact = Interval.ZERO;
    BigInteger size = BigInteger.ZERO;
    List<String> wrapped = new ArrayList<>();
    List<String> rough = new ArrayList<>();
    for (Pair pair : pairs) {
      Interval product = pair.left.range().times(pair.right.range());
      exact = exact.plus(product);
      size = size.add(product.magnitude());
      wrapped.add(pair.left + " * " + pair.right);
      rough.add(asDouble(pair.left) + " * " + asDouble(pair.right));
    }
    // Each term is rounded in two conversions, a product and the additions after it, each time by
    // at most 2^-53 of its size. One more such unit covers the errors of the errors, and another
    // the product by the wrap.
    int grain = layout.foldsFactors() ? 61 : Math.min(2 * width - 43, 61);
    long roundings = pairs.size() + (layout.foldsFactors() ? 4L : 3L);
    BigInteger drift = size.multiply(BigInteger.valueOf(roundings)).shiftRight(PRECISION);
    // H is taken too low in the columns that will be folded, which keeps them positive.
    BigInteger bias = layout.folds() && k >= limbs ? Interval.power(grain + 1) : BigInteger.ZERO;
    Interval error = Interval.within(drift.add(Interval.power(grain - 1)));
    Interval upper = exact.plus(error).plus(Interval.exactly(bias.negate()));
    // Adding 1.5 · 2^(grain + 52) rounds to the grain, and leaves H in the low 51 bits.
    if (!Interval.signed(grain + PRECISION - 2).contains(upper)) {
      throw new OverflowException("column " + k + " is too large for floating point");
    }
    BigInteger rounder = BigInteger.valueOf(3).shiftLeft(grain + PRECISION - 2).subtract(bias);
    String bits =
        "Double.doubleToRawLongBits(%s + %s) << 13"
            .formatted(balancedSum(rough), Double.toHexString(rounder.doubleValue()));
    Value scaled = code.let(bits, upper.shiftRight(grain - 13), 2 * pairs.size() + 2);
    String rest = String.join(" + ", wrapped) + " - (" + scaled + " << " + (grain - 13) + ")";
    columns.add(
        k,
        code.let(rest, error.plus(Interval.exactly(bias)), pairs.size() * (Code.LOW_COST + 1) + 2));
    columns.add(k + 1, code.shiftRight(scaled, width + 13 - grain));
  }

  /** A tree of additions has a shorter wait than a chain. */
  private static String balancedSum(List<String> terms) {
    int half = terms.size() / 2;
    return half == 0
        ? terms.get(0)
        : "(%s + %s)"
            .formatted(
                balancedSum(terms.subList(0, half)),
                balancedSum(terms.subList(half, terms.size())));
  }
}
