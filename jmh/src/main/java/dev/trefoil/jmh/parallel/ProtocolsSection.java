package dev.trefoil.jmh.parallel;

import static dev.trefoil.threads.EngineKind.SEQUENTIAL;
import static dev.trefoil.threads.EngineKind.THREADS;
import static dev.trefoil.threads.EngineKind.TUNED;
import static dev.trefoil.threads.EngineKind.WORKERS;
import static java.util.Comparator.comparingDouble;

import dev.trefoil.curve.OperationCounts;
import dev.trefoil.curve.Strategy;
import dev.trefoil.formula.PointOperation;
import dev.trefoil.jmh.harness.HtmlPage;
import dev.trefoil.lab.amdahl.PublishedFigures;
import dev.trefoil.support.PaperThreads;
import dev.trefoil.support.figures.Axis;
import dev.trefoil.support.figures.Chart;
import dev.trefoil.support.figures.Estimate;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Ink;
import dev.trefoil.support.figures.Series;
import dev.trefoil.support.figures.Table;
import java.util.ArrayList;
import java.util.List;

/** EC-ElGamal by projection and method. */
record ProtocolsSection(Findings findings) {
  void write(HtmlPage page) {
    page.section("Encryption and decryption");
    page.paragraph(
        """
        This redoes the paper's Table 10, which its Figure 5 draws, with the right-to-left and double-base methods and the
        three-level doubling added. The message is 16 bytes, one EC-ElGamal block. Encryption takes
        two scalar multiplications and decryption one, by the same full-size scalars in every row.
        """);
    page.chart("Figure 5: encryption, by method and projection", figure5());
    page.note(PaperThreads.counts());
    write(page, "Encryption", Plan.ENCRYPTION);
    page.note(
        """
        By the paper's own figures, its sequential encryption takes as long as %s of its doublings,
        while two full-size multiplications hold over 500. So compare its ratios with these, and not
        its times.
        """
            .formatted(
                Math.round(
                    PublishedFigures.SEQUENTIAL_ENCRYPTION
                        / PublishedFigures.SEQUENTIAL_DOUBLING)));
    write(page, "Decryption", Plan.DECRYPTION);
    page.heading("The work in one encryption");
    page.table(counts());
    page.note("Not counted: the inversion that returns each projective result to affine form.");
  }

  /** The paper's text gives two of its own values. */
  private Chart figure5() {
    List<Strategy> drawn = PublishedFigures.strategies();
    List<Series> series =
        new ArrayList<>(
            Series.eachOf(
                List.of(SEQUENTIAL, THREADS, WORKERS),
                drawn,
                (engine, each) -> findings.protocol(Plan.ENCRYPTION, engine, each)));
    series.add(
        Series.computed(
            "the paper's sequential",
            Ink.series(0),
            drawn.stream()
                .map(
                    each ->
                        each.equals(PublishedFigures.BEST_SEQUENTIAL)
                            ? PublishedFigures.SEQUENTIAL_ENCRYPTION
                            : Double.NaN)
                .toList()));
    series.add(
        Series.computed(
            "the paper's threads",
            Ink.series(1),
            drawn.stream()
                .map(
                    each ->
                        each.equals(PublishedFigures.BEST_THREADED)
                            ? PublishedFigures.THREADED_ENCRYPTION
                            : Double.NaN)
                .toList()));
    return Chart.rows(
        drawn.stream().map(ReportNames::of).toList(),
        Axis.time("time for one encryption", true),
        series);
  }

  private List<Strategy> strategies() {
    return Plan.strategies(true).stream()
        .filter(each -> findings.protocol(Plan.ENCRYPTION, SEQUENTIAL, each).value() > 0)
        .toList();
  }

  private void write(HtmlPage page, String title, String protocol) {
    boolean reported = protocol.equals(Plan.ENCRYPTION);
    List<String> headings =
        List.of(
            "Projection and method",
            "Sequential",
            "Threads",
            "Workers",
            "Speed-up, threads",
            "Speed-up, workers",
            "The paper");
    int columns = headings.size() - (reported ? 0 : 1);
    Table table = new Table(1, headings.subList(0, columns));
    for (Strategy strategy : strategies()) {
      Estimate sequential = findings.protocol(protocol, SEQUENTIAL, strategy);
      Estimate threads = findings.protocol(protocol, THREADS, strategy);
      Estimate workers = findings.protocol(protocol, WORKERS, strategy);
      table.row(
          List.of(
                  ReportNames.of(strategy),
                  Figures.time(sequential),
                  Figures.time(threads),
                  Figures.time(workers),
                  Figures.ratio(sequential.over(threads)),
                  Figures.ratio(sequential.over(workers)),
                  reported(strategy))
              .subList(0, columns));
    }
    Strategy best =
        strategies().stream()
            .min(comparingDouble(each -> findings.protocol(protocol, SEQUENTIAL, each).value()))
            .orElse(Strategy.DEFAULT);
    Estimate tuned = findings.protocol(protocol, TUNED, Strategy.DEFAULT);
    page.heading(title);
    page.paragraph(
        """
        The least sequential time is that of %s. The tuned engine, on one thread and
        %s, is %s as fast as that, at %s.
        """
            .formatted(
                ReportNames.of(best),
                findings.tunedPath(),
                Figures.ratio(findings.protocol(protocol, SEQUENTIAL, best).over(tuned).value()),
                Figures.time(tuned)));
    page.table(table);
  }

  private static String reported(Strategy strategy) {
    if (strategy.equals(PublishedFigures.BEST_THREADED)) {
      return Figures.time(PublishedFigures.THREADED_ENCRYPTION) + " threaded";
    }
    return strategy.equals(PublishedFigures.BEST_SEQUENTIAL)
        ? Figures.time(PublishedFigures.SEQUENTIAL_ENCRYPTION) + " sequential"
        : "";
  }

  private Table counts() {
    Table table =
        new Table(
            1,
            "Projection and method",
            "Doublings",
            "Triplings",
            "Additions",
            "Products",
            "Sums",
            "Inversions");
    for (Strategy strategy : strategies()) {
      OperationCounts counts = Findings.encryptionCounts(strategy);
      table.row(
          ReportNames.of(strategy),
          Figures.count(counts.of(PointOperation.DOUBLING)),
          Figures.count(counts.of(PointOperation.TRIPLING)),
          Figures.count(counts.of(PointOperation.ADDITION)),
          Figures.count(counts.products()),
          Figures.count(counts.sums()),
          Figures.count(counts.inversions()));
    }
    return table;
  }
}
