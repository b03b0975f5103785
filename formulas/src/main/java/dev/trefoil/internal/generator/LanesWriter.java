package dev.trefoil.internal.generator;

import dev.trefoil.internal.formulas.Formula;
import dev.trefoil.internal.formulas.Kernel;
import dev.trefoil.internal.formulas.Step;
import dev.trefoil.internal.formulas.Term;
import dev.trefoil.internal.formulas.Variable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Writes one curve's subclass of {@code VectorKernels}, from the same formulas as its kernels. */
final class LanesWriter {
  static final String PACKAGE = "dev.trefoil.internal.lanes";

  private static final List<Kernel> KERNELS =
      List.of(Kernel.ADD, Kernel.SUBTRACT, Kernel.CHORD, Kernel.TANGENT);
  private static final List<Integer> WIDTHS = List.of(24, 23, 22);

  /** So many sums, a weight and a loaded limb stay in AVX2's sixteen registers during a scan. */
  private static final int SCAN_LIMBS = 11;

  private final Target target;
  private final LaneField field;
  private final LaneCode multiply;
  private final LaneCode normalize;
  private final StringBuilder methods = new StringBuilder();
  private int temporaries;
  private int sums;

  private LanesWriter(Target target, LaneField field) {
    this.target = target;
    this.field = field;
    multiply = field.multiply();
    normalize = field.normalize();
  }

  /** Tries every variant, and fails the build if all of them could lose a bit. */
  static LanesWriter cheapest(Target target) {
    List<LanesWriter> sound = new ArrayList<>();
    List<String> failures = new ArrayList<>();
    for (int width : WIDTHS) {
      for (int variant = 0; variant < 6; variant++) {
        LaneField field =
            new LaneField(LimbLayout.of(target.p(), width, true), 1 + variant % 2, variant / 2);
        try {
          sound.add(new LanesWriter(target, field));
        } catch (OverflowException e) {
          failures.add(field + ": " + e.getMessage());
        }
      }
    }
    return sound.stream()
        .min(Comparator.comparingInt(writer -> writer.multiply.cost()))
        .orElseThrow(() -> new OverflowException(target.name() + " fits no lanes: " + failures));
  }

  String source() {
    String parameters = "double[] r, double[] a, double[] b";
    methods.append(
        JavaText.override(
            "void multiply(" + parameters + ")", calls("multiply", multiply, "r, a, b")));
    methods.append(
        JavaText.method("private void normalize(double[] r)", calls("normalize", normalize, "r")));
    KERNELS.forEach(this::kernel);
    scan("scanOwn", "DoubleVector.fromArray(S, table, at + i + %d)", LaneCode.LANES);
    scan("scanShared", "DoubleVector.broadcast(S, table[at + %d])", 1);
    int limbs = field.layout().limbs();
    StringBuilder fields = new StringBuilder();
    for (int i = 0; i < temporaries; i++) {
      fields.append(
          "  private final double[] t" + i + " = new double[" + limbs * LaneCode.LANES + "];\n");
    }
    String name = target.className("VectorKernels");
    return JavaText.file(
        PACKAGE,
        """
        import jdk.incubator.vector.DoubleVector;
        import jdk.incubator.vector.VectorSpecies;

        /** The lanes of %1$s, on %3$d limbs of %4$d bits, with %9$d vector operations a product. */
        final class %2$s extends VectorKernels {
          private static final VectorSpecies<Double> S = DoubleVector.SPECIES_PREFERRED;
          private static final int STEP = S.length();

          private final double[] scratch = new double[%7$d];
        %8$s
          %2$s() {
            super(%10$d, %3$d, %4$d, %5$sL, %6$sL);
          }

          static VectorKernels create() {
            return new %2$s();
          }
        """
                .formatted(
                    target.name(),
                    name,
                    limbs,
                    field.layout().width(),
                    field.ranges(1).get(0).high(),
                    field.ranges(1).get(limbs - 1).high(),
                    Math.max(multiply.scratchLength(), normalize.scratchLength()),
                    fields,
                    multiply.cost(),
                    LaneCode.LANES)
            + JavaText.getter("VectorKernels fresh()", "create()")
            + methods
            + "}\n");
  }

  /** Adds a method for each pass, and returns the statements that call them. */
  private String calls(String name, LaneCode code, String arrays) {
    Code calls = new Code();
    List<String> passes = code.passes();
    for (int i = 0; i < passes.size(); i++) {
      String signature =
          name
              + "Pass"
              + i
              + "(double[] scratch, double[] "
              + arrays.replace(", ", ", double[] ")
              + ")";
      methods.append(JavaText.method("private static void " + signature, passes.get(i)));
      calls.line(name + "Pass" + i + "(scratch, " + arrays + ");");
    }
    return calls.toString();
  }

