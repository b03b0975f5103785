package dev.trefoil.cli;

import dev.trefoil.cli.frame.CurveOptions;
import dev.trefoil.cli.frame.EngineOptions;
import dev.trefoil.cli.frame.Exit;
import dev.trefoil.cli.frame.TrefoilCommand;
import dev.trefoil.cli.frame.WholeNumber;
import dev.trefoil.curve.Point;
import dev.trefoil.engine.Engine;
import java.math.BigInteger;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code trefoil multiply}. */
@Command(
    name = "multiply",
    description = {
      "Multiply a point by K, on any engine.",
      "Prints \"x y\" in decimal, in the curve's own form, or \"infinity\". Numbers are decimal,"
          + " or hexadecimal after 0x."
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  trefoil multiply --curve dik256k1 12345",
      "  trefoil multiply --curve dik384 --engine lanes --schedule three-level 12345",
      "  trefoil multiply --dik 103,9 --point 4,11 --engine threads --method ladder 20",
      "  trefoil multiply --weierstrass 2011,9,7 --point 2010,1600 35"
    })
public final class MultiplyCommand extends TrefoilCommand {
  @Mixin private CurveOptions curve;
  @Mixin private EngineOptions engine;

  @Parameters(paramLabel = "K", description = "Any integer, also zero or negative.")
  private String scalar = "";

  @Override
  public Integer call() {
    Point start = curve.base(curve.curve());
    BigInteger k = WholeNumber.parse(scalar);
    try (Engine opened = engine.engine().open(engine.strategy(terminal()))) {
      Point product = opened.multiply(start, k);
      terminal().out().println(product.isInfinity() ? "infinity" : product.x() + " " + product.y());
    }
    return Exit.OK;
  }
}
