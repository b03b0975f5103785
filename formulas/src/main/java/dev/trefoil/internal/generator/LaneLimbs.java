package dev.trefoil.internal.generator;

import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A field in four lanes. The bounds of an element are its magnitude, which {@link LaneField}
 * defines. Under a formula for one multiplier, each lane computes on an element of its own.
 */
final class LaneLimbs implements LimbFormat<Long> {
  static final String PACKAGE = "dev.trefoil.internal.lanes";

  /** The largest magnitudes that a carry may have to take. */
  private static final int[] CARRY_LIMITS = {1024, 512, 256, 128, 48, 32};

  private static final int[] CAPACITIES = {4, 6, 8, 12, 16, 25, 36, 64, 144, 256, 576};

  /** Beside so few limbs, the checks that open a loop take longer than the loop. */
  private static final int UNROLLED_LIMBS = 6;

  private static final int MIN_WIDTH = 38;
  private static final int MAX_WIDTH = 48;

  /** A call's cost beside its operations, and the wait for the values that it loads. */
  private static final int CALL_COST = 25;

  private final LaneField field;

  /** Null while the layout is only being tried. */
  private final @Nullable VectorMethods vectors;

  private final LaneCode multiply;
  private final LaneCode square;
  private final LaneCode carry;
  private final int carryLimit;

  LaneLimbs(LaneField field, @Nullable VectorMethods vectors) {
    this.field = field;
    this.vectors = vectors;
    multiply = field.product(false);
    square = field.product(true);
    Cheapest<Integer> limit = new Cheapest<>();
    for (int magnitude : CARRY_LIMITS) {
      if (limit.offer(() -> magnitude, most -> field.carry(most).cost())) {
        break;
      }
    }
    carryLimit = limit.get(field.layout().p());
    carry = field.carry(carryLimit);
  }

  /** Tries every variant, and fails the build if all of them could lose a bit. */
  static LaneLimbs cheapest(BigInteger p, VectorMethods vectors, ToIntFunction<LaneLimbs> cost) {
    Cheapest<LaneLimbs> cheapest = new Cheapest<>();
    for (int width = MIN_WIDTH; width <= MAX_WIDTH; width++) {
      for (int variant = 0; variant < 4; variant++) {
        LimbLayout layout = LimbLayout.of(p, width, variant % 2 == 0);

        int narrowBits = variant / 2 * 4;
        for (int capacity : CAPACITIES) {

          Supplier<LaneLimbs> maker =
              () -> new LaneLimbs(LaneField.of(layout, capacity, narrowBits), null);
          if (layout.limbs() > p.bitLength() / 42 + 1 || !cheapest.offer(maker, cost)) {
            break;
          }
        }
      }
    }
    return new LaneLimbs(cheapest.get(p).field, vectors);
  }

  /** Adds the code that computes sums together, and returns its calls. */
  List<String> calls(List<LaneSum> sums, boolean often) {
    if (vectors == null) {
      return List.of("");
    }
    int limbs = field.layout().limbs();
    SumMethod method = new SumMethod(vectors, sums);
    return limbs <= UNROLLED_LIMBS && often ? method.unrolled(limbs) : List.of(method.looped());
  }

  private VectorMethods vectors() {
    return Objects.requireNonNull(vectors);
  }

  int capacity() {
    return field.capacity();
  }

  int carryLimit() {
    return carryLimit;
  }

  int productCost(boolean squaring) {
    return (squaring ? square : multiply).cost() + CALL_COST;
  }

  int carryCost() {
    return carry.cost() + CALL_COST;
  }

