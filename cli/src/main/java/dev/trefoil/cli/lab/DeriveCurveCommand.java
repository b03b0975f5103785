package dev.trefoil.cli.lab;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.lab.alkhatib.DikCurves;
import dev.trefoil.support.Meter;
import java.math.BigInteger;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code trefoil lab derive}. */
@Command(
    name = "derive",
    description = {
      "Derive dik384 or dik512 again by their rule, or their kin of another size.",
      "The rule: a = 2, and the largest prime p = 7 mod 12 below 2^BITS for which the order is a"
          + " prime below p."
    },
    footer = {"%nExamples:", "  trefoil lab derive 384", "  trefoil lab derive 512"})
public final class DeriveCurveCommand extends LabSubcommand {
  @Parameters(paramLabel = "BITS", description = "The size of p, from 16 to 1,024.")
  private int bits;

  @Override
  protected void run(Meter progress) {
    EllipticCurve curve = DikCurves.byRule(bits, progress);
    String same = DikCurves.nameOf(curve).orElse("no named curve");
    BigInteger gap = BigInteger.ONE.shiftLeft(bits).subtract(curve.p());
    print(SearchOptions.describe(curve).row("2^" + bits + " - p", gap).row("equals", same));
  }
}
