package dev.trefoil.cli.lab;

import dev.trefoil.cli.frame.WholeNumber;
import dev.trefoil.curve.Method;
import dev.trefoil.formula.Projection;
import dev.trefoil.lab.ravikumar.BinaryCurve;
import dev.trefoil.lab.ravikumar.BinaryGroup;
import dev.trefoil.lab.ravikumar.BinaryTask;
import dev.trefoil.support.Meter;
import dev.trefoil.support.Stopwatch;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Table;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code trefoil lab binary-curves}. */
@Command(
    name = "binary-curves",
    description = {
      "Time GF(2^m), key generation and signatures on the NIST binary curves (Ravikumar).",
      "Times are rough; 'trefoil bench studies' gives error bars."
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  trefoil lab binary-curves",
      "  trefoil lab binary-curves --curve B-233 --multiply 12345"
    })
public final class BinaryCurvesCommand extends LabSubcommand {
  @Option(
      names = "--curve",
      paramLabel = "NAME",
      split = ",",
      description = "K-163, B-163 and so on to B-571. Default: all ten.")
  private List<String> names = new ArrayList<>();

  @Option(
      names = "--multiply",
      paramLabel = "K",
      converter = WholeNumber.class,
      description = "Time nothing; print K times the base point, in hexadecimal.")
  private @Nullable BigInteger multiple;

  @Override
  protected void run(Meter progress) {
    List<BinaryCurve> curves =
        names.isEmpty() ? BinaryCurve.nist() : names.stream().map(BinaryCurve::named).toList();
    print(multiple == null ? times(curves, progress) : multiples(curves, multiple));
  }

  private static Table multiples(List<BinaryCurve> curves, BigInteger k) {
    Table table = new Table(2, "Curve", "kG");
    for (BinaryCurve curve : curves) {
      BinaryGroup group = new BinaryGroup(curve, Projection.LOPEZ_DAHAB, Method.LTR);
      table.row(curve, group.multiplyVartime(curve.basePoint(), k.mod(curve.order())));
    }
    return table;
  }

  private static Table times(List<BinaryCurve> curves, Meter progress) {
    List<String> headings = new ArrayList<>(List.of("Curve"));
    Arrays.stream(BinaryTask.values()).forEach(task -> headings.add(task + " (µs)"));
    headings.add("inversion in products");
    Table table = new Table(1, headings);
    for (BinaryCurve curve : curves) {
      progress.report("timing " + curve, table.rows().size(), curves.size());
      double[] nanos =
          Arrays.stream(BinaryTask.values())
              .mapToDouble(task -> Stopwatch.nanos(task.prepare(curve)))
              .toArray();
      List<Object> row = new ArrayList<>(List.of(curve));
      Arrays.stream(nanos).forEach(time -> row.add(Figures.plain(time / 1e3)));
      List<BinaryTask> order = List.of(BinaryTask.values());
      double inversion = nanos[order.indexOf(BinaryTask.INVERSION)];
      row.add(Figures.plain(inversion / nanos[order.indexOf(BinaryTask.PRODUCT)]));
      table.row(row);
    }
    return table;
  }
}
