package dev.trefoil.jmh.studies.kultinov;

import dev.trefoil.formula.Projection;
import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.Notebook;
import dev.trefoil.jmh.harness.PaperStudy;
import dev.trefoil.jmh.harness.Results;
import dev.trefoil.jmh.harness.Verdicts;
import dev.trefoil.lab.kultinov.IntegerKind;
import dev.trefoil.lab.kultinov.IntegerTask;
import dev.trefoil.lab.kultinov.PointTask;
import dev.trefoil.lab.kultinov.WorkedExamples;
import dev.trefoil.support.figures.Estimate;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Table;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** Kultinov, Liu and Wang's tables, beside ours. Their figures are C++ on a Core i7-7700K. */
public final class KultinovStudy implements PaperStudy {
  /** Table 3, in microseconds: for each size, on digits and on bits. */
  private static final double[][] ADDITION = {
    {0.9024, 1.2686}, {0.9602, 1.0700}, {0.7904, 1.1150}, {1.4684, 2.7106}, {1.6644, 2.2730}
  };

  /** Tables 4 and 5, in milliseconds: affine on digits and on bits, and Jacobian on digits. */
  private static final Map<PointTask, List<Double>> POINTS =
      Map.of(
          PointTask.ADDITION, List.of(7.0504, 19.4550, 8.2093),
          PointTask.DOUBLING, List.of(25.4880, 58.7686, 8.3371),
          PointTask.MULTIPLICATION, List.of(448.0902, 1046.708, 294.576));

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
    claims(notebook, points(notebook));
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
        double[] paper = ADDITION[IntegerTask.SIZES.indexOf(bits)];
        List<Object> row = new ArrayList<>(List.of(task, bits));
        addTimes(notebook, row, kind -> IntegerBenchmark.of(task, kind, bits));
        Arrays.stream(paper)
            .forEach(us -> row.add(addition ? Figures.time(1e3 * us) : Figures.NONE));
        table.row(row);
      }
    }
    notebook.table("Table 3: integers", table);
  }

  private static Results points(Notebook notebook) {
    Table table = table("Coordinates");
    for (Projection projection : PointTask.PROJECTIONS) {
      boolean affine = projection == Projection.AFFINE;
      for (PointTask task : PointTask.values()) {
        List<Object> row = new ArrayList<>(List.of(task, projection));
        addTimes(notebook, row, kind -> PointBenchmark.of(task, kind, projection));
        row.add(Figures.time(1e6 * paper(task, affine ? 0 : 2)));
        row.add(affine ? Figures.time(1e6 * paper(task, 1)) : Figures.NONE);
        table.row(row);
      }
    }
    notebook.table("Tables 4 and 5: points on secp192r1", table);
    return notebook.results();
  }

  private static double paper(PointTask task, int column) {
    return Objects.requireNonNull(POINTS.get(task)).get(column);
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

  private static void claims(Notebook notebook, Results results) {
    Table table = new Table(2, "Claim", "Verdict", "Paper", "Here");
    PointTask whole = PointTask.MULTIPLICATION;
    Function<PointTask, Estimate> digits =
        task -> results.time(PointBenchmark.of(task, IntegerKind.DIGITS, Projection.AFFINE));
    Estimate bits = results.time(PointBenchmark.of(whole, IntegerKind.BITS, Projection.AFFINE));
    claim(
        table,
        "Digits multiply a point faster than bits",
        paper(whole, 1) / paper(whole, 0),
        bits.over(digits.apply(whole)));
    for (PointTask task : List.of(PointTask.DOUBLING, whole)) {
      Estimate jacobian =
          results.time(PointBenchmark.of(task, IntegerKind.DIGITS, Projection.JACOBIAN));
      claim(
          table,
          "Jacobian " + task + " is faster than affine, on digits",
          paper(task, 0) / paper(task, 2),
          digits.apply(task).over(jacobian));
    }
    Function<Projection, Estimate> words =
        projection -> results.time(PointBenchmark.of(whole, IntegerKind.WORDS, projection));
    claim(
        table,
        "The same, on words",
        Double.NaN,
        words.apply(Projection.AFFINE).over(words.apply(Projection.JACOBIAN)));
    notebook.table("Claims", table);
  }

  private static void claim(Table table, String claim, double paper, Estimate here) {
    table.row(claim, Verdicts.above(here, 1), Figures.ratio(paper), Figures.ratio(here));
  }
}
