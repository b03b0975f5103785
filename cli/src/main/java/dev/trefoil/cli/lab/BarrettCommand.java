package dev.trefoil.cli.lab;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.lab.maimut.BarrettCurves;
import dev.trefoil.lab.maimut.Reduction;
import dev.trefoil.lab.maimut.ReductionTask;
import dev.trefoil.support.Meter;
import dev.trefoil.support.Stopwatch;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code trefoil lab barrett}. */
@Command(
    name = "barrett",
    description = {
      "Generate a curve for Maimut and Matei's Barrett reduction, and time ECDSA on it.",
      "It has an even size of 16 to 1,024 bits, or up to 256 by counting. Their reduction is timed"
          + " beside plain Barrett, Montgomery and BigInteger.mod."
    },
    footer = {"%nExamples:", "  trefoil lab barrett", "  trefoil lab barrett --bits 64 --seed x"})
public final class BarrettCommand extends LabSubcommand {
  /** The first pass only warms up. */
  private static final int PASSES = 2;

  @Mixin private SearchOptions search;

  @Override
  protected void run(Meter progress) {
    EllipticCurve curve =
        search.byCounting()
            ? BarrettCurves.byCounting(search.seed(), search.bits(), progress)
            : BarrettCurves.byComplexMultiplication(search.seed(), search.bits(), progress);
    print(SearchOptions.describe(curve));
    List<Supplier<Object>> calls = new ArrayList<>();
    for (Reduction reduction : Reduction.values()) {
      for (ReductionTask work : ReductionTask.values()) {
        calls.add(work.prepare(reduction, curve));
      }
    }
    double[] nanos = new double[calls.size()];
    for (int i = 0; i < PASSES * nanos.length; i++) {
      progress.report("Timing", i, (long) PASSES * nanos.length);
      nanos[i % nanos.length] = Stopwatch.nanos(calls.get(i % nanos.length));
    }
    Table table =
        new Table(
            1,
            "Reduction",
            "Limb products",
            "mod p (ns)",
            "mod n (ns)",
            "Sign (ms)",
            "Verify (ms)");
    int at = 0;
    for (Reduction reduction : Reduction.values()) {
      List<Object> row = new ArrayList<>(List.of(reduction, reduction.limbProducts(curve.p())));
      for (ReductionTask work : ReductionTask.values()) {
        row.add(Figures.plain(nanos[at++] / (work.isEcdsa() ? 1e6 : 1)));
      }
      table.row(row);
    }
    print(table);
  }
}
