package dev.trefoil.jmh;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.jmh.harness.Notebook;
import dev.trefoil.jmh.harness.PaperStudy;
import dev.trefoil.lab.alkhatib.Audit;
import dev.trefoil.lab.alkhatib.AuditedCurve;
import dev.trefoil.lab.alkhatib.DikCurves;
import dev.trefoil.lab.counting.Seed;
import dev.trefoil.support.Meter;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Table;
import java.util.List;
import java.util.function.Supplier;

/** How long it takes to make a 3DIK curve, and the audit of the main paper's. */
public final class OwnCurvesStudy implements PaperStudy {
  @Override
  public String name() {
    return "curves";
  }

  @Override
  public String title() {
    return "Curves of your own";
  }

  @Override
  public void run(Notebook notebook) {
    Meter progress = notebook.progress();
    boolean dryRun = notebook.isDryRun();
    Table table = new Table(2, "Search", "Equals", "Bits", "Time");
    for (int bits :
        dryRun ? List.of(32) : notebook.isFull() ? List.of(64, 128, 160) : List.of(64)) {
      time(table, "seed, counting", () -> DikCurves.byCounting(Seed.DEFAULT, bits, progress));
    }
    for (int bits : dryRun ? List.of(32) : List.of(256, 512)) {
      time(
          table,
          "seed, complex multiplication",
          () -> DikCurves.byComplexMultiplication(Seed.DEFAULT, bits, progress));
    }
    for (int bits : dryRun ? List.of(32) : List.of(384, 512)) {
      time(table, "the named curves' rule", () -> DikCurves.byRule(bits, progress));
    }
    notebook.table("One search for a prime order, on all cores", table);
    notebook.table(
        "The audit of Alkhatib and Aldalbahy's parameters",
        Audit.of(AuditedCurve.alkhatib(), dryRun ? 10 : Audit.DIGITS, progress));
  }

  private static void time(Table table, String name, Supplier<EllipticCurve> search) {
    long start = System.nanoTime();
    EllipticCurve curve = search.get();
    double nanos = (double) (System.nanoTime() - start);
    table.row(name, DikCurves.nameOf(curve).orElse(""), curve.p().bitLength(), Figures.time(nanos));
  }
}
