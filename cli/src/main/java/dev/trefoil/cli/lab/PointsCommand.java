package dev.trefoil.cli.lab;

import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.cli.frame.WholeNumber;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.lab.ravikumar.TableOne;
import dev.trefoil.support.Bounds;
import dev.trefoil.support.Meter;
import dev.trefoil.support.figures.Table;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code trefoil lab points}. */
@Command(
    name = "points",
    description = "List a small curve's points and their orders (Ravikumar's Table 1).",
    footerHeading = "%nExamples:%n",
    footer = {"  trefoil lab points", "  trefoil lab points 2011 9 7 --csv"})
public final class PointsCommand extends LabSubcommand {
  @Parameters(
      paramLabel = "P A B",
      hideParamSyntax = true,
      converter = WholeNumber.class,
      description = "The curve y^2 = x^3 + Ax + B mod P, for P below 16384. Default: 23 1 1.")
  private List<BigInteger> given = new ArrayList<>();

  @Override
  protected void run(Meter progress) {
    if (!given.isEmpty() && given.size() != 3) {
      throw CommandFailure.usage("give the three numbers P A B, or none");
    }
    EllipticCurve curve =
        given.isEmpty()
            ? TableOne.CURVE
            : EllipticCurve.weierstrass(
                Bounds.bits("P", given.get(0), TableOne.MAX_BITS), given.get(1), given.get(2));
    Table table = TableOne.of(curve, progress);
    print(table);
    note("With the point at infinity, the curve has " + (table.rows().size() + 1) + " points.");
    if (curve.equals(TableOne.CURVE)) {
      note("The paper's Table 1 lists " + (TableOne.isRight() ? "the same." : "others."));
    }
  }
}