  /** Adds the constructor and the methods of {@code LaneKernels} to a class. */
  void addField(JavaClass type) {
    LimbLayout layout = field.layout();
    String prefix = Character.toLowerCase(type.name().charAt(0)) + type.name().substring(1);
    type.method(
        "public void multiply(double[] r, double[] a, double[] b)",
        multiply.addTo(vectors(), prefix + "Multiply"));
    type.method(
        "public void square(double[] r, double[] a)", square.addTo(vectors(), prefix + "Square"));
    type.method("public void carry(double[] r)", carry.addTo(vectors(), prefix + "Carry"));
    int scratch =
        Stream.of(multiply, square, carry).mapToInt(LaneCode::scratchVectors).max().orElseThrow();
    type.field(
        "private final double[] scratch = new double[" + VectorMethods.LANES * scratch + "]");
    type.field("static final int CAPACITY = " + field.capacity());
    type.field("static final int CARRY_LIMIT = " + carryLimit);
    type.field("static final long LIMB_BOUND = " + (long) field.bound(0) + "L");
    type.field("static final long TOP_BOUND = " + (long) field.topBound() + "L");
    type.method(
        type.name() + "()",
        "    super(%d, %d, %d, %d);\n"
            .formatted(
                layout.limbs(), layout.width(), field.exponent(), layout.radix().bitLength() - 1));
    type.getter(type.name() + " fresh()", "new " + type.name() + "()");
  }

  /** Adds the method that exchanges two bundles if a secret bit is set. */
  void addSwap(JavaClass type) {
    List<String> arrays = List.of("u", "v");
    List<LaneSum> sums = arrays.stream().map(LaneSum::new).toList();
    for (int i = 0; i < 4 * VectorMethods.LANES; i++) {
      int lane = i / 4;
      sums.get(i % 2)
          .add(i / 2 % 2, lane, new LaneSum.Source(arrays.get((i ^ i / 2) % 2), lane), 1);
    }
    Code code = new Code();
    calls(sums, true).forEach(call -> code.call(call, CALL_COST));
    type.method("void swapIf(double[] u, double[] v, double bit)", code.toString());
  }

  /** Adds the methods that read a whole table. */
  void addScans(JavaClass type) {
    TableScans.addTo(type, vectors(), field.layout().limbs());
  }

  @Override
  public String type() {
    return "double[]";
  }

  @Override
  public Long stored() {
    return 1L;
  }

  @Override
  public boolean isStored(Long magnitude) {
    return magnitude <= 1;
  }

  @Override
  public BigInteger size(Long magnitude) {
    return BigInteger.valueOf(magnitude);
  }

  @Override
  public String zero() {
    return "new double[" + VectorMethods.LANES * field.layout().limbs() + "]";
  }

  @Override
  public String constant(BigInteger value) {
    LimbLayout layout = field.layout();
    BigInteger half = layout.p().shiftRight(1);
    List<BigInteger> digits =
        layout.balanced(value.multiply(layout.radix()).add(half).mod(layout.p()).subtract(half));
    return IntStream.range(0, digits.size())
        .mapToObj(
            i ->
                Double.toHexString(
                    Math.scalb(digits.get(i).doubleValue(), field.exponent() + i * layout.width())))
        .collect(Collectors.joining(", ", "inEveryLane(", ")"));
  }

  @Override
  public Long product(Code code, String result, Operand<Long> left, Operand<Long> right) {
    if (left.bounds() * right.bounds() > capacity()) {
      throw new OverflowException("a product is above the capacity");
    }
    boolean squaring = left.array().equals(right.array());
    code.call(
        squaring
            ? "square(%s, %s)".formatted(result, left.array())
            : "multiply(%s, %s, %s)".formatted(result, left.array(), right.array()),
        productCost(squaring));
    return stored();
  }

  @Override
  public Long sum(
      Code code, String result, List<Long> factors, List<Operand<Long>> terms, boolean carries) {
    long magnitude = 0;
    LaneSum sum = new LaneSum(result);
    for (int i = 0; i < terms.size(); i++) {
      magnitude += Math.abs(factors.get(i)) * terms.get(i).bounds();
      sum.addInEveryLane(terms.get(i).array(), factors.get(i));
    }
    if (magnitude > carryLimit) {
      throw new OverflowException("a sum is too large to be carried");
    }
    calls(List.of(sum), true).forEach(call -> code.call(call, CALL_COST));
    if (carries && magnitude > 1) {
      code.call("carry(" + result + ")", carryCost());
      return stored();
    }
    return magnitude;
  }

  @Override
  public String toString() {
    return field.layout() + ", with a capacity of " + capacity();
  }
}
