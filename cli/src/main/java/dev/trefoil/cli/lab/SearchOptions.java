package dev.trefoil.cli.lab;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.formula.CurveForm;
import dev.trefoil.lab.counting.PrimeOrderSearch;
import dev.trefoil.lab.counting.Seed;
import dev.trefoil.support.figures.Table;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What the generators of curves share: their options, and how they print a curve. */
final class SearchOptions {
  @Option(names = "--bits", paramLabel = "N", description = "The size of p. Default: 256.")
  private int bits = PrimeOrderSearch.CM_BITS;

  @Option(
      names = "--seed",
      paramLabel = "TEXT",
      description = "The same text always gives the same curve. Default: ${DEFAULT-VALUE}.")
  private String seed = Seed.DEFAULT.text();

  @Option(
      names = "--method",
      paramLabel = "METHOD",
      description =
          "count: count random curves (the default below 256 bits; it takes minutes from 160)."
              + " cm: complex multiplication with j = 0, in seconds.")
  private @Nullable String method;

  int bits() {
    return bits;
  }

  Seed seed() {
    return new Seed(seed);
  }

  boolean byCounting() {
    return PrimeOrderSearch.byCounting(method, bits);
  }

  static Table describe(EllipticCurve curve) {
    boolean dik = curve.form() == CurveForm.DIK;
    Table table = new Table(2, "Parameter", "Value");
    table.row("curve", dik ? "y^2 = x^3 + 3a(x + 1)^2" : "y^2 = x^3 + ax + b");
    table.row("p", hex(curve.p())).row("a", hex(curve.a()));
    if (!dik) {
      table.row("b", hex(curve.b()));
    }
    table.row("Gx", hex(curve.basePoint().x())).row("Gy", hex(curve.basePoint().y()));
    return table.row("n", hex(curve.order())).row("h", curve.cofactor());
  }

  private static String hex(BigInteger value) {
    return value.bitLength() < Short.SIZE ? value.toString() : "0x" + value.toString(16);
  }
}
