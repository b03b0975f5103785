package dev.trefoil.cli.lab;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.lab.alkhatib.DikCurves;
import dev.trefoil.support.Curves;
import dev.trefoil.support.Meter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code trefoil lab generate}. */
@Command(
    name = "generate",
    description = {
      "Generate a 3DIK curve of prime order from a seed.",
      "It has 16 to 1,024 bits, or up to 256 by counting. 'trefoil lab audit' checks its twist."
    },
    footer = {
      "%nExamples:",
      "  trefoil lab generate --bits 64 --seed 'my course'",
      "  trefoil lab generate --bits 384"
    })
public final class GenerateCommand extends LabSubcommand {
  @Mixin private SearchOptions search;

  @Override
  protected void run(Meter progress) {
    EllipticCurve curve =
        search.byCounting()
            ? DikCurves.byCounting(search.seed(), search.bits(), progress)
            : DikCurves.byComplexMultiplication(search.seed(), search.bits(), progress);
    print(SearchOptions.describe(curve));
    note("Use it with --curve " + Curves.text(curve));
  }
}
