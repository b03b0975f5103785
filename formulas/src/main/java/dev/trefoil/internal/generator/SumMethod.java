package dev.trefoil.internal.generator;

import dev.trefoil.internal.generator.LaneSum.Source;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Writes the method that computes some {@link LaneSum}s together. It names no field, so curves
 * share it. A result may overwrite a source.
 */
final class SumMethod {
  private static final String LIMB = "@";

  /** So many terms are added in two halves, which shortens the wait. */
  private static final int LONG_CHAIN = 4;

  private final VectorMethods vectors;
  private final int results;
  private final List<String> arrays = new ArrayList<>();
  private final Code opening = new Code();

  /** The work on one limb, whose offset is written {@link #LIMB}. */
  private final Code limb = new Code();

  private final Map<Source, String> loaded = new HashMap<>();
  private boolean chooses;
  private int terms;

  SumMethod(VectorMethods vectors, List<LaneSum> sums) {
    this.vectors = vectors;
    results = sums.size();
    sums.forEach(sum -> arrays.add(sum.result()));
    List<String> totals = sums.stream().map(this::total).toList();
    for (int i = 0; i < results; i++) {
      limb.line("  " + totals.get(i) + ".intoArray(r" + i + ", " + LIMB + ");");
    }
  }

  private String total(LaneSum sum) {
    List<Map.Entry<Source, long[]>> loads = List.copyOf(sum.loads().entrySet());
    int half = loads.size() / 2;
    return loads.size() < LONG_CHAIN
        ? chain(loads)
        : chain(loads.subList(0, half)) + ".add(" + chain(loads.subList(half, loads.size())) + ")";
  }

  private String chain(List<Map.Entry<Source, long[]>> loads) {
    String total = null;
    for (Map.Entry<Source, long[]> load : loads) {
      String value = loaded.computeIfAbsent(load.getKey(), this::fetch);
      double[] off = LaneSum.lanes(load.getValue(), false);
      double[] change = LaneSum.lanes(load.getValue(), true);
      boolean fixed = isAll(change, 0);
      chooses |= !fixed;
      terms++;
      if (fixed && isAll(off, 1)) {
        total = total == null ? value : total + ".add(" + value + ")";
      } else if (fixed && isAll(off, -1) && total != null) {
        total += ".sub(" + value + ")";
      } else {
        String factor = "c" + opening.lines();
        String constant = vectors.constant(off);
        opening.line(
            "DoubleVector %s = %s;"
                .formatted(
                    factor,
                    fixed
                        ? constant
                        : "bits.fma(%s, %s)".formatted(vectors.constant(change), constant)));
        total =
            total == null
                ? "%s.mul(%s)".formatted(value, factor)
                : "%s.fma(%s, %s)".formatted(value, factor, total);
      }
    }
    return total == null ? "DoubleVector.zero(S)" : total;
  }

  private static boolean isAll(double[] values, double wanted) {
    return Arrays.stream(values).allMatch(value -> value == wanted);
  }

  private String fetch(Source source) {
    if (arrays.lastIndexOf(source.array()) < results) {
      arrays.add(source.array());
    }
    String array = parameter(arrays.lastIndexOf(source.array()));
    String name = "v" + limb.lines();
    limb.line(
        source.lane() == LaneSum.IN_PLACE
            ? "  DoubleVector %s = DoubleVector.fromArray(S, %s, %s);".formatted(name, array, LIMB)
            : "  DoubleVector %s = DoubleVector.broadcast(S, %s[%s + %d]);"
                .formatted(name, array, LIMB, source.lane()));
    return name;
  }

  private String parameter(int index) {
    return index < results ? "r" + index : "u" + (index - results);
  }

  /** Adds a loop over any number of limbs, and returns its call. */
  String looped() {
    return call(
        "    for (int i = 0; i < r0.length; i += 4) {\n"
            + limb.toString().replace(LIMB, "i")
            + "    }\n");
  }

  /** Adds straight-line code, in as few methods as HotSpot allows, and returns their calls. */
  List<String> unrolled(int limbs) {
    int each = terms + LaneCode.MOVE_COST * limb.lines();
    int room = LaneCode.MAX_PASS - LaneCode.MOVE_COST * opening.lines() * (chooses ? 2 : 1);
    int methods = (limbs - 1) / Math.max(1, room / each) + 1;
    List<String> calls = new ArrayList<>();
    for (int i = 0; i < methods; i++) {
      calls.add(
          call(
              IntStream.range(i * limbs / methods, (i + 1) * limbs / methods)
                  .mapToObj(
                      j ->
                          "    {\n"
                              + limb.toString()
                                  .replace(LIMB, String.valueOf(VectorMethods.LANES * j))
                              + "    }\n")
                  .collect(Collectors.joining())));
    }
    return calls;
  }

  private String call(String work) {
    String parameters =
        IntStream.range(0, arrays.size())
            .mapToObj(i -> "double[] " + parameter(i))
            .collect(Collectors.joining(", "));
    String bits = chooses ? "    DoubleVector bits = DoubleVector.broadcast(S, bit);\n" : "";
    String method =
        vectors.method("sum", parameters + (chooses ? ", double bit" : ""), bits + opening + work);
    return method + "(" + String.join(", ", arrays) + (chooses ? ", bit)" : ")");
  }
}
