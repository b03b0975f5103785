package dev.trefoil.internal.generator;

import java.util.stream.IntStream;

/** Writes the methods that pick an entry of a table in lanes, reading all of it. */
final class TableScans {
  private TableScans() {}

  static void addTo(JavaClass type, VectorMethods vectors, int limbs) {
    String parameters =
        "double[] r, double[] table, int at, int stride, int count, double[] index, double[] factor";
    String one = vectors.constant(1, 1, 1, 1);
    delegate(
        type,
        vectors,
        "scanOwn",
        parameters,
        scan(limbs, one, "DoubleVector.fromArray(S, table, at + %d)", VectorMethods.LANES));
    delegate(
        type,
        vectors,
        "scanShared",
        parameters,
        scan(limbs, one, "DoubleVector.broadcast(S, table[at + %d])", 1));
    Code copy = new Code();
    copy.line("DoubleVector factor = DoubleVector.fromArray(S, factors, factorAt);");
    for (int j = 0; j < limbs; j++) {
      copy.line(
          VectorMethods.store(
              "DoubleVector.fromArray(S, table, at + " + VectorMethods.LANES * j + ").mul(factor)",
              "r",
              j));
    }
    delegate(
        type,
        vectors,
        "copyTimes",
        "double[] r, double[] table, int at, double[] factors, int factorAt",
        copy.toString());
  }

  private static void delegate(
      JavaClass type, VectorMethods vectors, String name, String parameters, String body) {
    String arguments = parameters.replace("double[] ", "").replace("int ", "");
    type.method(
        "public void " + name + "(" + parameters + ")",
        "    " + vectors.method(name, parameters, body) + "(" + arguments + ");\n");
  }

  /** Adds up all entries, each times a weight that is 2 at the lane's index and 0 elsewhere. */
  private static String scan(int limbs, String one, String read, int step) {
    Code body = new Code();
    body.line("DoubleVector one = " + one + ";");
    body.line("DoubleVector rest = DoubleVector.fromArray(S, index, 0);");
    IntStream.range(0, limbs)
        .forEach(j -> body.line("DoubleVector v" + j + " = DoubleVector.zero(S);"));
    body.line("for (int i = 0; i < count; i++, at += stride) {");
    body.line("  DoubleVector near = one.sub(rest.mul(rest));");
    body.line("  DoubleVector weight = near.add(near.abs());");
    body.line("  rest = rest.sub(one);");
    IntStream.range(0, limbs)
        .forEach(
            j ->
                body.line(
                    "  v%d = %s.fma(weight, v%d);".formatted(j, read.formatted(j * step), j)));
    body.line("}");
    body.line("DoubleVector factors = DoubleVector.fromArray(S, factor, 0);");
    IntStream.range(0, limbs)
        .forEach(j -> body.line(VectorMethods.store("v" + j + ".mul(factors)", "r", j)));
    return body.toString();
  }
}
