package dev.trefoil.lab.ravikumar;

import dev.trefoil.curve.Method;
import dev.trefoil.formula.Projection;
import dev.trefoil.support.Cancellation;
import dev.trefoil.support.Meter;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Table;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * The word operations that a curve's arithmetic takes on one {@link WordMachine}. Field operations
 * are means over seeded operands, and include their reduction.
 */
public final class WordCounts {
  private static final int SAMPLES = 16;

  private final BinaryCurve curve;
  private final WordMachine machine;
  private final ProductMethod multiplier;
  private final InversionMethod inversion;

  /** Finds the cheapest product and inversion on a machine. */
  public WordCounts(BinaryCurve curve, int wordBits, boolean carryless) {
    this.curve = curve;
    machine = new WordMachine(wordBits, carryless);
    multiplier =
        Collections.min(
            Arrays.stream(ProductMethod.values()).filter(each -> each.runsOn(machine)).toList(),
            Comparator.comparingLong(this::product));
    inversion =
        Collections.min(List.of(InversionMethod.values()), Comparator.comparingLong(this::inverse));
  }

  /** Returns the counts at 8, 16, 32 and 64 bits, each without and with a carry-less multiply. */
  public static List<WordCounts> all(BinaryCurve curve) {
    return Stream.of(8, 16, 32, 64)
        .flatMap(
            bits -> Stream.of(false, true).map(extended -> new WordCounts(curve, bits, extended)))
        .toList();
  }

  /** Returns the cheapest way to multiply. */
  public ProductMethod multiplier() {
    return multiplier;
  }

  /** Returns the cheapest way to invert. */
  public InversionMethod inversion() {
    return inversion;
  }

  /** Returns the cost of the cheapest product. */
  public long product() {
    return product(multiplier);
  }

  private long product(ProductMethod chosen) {
    BinaryField field = field(chosen, InversionMethod.EUCLID);
    return mean(field, (x, y) -> () -> field.multiply(x, y));
  }

  /** Returns the cost of the cheapest inversion. */
  public long inverse() {
    return inverse(inversion);
  }

  private long inverse(InversionMethod chosen) {
    BinaryField field = field(multiplier, chosen);
    return mean(field, (x, y) -> () -> field.invert(x));
  }

  /** Returns the cost of an inversion in products. */
  public double inverseInProducts() {
    return (double) inverse() / product();
  }

  private long square() {
    BinaryField field = field(multiplier, inversion);
    return mean(field, (x, y) -> () -> field.square(x));
  }

  private long reduction() {
    BinaryField field = field(multiplier, inversion);
    return mean(
        field,
        (x, y) -> {
          long[] product = field.unreducedProduct(x, y);
          return () -> field.reduce(product);
        });
  }

  /** Returns the cost of kG by the binary method, for one seeded k as long as the order. */
  public long multiplication(Projection projection) {
    int bits = curve.order().bitLength();
    BigInteger k = new BigInteger(bits, new Random(bits)).setBit(bits - 1);
    BinaryGroup group =
        new BinaryGroup(curve, field(multiplier, inversion), projection, Method.LTR);
    return cost(() -> group.multiplyVartime(curve.basePoint(), k));
  }

  private BinaryField field(ProductMethod product, InversionMethod inverse) {
    return new BinaryField(curve.polynomial(), machine, product, inverse);
  }

  private long mean(BinaryField field, BiFunction<long[], long[], Runnable> prepare) {
    List<long[]> operands = BinaryTask.operands(curve, field, SAMPLES + 1);
    long total = 0;
    for (int i = 0; i < SAMPLES; i++) {
      total += cost(prepare.apply(operands.get(i), operands.get(i + 1)));
    }
    return Math.round((double) total / SAMPLES);
  }

  private long cost(Runnable work) {
    Cancellation.check();
    long before = machine.operations();
    work.run();
    return machine.operations() - before;
  }

  /** Returns a table of every algorithm's cost. */
  public static Table algorithms(List<WordCounts> all) {
    List<String> headings = new ArrayList<>(List.of("Word", "Carry-less"));
    Arrays.stream(ProductMethod.values()).forEach(each -> headings.add("Product, " + each));
    headings.addAll(List.of("Square", "Reduction"));
    Arrays.stream(InversionMethod.values()).forEach(each -> headings.add("Inverse, " + each));
    Table table = new Table(2, headings);
    for (WordCounts counts : all) {
      List<Object> row = counts.labels();
      for (ProductMethod each : ProductMethod.values()) {
        row.add(each.runsOn(counts.machine) ? counts.product(each) : "");
      }
      row.addAll(List.of(counts.square(), counts.reduction()));
      Arrays.stream(InversionMethod.values()).forEach(each -> row.add(counts.inverse(each)));
      table.row(row);
    }
    return table;
  }

  /** Returns a table of each machine's best algorithms, and of kG with them. */
  public static Table choices(List<WordCounts> all, Meter progress) {
    Table table =
        new Table(
            4,
            "Word",
            "Carry-less",
            "Best product",
            "Best inverse",
            "Inverse in products",
            "kG, affine",
            "kG, López-Dahab",
            "Ratio");
    for (WordCounts counts : all) {
      progress.report("counting word operations", table.rows().size(), all.size());
      long affine = counts.multiplication(Projection.AFFINE);
      long projective = counts.multiplication(Projection.LOPEZ_DAHAB);
      List<Object> row = counts.labels();
      row.addAll(List.of(counts.multiplier, counts.inversion));
      row.addAll(List.of(Figures.plain(counts.inverseInProducts()), affine, projective));
      row.add(Figures.plain((double) affine / projective));
      table.row(row);
    }
    return table;
  }

  private List<Object> labels() {
    return new ArrayList<>(List.of(machine.bits(), machine.hasCarryless() ? "yes" : "no"));
  }

  @Override
  public String toString() {
    return machine.bits() + " bits" + (machine.hasCarryless() ? ", carry-less" : "");
  }
}
