package dev.trefoil.internal.generator;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Collects {@code VectorCode}, the one class that names the Vector API. Curves share every method
 * that comes out the same, which keeps the jar small and the warm-up short.
 */
final class VectorMethods {
  static final int LANES = 4;

  private final JavaClass type =
      new JavaClass(
          LaneLimbs.PACKAGE,
          "VectorCode",
          """
          import jdk.incubator.vector.DoubleVector;
          import jdk.incubator.vector.VectorSpecies;

          /** All code in SIMD lanes. Load it only once {@code LaneSupport} has found the Vector API. */
          final class %s""");

  private final Map<String, String> names = new HashMap<>();
  private final Map<String, Integer> pool = new LinkedHashMap<>();

  static String load(String array, int limb) {
    return "DoubleVector.fromArray(S, " + array + ", " + LANES * limb + ")";
  }

  static String store(String value, String array, int limb) {
    return value + ".intoArray(" + array + ", " + LANES * limb + ");";
  }

  /** Returns an expression for a constant vector. C2 folds such a load into its one use. */
  String constant(double... lanes) {
    String text =
        Arrays.stream(lanes)
            .limit(Arrays.stream(lanes).distinct().count() == 1 ? 1 : LANES)
            .mapToObj(x -> x == (int) x ? String.valueOf((int) x) : Double.toHexString(x))
            .collect(Collectors.joining(","));
    return load("K", pool.computeIfAbsent(text, unused -> pool.size()));
  }

  /** Returns the qualified name of a method with these parameters and this body. */
  String method(String hint, String parameters, String body) {
    String key = parameters + body;
    if (!names.containsKey(key)) {
      String name = hint + names.size();
      names.put(key, name);
      type.method("static void " + name + "(" + parameters + ")", body);
    }
    return type.name() + "." + names.get(key);
  }

  /** Returns a call of a method on arrays that have the same names in the caller. */
  String call(String hint, List<String> arrays, String body) {
    String parameters =
        arrays.stream().map(array -> "double[] " + array).collect(Collectors.joining(", "));
    return method(hint, parameters, body) + "(" + String.join(", ", arrays) + ")";
  }

  JavaClass finish() {
    type.field("private static final VectorSpecies<Double> S = DoubleVector.SPECIES_256");
    type.field(
        "private static final double[] K = LaneKernels.vectors(\""
            + String.join(" ", pool.keySet())
            + "\")");
    type.getter("static int vectorLength()", "DoubleVector.SPECIES_PREFERRED.length()");
    return type;
  }
}
