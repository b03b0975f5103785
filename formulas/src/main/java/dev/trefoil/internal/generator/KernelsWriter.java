package dev.trefoil.internal.generator;

import dev.trefoil.internal.formulas.Kernel;
import dev.trefoil.internal.generator.Code.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Writes one curve's subclass of {@code Kernels}, in the cheapest layout that cannot overflow. */
final class KernelsWriter {
  static final String PACKAGE = "dev.trefoil.internal.field";

  private static final int MIN_WIDTH = 44;
  private static final int MAX_WIDTH = 54;

  /** A multiplication doubles about five times for each addition. */
  private static final int DOUBLINGS_PER_ADDITION = 5;

  private final Target target;
  private final LimbLayout layout;
  private final Map<Kernel, KernelCompiler> kernels = new EnumMap<>(Kernel.class);
  private final String products;

  KernelsWriter(Target target, LimbLayout layout) {
    this.target = target;
    this.layout = layout;
    products = product(false) + product(true);
    for (Kernel kernel : Kernel.values()) {
      kernels.put(kernel, new KernelCompiler(layout, kernel, target.shape()));
    }
  }

  /** Tries every layout, and fails the build if all of them could overflow. */
  static KernelsWriter cheapest(Target target) {
    List<KernelsWriter> sound = new ArrayList<>();
    List<String> failures = new ArrayList<>();
    for (int width = MIN_WIDTH; width <= MAX_WIDTH; width++) {
      for (boolean folds : new boolean[] {true, false}) {
        LimbLayout layout = LimbLayout.of(target.p(), width, folds);
        try {
          sound.add(new KernelsWriter(target, layout));
        } catch (OverflowException e) {
          failures.add(layout + ": " + e.getMessage());
        }
      }
    }
    return sound.stream()
        .min(Comparator.comparingInt(KernelsWriter::cost))
        .orElseThrow(() -> new OverflowException(target.name() + " fits no layout: " + failures));
  }

  private int cost() {
    return DOUBLINGS_PER_ADDITION * Objects.requireNonNull(kernels.get(Kernel.TWICE)).cost()
        + Objects.requireNonNull(kernels.get(Kernel.ADD_AFFINE)).cost();
  }

  private String product(boolean square) {
    Code code = new Code();
    FieldCode field = new FieldCode(layout, code);
    List<Value> a = code.load("a", layout.stored());
    List<Value> product =
        square ? field.square(a) : field.multiply(a, code.load("b", layout.stored()));
    List<Interval> ranges = code.store("r", product);
    BigInteger p = layout.p();
    Interval packable =
        new Interval(BigInteger.ONE.subtract(p), p.shiftLeft(1).subtract(BigInteger.ONE));
    if (!layout.isStored(ranges) || !packable.contains(layout.value(ranges))) {
      throw new OverflowException("a product is too large to be stored");
    }
    return JavaText.override(
        square ? "void square(long[] r, long[] a)" : "void multiply(long[] r, long[] a, long[] b)",
        code.toString());
  }

  String source() {
    String name = target.className("Kernels");
    List<Interval> stored = layout.stored();
    StringBuilder text = new StringBuilder();
    text.append(
        """
        import java.math.BigInteger;

        /** The kernels of %s, on %s. */
        final class %s extends Kernels {
          static final int WIDTH = %d;

          /** No limb of an element is larger in size, and the top limb is within TOP_BOUND. */
          static final long LIMB_BOUND = %s;

          static final long TOP_BOUND = %s;

        """
            .formatted(
                target.name(),
                layout,
                name,
                layout.width(),
                Code.literal(stored.get(0).high()),
                Code.literal(stored.get(layout.limbs() - 1).high())));
    int temporaries =
        kernels.values().stream().mapToInt(KernelCompiler::temporaries).max().orElse(0);
    for (int i = 0; i < temporaries; i++) {
      text.append("  private final long[] t" + i + " = new long[" + layout.limbs() + "];\n");
    }
    text.append(JavaText.method("static Kernels create()", "    return new " + name + "();\n"))
        .append(JavaText.getter("Kernels fresh()", "create()"))
        .append(JavaText.getter("int limbs()", layout.limbs()))
        .append(JavaText.getter("BigInteger radix()", JavaText.bigInteger(layout.radix())))
        .append(JavaText.getter("BigInteger twist()", JavaText.bigInteger(target.twist())))
        .append(new LimbMoves(layout).methods())
        .append(products);
    kernels.values().forEach(kernel -> text.append(kernel.method()));
    return JavaText.file(PACKAGE, text + "}\n");
  }
}
