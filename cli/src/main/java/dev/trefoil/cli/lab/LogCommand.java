package dev.trefoil.cli.lab;

import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.cli.frame.CurveOptions;
import dev.trefoil.cli.frame.WholeNumber;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.lab.attacks.Factor;
import dev.trefoil.lab.attacks.LogarithmChallenge;
import dev.trefoil.lab.attacks.PohligHellman;
import dev.trefoil.lab.counting.CountingMethod;
import dev.trefoil.lab.counting.Equation;
import dev.trefoil.support.Meter;
import dev.trefoil.support.figures.Table;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code trefoil lab log}. */
@Command(
    name = "log",
    description = {
      "Find k with Q = kG, by Pollard's rho and Pohlig-Hellman (Ravikumar).",
      "The time depends on the largest prime factor of G's order, which may have 56 bits. If Q is"
          + " not a multiple of G, the exit code is 1."
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  trefoil lab log --bits 48",
      "  trefoil lab log --weierstrass 2011,9,7 --point 2010,1600 --target 1802,1053",
      "  trefoil lab log --dik 103,9 --point 4,11 --target 4,92 --order 97"
    })
public final class LogCommand extends LabSubcommand {
  @Option(
      names = "--bits",
      paramLabel = "N",
      description = "Make up a problem in a group whose order is a prime of N bits, and solve it.")
  private @Nullable Integer bits;

  @Mixin private CurveOptions given;

  @Option(names = "--target", paramLabel = "X,Y", description = "The point Q.")
  private @Nullable String target;

  @Option(
      names = "--order",
      paramLabel = "N",
      converter = WholeNumber.class,
      description = "G's order or a multiple of it. Default: count the curve's points.")
  private @Nullable BigInteger order;

  @Mixin private SearchSettings search;

  @Override
  protected void run(Meter progress) {
    given.requireOneOr("--bits N", bits != null);
    if (bits == null) {
      EllipticCurve curve = given.curve(PohligHellman.MAX_FIELD_BITS);
      Point g = given.base(curve);
      if (target == null) {
        throw CommandFailure.usage("give the point whose logarithm you want as --target X,Y");
      }
      Point q = CurveOptions.point(curve, "--target", target);
      solve(g, q, order != null ? order : count(curve, progress), progress);
    } else if (given.coordinates().isEmpty() && target == null && order == null) {
      LogarithmChallenge made = LogarithmChallenge.of(bits, search.seed);
      note(
          "On y^2 = x^3 + x mod %d, with G = %s and Q = %s:"
              .formatted(made.base().curve().p(), made.base(), made.target()));
      solve(made.base(), made.target(), made.order(), progress);
    } else {
      throw CommandFailure.usage(
          "--bits makes its own points; leave out --point, --target and --order");
    }
  }

  private BigInteger count(EllipticCurve curve, Meter progress) {
    if (curve.hasOrder()) {
      return curve.curveOrder();
    }
    return CountingMethod.HYBRID.order(Equation.of(curve.weierstrass()), search.threads, progress);
  }

  private void solve(Point g, Point q, BigInteger multiple, Meter progress) {
    PohligHellman.Solution solution =
        new PohligHellman(search.threads, search.seed, progress)
            .solve(g, q, multiple)
            .orElseThrow(() -> CommandFailure.failed("the target is not a multiple of the base"));
    Table table = new Table(3, "k", "Modulo", "Method", "Steps");
    long steps = solution.parts().stream().mapToLong(PohligHellman.PartialLogarithm::steps).sum();
    if (solution.parts().size() == 1) {
      table.row(solution.k(), solution.order(), solution.parts().get(0).method(), steps);
    } else {
      table.row(solution.k(), solution.order(), "Chinese remainders", steps);
      for (PohligHellman.PartialLogarithm part : solution.parts()) {
        table.row(
            part.residue(), Factor.product(List.of(part.factor())), part.method(), part.steps());
      }
    }
    print(table);
    note("Solved " + search.effort() + ".");
  }
}
