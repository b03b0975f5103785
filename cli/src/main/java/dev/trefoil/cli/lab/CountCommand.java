package dev.trefoil.cli.lab;

import dev.trefoil.cli.frame.WholeNumber;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.lab.counting.CountingMethod;
import dev.trefoil.lab.counting.Equation;
import dev.trefoil.support.Meter;
import dev.trefoil.support.Parallel;
import dev.trefoil.support.figures.Table;
import java.math.BigInteger;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code trefoil lab count}. */
@Command(
    name = "count",
    description = {
      "Count the points of y^2 = x^3 + Ax + B mod P, by Schoof's algorithm.",
      "Prints the number, which includes the point at infinity."
    },
    footer = {
      "%nMethods, with the most bits that P may have:",
      "  schoof       256   Schoof's algorithm alone",
      "  hybrid       256   Schoof's smaller primes, then baby steps and giant steps",
      "  bsgs          80   baby steps and giant steps alone",
      "  cm          4096   complex multiplication, if A or B is 0",
      "  brute-force   26   every x in turn",
      "%nExamples:",
      "  trefoil lab count 2011 9 7",
      "  trefoil lab count --method hybrid 0xfffffffdffffffffffffffffffffffff -3 5"
    })
public final class CountCommand extends LabSubcommand {
  @Parameters(index = "0", paramLabel = "P", description = "A prime above 3.")
  private String p = "";

  @Parameters(index = "1", paramLabel = "A", description = "Decimal, or hexadecimal after 0x.")
  private String a = "";

  @Parameters(index = "2", paramLabel = "B", description = "Like A, it may be negative.")
  private String b = "";

  @Option(names = "--method", paramLabel = "METHOD", description = "Default: ${DEFAULT-VALUE}.")
  private String method = CountingMethod.SCHOOF.toString();

  @Option(names = "--threads", paramLabel = "N", description = "Default: one for each core.")
  private int threads = Parallel.cores();

  @Override
  protected void run(Meter progress) {
    CountingMethod counter = CountingMethod.named(method);
    Equation curve =
        Equation.of(
            EllipticCurve.weierstrass(
                WholeNumber.parse(p), WholeNumber.parse(a), WholeNumber.parse(b)));
    BigInteger order = counter.order(curve, threads, progress);
    if (wantsCsv()) {
      Table table = new Table(0, "p", "a", "b", "Points");
      print(table.row(curve.p(), curve.a(), curve.b(), order));
    } else {
      println(order.toString());
    }
  }
}