  /** Tracks how many stored elements each variable is a sum of. */
  private void kernel(Kernel kernel) {
    Formula formula = kernel.formula(Kernel.Shape.GENERAL);
    Registers registers = new Registers(formula, kernel.destinations());
    temporaries = Math.max(temporaries, registers.temporaries());
    Map<Variable, Long> summands = new HashMap<>();
    StringBuilder body = new StringBuilder();
    for (Step step : formula.steps()) {
      String result = registers.of(step.target());
      body.append("    // " + step + "\n");
      if (step instanceof Step.Sum sum) {
        long size = 0;
        for (Term term : sum.terms()) {
          size += Math.abs(term.factor()) * summands.getOrDefault(term.variable(), 1L);
        }
        require(size <= LaneField.SUMMANDS, step);
        body.append(sum(sum, registers));
        if (size > LaneField.FACTOR_SUMMANDS || formula.outputs().contains(step.target())) {
          body.append("    normalize(" + result + ");\n");
        } else {
          summands.put(step.target(), size);
        }
      } else {
        List<Variable> factors = new ArrayList<>(step.operands());
        factors.sort(Comparator.comparing(factor -> !summands.containsKey(factor)));
        require(!summands.containsKey(factors.get(1)), step);
        body.append(
            "    multiply(%s, %s, %s);\n"
                .formatted(result, registers.of(factors.get(0)), registers.of(factors.get(1))));
      }
    }
    String signature = "void " + kernel.method() + "(" + registers.parameters("double[]") + ")";
    methods.append(JavaText.override(signature, body.toString()));
  }

  private static void require(boolean fits, Step step) {
    if (!fits) {
      throw new OverflowException(step + " is too large for the lanes");
    }
  }

  /** A sum treats all limbs alike, so one loop runs over limbs and lanes together. */
  private String sum(Step.Sum step, Registers registers) {
    List<String> parameters = new ArrayList<>(List.of("double[] r"));
    List<String> arguments = new ArrayList<>(List.of(registers.of(step.target())));
    StringBuilder value = new StringBuilder();
    for (Term term : step.terms()) {
      String array = "u" + arguments.size();
      parameters.add("double[] " + array);
      arguments.add(registers.of(Objects.requireNonNull(term.variable())));
      long size = value.isEmpty() ? term.factor() : Math.abs(term.factor());
      String multiple =
          "DoubleVector.fromArray(S, " + array + ", i)" + (size == 1 ? "" : ".mul(" + size + ".0)");
      value.append(
          value.isEmpty() ? multiple : (term.factor() < 0 ? ".sub(" : ".add(") + multiple + ")");
    }
    String name = "sum" + sums++;
    methods.append(
        JavaText.method(
            "private static void " + name + "(" + String.join(", ", parameters) + ")",
            "    for (int i = 0; i < %d; i += STEP) {\n      %s.intoArray(r, i);\n    }\n"
                .formatted(field.layout().limbs() * LaneCode.LANES, value)));
    return "    " + name + "(" + String.join(", ", arguments) + ");\n";
  }

  /** Adds up all entries, each times a weight that is the lane's sign at its index and else 0. */
  private void scan(String name, String read, int stride) {
    int limbs = field.layout().limbs();
    int group = limbs <= SCAN_LIMBS ? limbs : (limbs + 1) / 2;
    String parameters =
        "(double[] r, double[] table, int offset, int count, double[] index, double[] sign)";
    Code calls = new Code();
    for (int first = 0; first < limbs; first += group) {
      int end = Math.min(first + group, limbs);
      Code body = new Code();
      body.line("  DoubleVector rest = DoubleVector.fromArray(S, index, i);");
      body.line("  DoubleVector half = DoubleVector.fromArray(S, sign, i).mul(0.5);");
      body.line("  DoubleVector one = DoubleVector.broadcast(S, 1.0);");
      for (int j = first; j < end; j++) {
        body.line("  DoubleVector v" + j + " = one.sub(one);");
      }
      body.line("  for (int entry = 0; entry < count; entry++) {");
      body.line("    int at = offset + entry * " + 2 * limbs * stride + ";");
      body.line("    DoubleVector near = one.sub(rest.abs());");
      body.line("    DoubleVector weight = near.add(near.abs()).mul(half);");
      body.line("    rest = rest.sub(one);");
      for (int j = first; j < end; j++) {
        body.line("    v" + j + " = " + read.formatted(j * stride) + ".fma(weight, v" + j + ");");
      }
      body.line("  }");
      for (int j = first; j < end; j++) {
        body.line("  v" + j + ".intoArray(r, i + " + j * LaneCode.LANES + ");");
      }
      methods.append(
          JavaText.method(
              "private static void " + name + first + parameters,
              LaneCode.overLanes(body.toString())));
      calls.line(name + first + "(r, table, offset, count, index, sign);");
    }
    methods.append(JavaText.override("void " + name + parameters, calls.toString()));
  }
}
