package dev.trefoil.jmh.studies.kultinov;

import dev.trefoil.formula.Projection;
import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.Notebook;
import dev.trefoil.jmh.harness.PaperStudy;
import dev.trefoil.jmh.harness.Results;
import dev.trefoil.lab.kultinov.IntegerKind;
import dev.trefoil.lab.kultinov.IntegerTask;
import dev.trefoil.lab.kultinov.KultinovFigures;
import dev.trefoil.lab.kultinov.PointTask;
import dev.trefoil.lab.kultinov.WorkedExamples;
import dev.trefoil.support.figures.Claim;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Table;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** Kultinov, Liu and Wang's tables, beside ours. Their figures are C++ on a Core i7-7700K. */
public final class KultinovStudy implements PaperStudy {
  private static final List<IntegerKind> PUBLISHED = List.of(IntegerKind.DIGITS, IntegerKind.BITS);

  @Override
  public String name() {
    return "kultinov";
  }

  @Override
  public String title() {
    return "Kultinov, Liu and Wang: big integers of one's own";
  }

  @Override
  public void run(Notebook notebook) {
    notebook.paragraph(
        """
        Digits keeps a decimal digit in each char and bits a bit in each boolean, as the paper does.
        Words keeps 64 bits in each long, as it suggests. Its times are of C++ on a Core i7-7700K.
        """);
    integers(notebook);
    Results results = points(notebook);
    KultinovFigures figures =
        new KultinovFigures(
            (kind, bits) -> results.time(IntegerBenchmark.of(IntegerTask.ADD, kind, bits)),
            (task, kind, projection) -> results.time(PointBenchmark.of(task, kind, projection)));
    notebook.figures(figures.exhibits());
    notebook.table("Claims", Claim.table(figures.claims()));
    WorkedExamples<?> examples = WorkedExamples.on(IntegerKind.DIGITS);
    notebook.table("Table 6: ElGamal", WorkedExamples.table(examples.elGamal(new SecureRandom())));
    notebook.table("Table 7: ECDSA", WorkedExamples.table(examples.ecdsa()));
  }

  /** The paper times only addition at every size, and so does a short run. */
  private static void integers(Notebook notebook) {
    Table table = table("Bits");
    for (IntegerTask task : IntegerTask.values()) {
      boolean addition = task == IntegerTask.ADD;
      for (int bits : addition || notebook.isFull() ? IntegerTask.SIZES : List.of(192)) {

        List<Object> row = new ArrayList<>(List.of(task, bits));
        addTimes(notebook, row, kind -> IntegerBenchmark.of(task, kind, bits));
        PUBLISHED.forEach(
            kind ->
                row.add(
                    addition ? Figures.time(KultinovFigures.published(kind, bits)) : Figures.NONE));
        table.row(row);
      }
    }
    notebook.table("Table 3: integers", table);
  }

  private static Results points(Notebook notebook) {
    Table table = table("Coordinates");
    for (Projection projection : PointTask.PROJECTIONS) {

      for (PointTask task : PointTask.values()) {
        List<Object> row = new ArrayList<>(List.of(task, projection));
        addTimes(notebook, row, kind -> PointBenchmark.of(task, kind, projection));
        PUBLISHED.forEach(
            kind -> row.add(Figures.time(KultinovFigures.published(task, kind, projection))));
        table.row(row);
      }
    }
    notebook.table("Tables 4 and 5: points on secp192r1", table);
    return notebook.results();
  }

  private static Table table(String setting) {
    return new Table(
        2,
        "Operation",
        setting,
        "Digits",
        "Bits",
        "Words",
        "BigInteger",
        "Paper: digits",
        "Paper: bits");
  }

  private static void addTimes(
      Notebook notebook, List<Object> row, Function<IntegerKind, Case> cases) {
    List<Case> all = Arrays.stream(IntegerKind.values()).map(cases).toList();
    Results results = notebook.measure(all);
    all.forEach(each -> row.add(Figures.time(results.time(each))));
  }
}
