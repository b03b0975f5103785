package dev.trefoil.cli.multiply;

import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.cli.frame.EngineOptions;
import dev.trefoil.cli.frame.Exit;
import dev.trefoil.cli.frame.TrefoilCommand;
import dev.trefoil.cli.frame.WholeNumber;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.engine.Engine;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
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
      "  trefoil multiply --dik 103,9 --point 4,11 --engine threads --method ladder 20",
      "  trefoil multiply --weierstrass 2011,9,7 --point 2010,1600 35"
    })
public final class MultiplyCommand extends TrefoilCommand {
  @Option(names = "--curve", paramLabel = "NAME", description = "A named curve, such as dik256k1.")
  private @Nullable String name;

  @Option(
      names = "--dik",
      paramLabel = "P,A",
      description = "The curve y^2 = x^3 + 3A(x+1)^2 mod P.")
  private @Nullable String dik;

  @Option(
      names = "--weierstrass",
      paramLabel = "P,A,B",
      description = "The curve y^2 = x^3 + Ax + B mod P.")
  private @Nullable String weierstrass;

  @Option(
      names = "--point",
      paramLabel = "X,Y",
      description = "The point. Default for a named curve: its base point.")
  private @Nullable String point;

  @Mixin private EngineOptions engine;

  @Parameters(paramLabel = "K", description = "Any integer, also zero or negative.")
  private String scalar = "";

  @Override
  public Integer call() {
    EllipticCurve curve = curve();
    BigInteger k = WholeNumber.parse(scalar);
    Point start = point(curve);
    try (Engine opened = engine.engine().open(engine.strategy(terminal()))) {
      Point product = opened.multiply(start, k);
      terminal().out().println(product.isInfinity() ? "infinity" : product.x() + " " + product.y());
    }
    return Exit.OK;
  }

  private EllipticCurve curve() {
    if (name != null && dik == null && weierstrass == null) {
      return EllipticCurve.named(name);
    }
    if (name == null && dik != null && weierstrass == null) {
      List<BigInteger> given = WholeNumber.list(dik, "P,A");
      return EllipticCurve.dik(given.get(0), given.get(1));
    }
    if (name == null && dik == null && weierstrass != null) {
      List<BigInteger> given = WholeNumber.list(weierstrass, "P,A,B");
      return EllipticCurve.weierstrass(given.get(0), given.get(1), given.get(2));
    }
    throw CommandFailure.usage("give one curve: --curve NAME, --dik P,A or --weierstrass P,A,B");
  }

  private Point point(EllipticCurve curve) {
    if (point != null) {
      List<BigInteger> given = WholeNumber.list(point, "X,Y");
      return curve.point(given.get(0), given.get(1));
    }
    if (name == null) {
      throw CommandFailure.usage("a curve of your own has no base point; give --point X,Y");
    }
    return curve.basePoint();
  }
}
