package dev.trefoil.jmh.studies.ravikumar;

import dev.trefoil.formula.Projection;
import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.Notebook;
import dev.trefoil.jmh.harness.PaperStudy;
import dev.trefoil.jmh.harness.Results;
import dev.trefoil.lab.ravikumar.BinaryCurve;
import dev.trefoil.lab.ravikumar.BinaryTask;
import dev.trefoil.lab.ravikumar.RavikumarFigures;
import dev.trefoil.lab.ravikumar.WordCounts;
import dev.trefoil.support.figures.Axis;
import dev.trefoil.support.figures.Chart;
import dev.trefoil.support.figures.Claim;
import dev.trefoil.support.figures.Estimate;
import dev.trefoil.support.figures.Exhibit;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Rerun;
import dev.trefoil.support.figures.Series;
import dev.trefoil.support.figures.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Ravikumar and Udhayakumar's figures, beside ours. */
public final class RavikumarStudy implements PaperStudy {

  private static final BinaryCurve SMALLEST = BinaryCurve.named("B-163");

  private record Scheme(
      String name, String papersRow, String papersTimes, Function<BinaryTask, Case> cases) {}

  @Override
  public String name() {
    return "ravikumar";
  }

  @Override
  public String title() {
    return "Ravikumar and Udhayakumar: binary fields";
  }

  @Override
  public void run(Notebook notebook) {
    fields(notebook);
    schemes(notebook);
    words(notebook);
    notebook.table("Factoring and logarithms, on all cores", AttackTimes.run(notebook));
    Rerun counted = RavikumarFigures.quick(notebook.progress());
    notebook.figures(counted.exhibits());
    notebook.table("Claims", Claim.table(counted.claims()));
    notebook.paragraph(counted.method());
  }

  private static void fields(Notebook notebook) {
    List<BinaryTask> tasks =
        List.of(
            BinaryTask.PRODUCT,
            BinaryTask.SQUARE,
            BinaryTask.REDUCTION,
            BinaryTask.INVERSION,
            BinaryTask.AFFINE_KEY,
            BinaryTask.KEY);
    Table table =
        new Table(
            1,
            "Curve",
            "Product",
            "Square",
            "Reduction",
            "Inversion",
            "Key, affine",
            "Key, López–Dahab",
            "Inversion in products");
    for (BinaryCurve curve : BinaryCurve.nist()) {
      if (notebook.isFull() || curve.name().startsWith("B")) {
        List<Case> cases = tasks.stream().map(task -> BinaryBenchmark.of(task, curve)).toList();
        Results results = notebook.measure(cases);
        List<Object> row = new ArrayList<>(List.of(curve));
        cases.forEach(each -> row.add(Figures.time(results.time(each))));
        Estimate inversion = results.time(BinaryBenchmark.of(BinaryTask.INVERSION, curve));
        row.add(Figures.ratio(inversion.over(results.time(cases.get(0)))));
        table.row(row);
      }
    }
    notebook.table("Field operations and key generation, on 64-bit words", table);
  }

  private static void schemes(Notebook notebook) {
    List<Scheme> schemes =
        List.of(
            new Scheme(
                "ECDSA, B-163",
                "ECDSA, GF(2^191)",
                "11.7, 11.3, 60",
                task -> BinaryBenchmark.of(task, SMALLEST)),
            new Scheme(
                "ECDSA, P-192",
                "ECDSA, p of 192 bits",
                "5.5, 6.3, 26",
                task -> RivalBenchmark.of(task, "P-192")),
            new Scheme(
                "RSA-1024", "RSA-1024", "1 s, 43.3, 0.65", task -> RivalBenchmark.of(task, "RSA")),
            new Scheme(
                "DSA-1024", "DSA", "22.7, 23.6, 28.3", task -> RivalBenchmark.of(task, "DSA")));
    Table table =
        new Table(2, "Scheme", "The paper's row", "Key", "Sign", "Verify", "The paper's three");
    for (Scheme scheme : schemes) {
      List<Case> cases = RivalBenchmark.TASKS.stream().map(scheme.cases()).toList();
      Results results = notebook.measure(cases);
      List<Object> row = new ArrayList<>(List.of(scheme.name(), scheme.papersRow()));
      cases.forEach(each -> row.add(Figures.time(results.time(each))));
      row.add(scheme.papersTimes());
      table.row(row);
    }
    String title = "Table 3: key generation and signatures";
    notebook.table(title, table);
    List<Series> series =
        Series.eachOf(
            RivalBenchmark.TASKS,
            schemes,
            (task, scheme) -> notebook.results().time(scheme.cases().apply(task)));
    notebook.figures(
        List.of(
            Exhibit.of(
                title,
                Chart.bars(
                    schemes.stream().map(Scheme::name).toList(),
                    Axis.time("time", true),
                    series))));
    notebook.paragraph(
        """
        The paper names no machine and no unit; its totals imply milliseconds. P-192 runs on the
        sequential engine, and RSA and DSA are the JDK's, with ready-made parameters for DSA.
        """);
  }

  private static void words(Notebook notebook) {
    List<WordCounts> counts = WordCounts.all(SMALLEST);
    notebook.table("Word operations of each algorithm, on B-163", WordCounts.algorithms(counts));
    notebook.table("The best choices", WordCounts.choices(counts, notebook.progress()));
    WordCounts plain = new WordCounts(SMALLEST, 8, false);
    WordCounts extended = new WordCounts(SMALLEST, 8, true);
    double projective = (double) extended.multiplication(Projection.LOPEZ_DAHAB);
    Table table =
        new Table(1, "At 8 bits", "Paper", "Here")
            .row("Inversion in products, plain", "5.6", Figures.number(plain.inverseInProducts()))
            .row(
                "Inversion in products, extended",
                "15.9",
                Figures.number(extended.inverseInProducts()))
            .row(
                "The extension's gain on a product",
                "9.6×",
                Figures.ratio((double) plain.product() / extended.product()))
            .row(
                "The extension's gain on an inversion",
                "3.4×",
                Figures.ratio((double) plain.inverse() / extended.inverse()))
            .row(
                "Projective over affine, extended",
                "above 2×",
                Figures.ratio(extended.multiplication(Projection.AFFINE) / projective))
            .row(
                "Extended projective over plain affine",
                "8.23×",
                Figures.ratio(plain.multiplication(Projection.AFFINE) / projective));
    notebook.table("The instruction-set extension", table);
  }
}
