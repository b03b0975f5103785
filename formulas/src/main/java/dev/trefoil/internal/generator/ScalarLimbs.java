package dev.trefoil.internal.generator;

import dev.trefoil.internal.generator.Code.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/** A field on {@code long} limbs. The bounds of an element are the range of each limb. */
final class ScalarLimbs implements LimbFormat<List<Interval>> {
  static final String PACKAGE = "dev.trefoil.internal.field";

  /** A larger factor could not multiply a limb within a {@code long}. */
  private static final int SPARE_BITS = 9;

  private static final int MIN_WIDTH = 44;
  private static final int MAX_WIDTH = 54;

  private record Proof(List<Interval> ranges, int cost) {}

  private final Map<List<?>, Proof> proofs = new HashMap<>();
  private final LimbLayout layout;
  private final Code multiply;
  private final Code square;

  ScalarLimbs(LimbLayout layout) {
    this.layout = layout;
    multiply = productMethod(false);
    square = productMethod(true);
  }

  /** Tries every layout, and fails the build if all of them could overflow. */
  static ScalarLimbs cheapest(BigInteger p, ToIntFunction<ScalarLimbs> cost) {
    Cheapest<ScalarLimbs> cheapest = new Cheapest<>();
    for (int width = MIN_WIDTH; width <= MAX_WIDTH; width++) {
      for (boolean folds : new boolean[] {true, false}) {
        LimbLayout layout = LimbLayout.of(p, width, folds);
        cheapest.offer(() -> new ScalarLimbs(layout), cost);
      }
    }
    return cheapest.get(p);
  }

  private Code productMethod(boolean squaring) {
    Code code = new Code();
    List<Interval> ranges = code.store("r", product(code, stored(), stored(), squaring));
    BigInteger p = layout.p();
    Interval packable =
        new Interval(BigInteger.ONE.subtract(p), p.shiftLeft(1).subtract(BigInteger.ONE));
    if (!isStored(ranges) || !packable.contains(layout.value(ranges))) {
      throw new OverflowException("a product is too large to be stored");
    }
    return code;
  }

  private List<Value> product(Code code, List<Interval> a, List<Interval> b, boolean squaring) {
    FieldCode field = new FieldCode(layout, code);
    List<Value> left = code.load("a", a);
    return squaring ? field.square(left) : field.multiply(left, code.load("b", b));
  }

  LimbLayout layout() {
    return layout;
  }

  int productCost() {
    return multiply.cost();
  }

  /** Adds the methods of {@code ModularField} to a class. */
  void addField(JavaClass type) {
    type.field("static final int WIDTH = " + layout.width());
    type.field("static final long LIMB_BOUND = " + Code.literal(stored().get(0).high()));
    type.field(
        "static final long TOP_BOUND = " + Code.literal(stored().get(layout.limbs() - 1).high()));
    type.getter("int limbs()", layout.limbs());
    type.getter("int radixBits()", layout.radix().bitLength() - 1);
    new LimbMoves(layout).addConversions(type);
    type.method("public void multiply(long[] r, long[] a, long[] b)", multiply.compact());
  }

  /** Adds what {@code Kernels} needs besides. */
  void addKernels(JavaClass type) {
    addField(type);
    type.method("public void square(long[] r, long[] a)", square.compact());
    new LimbMoves(layout).addNegation(type);
  }

  @Override
  public String type() {
    return "long[]";
  }

  @Override
  public List<Interval> stored() {
    return layout.stored();
  }

  @Override
  public boolean isStored(List<Interval> ranges) {
    return layout.isStored(ranges);
  }

  @Override
  public BigInteger size(List<Interval> ranges) {
    return ranges.get(0).magnitude();
  }

  @Override
  public String zero() {
    return "new long[" + layout.limbs() + "]";
  }

  @Override
  public String constant(BigInteger value) {
    return layout.balanced(value.multiply(layout.radix()).mod(layout.p())).stream()
        .map(Code::literal)
        .collect(Collectors.joining(", ", "new long[] {", "}"));
  }

  /** Calls the shared method, after proving its body, which no range changes, for this call. */
  @Override
  public List<Interval> product(
      Code code, String result, Operand<List<Interval>> left, Operand<List<Interval>> right) {
    boolean squaring = left.array().equals(right.array());
    Proof proof =
        proofs.computeIfAbsent(
            List.of(left.bounds(), right.bounds(), squaring),
            unused -> {
              Code body = new Code();
              List<Value> limbs = product(body, left.bounds(), right.bounds(), squaring);
              return new Proof(limbs.stream().map(Value::range).toList(), body.cost());
            });
    code.call(
        squaring
            ? "square(%s, %s)".formatted(result, left.array())
            : "multiply(%s, %s, %s)".formatted(result, left.array(), right.array()),
        proof.cost());
    return proof.ranges();
  }

  @Override
  public List<Interval> sum(
      Code code,
      String result,
      List<Long> factors,
      List<Operand<List<Interval>>> terms,
      boolean carry) {
    FieldCode field = new FieldCode(layout, code);
    List<BigInteger> narrow = new ArrayList<>();
    List<List<Value>> elements = new ArrayList<>();
    for (int i = 0; i < terms.size(); i++) {
      BigInteger factor = BigInteger.valueOf(factors.get(i));
      List<Value> element = code.load(terms.get(i).array(), terms.get(i).bounds());
      boolean wide = factor.bitLength() > SPARE_BITS;
      narrow.add(wide ? BigInteger.valueOf(factor.signum()) : factor);
      elements.add(wide ? field.timesWord(element, factor.abs()) : element);
    }
    List<Value> sum = field.sum(narrow, elements);
    return code.store(result, carry ? field.normalize(sum) : sum);
  }
}
