package dev.trefoil.jmh.parallel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.trefoil.formula.Packing;
import dev.trefoil.formula.PointOperation;
import dev.trefoil.formula.Projection;
import dev.trefoil.internal.formulas.Step;
import dev.trefoil.jmh.Bench;
import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.HtmlPage;
import dev.trefoil.jmh.harness.Machine;
import dev.trefoil.jmh.harness.Result;
import dev.trefoil.jmh.harness.Results;
import dev.trefoil.support.figures.Estimate;
import dev.trefoil.support.figures.Verdicts;
import dev.trefoil.threads.EngineKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;

@Isolated("Lanes do not warm up while other tests keep the compiler busy.")
class AmdahlCommandTest {
  private static final PointFormula DOUBLING = PointFormula.PAPERS_DOUBLING;

  @TempDir Path folder;

  /** Made-up results of a full run, in which each case takes 1,000 ns unless it is listed. */
  private static Findings madeUp(Map<Case, Double> times) {
    Results results = new Results(new Machine("<b>chip</b>", 4, "JVM", "OS", "today"), "made up");
    List<Case> duels =
        LaneDuel.all().stream().flatMap(duel -> Stream.of(duel.lanes(), duel.rival())).toList();
    Stream.of(Plan.fast(true), Plan.slow(Plan.strategies(true)), duels)
        .flatMap(List::stream)
        .forEach(
            each -> {
              double time = times.getOrDefault(each, 1000.0);
              results.add(each, new Result(List.of(time + 1, time, 3 * time), Map.of()));
            });
    return new Findings(results);
  }

  private static String verdict(Findings findings, String claim) {
    HtmlPage page = new HtmlPage("Claims", "");
    new PaperClaims(findings).write(page);
    return Jsoup.parse(page.toString()).select("td:contains(" + claim + ") + td").text();
  }

  @Test
  void measuresAndWritesASelfContainedReportThatItsCsvDrawsAgain() throws IOException {
    Path report = folder.resolve("report.html");
    Bench run = Bench.tiny("amdahl", "--quick", "--rounds=1", "-o", report);
    assertThat(run.exit()).as(run.err()).isZero();
    assertThat(run.err()).contains("[100%]", "report.csv");
    assertThat(run.out())
        .contains("2.03×", "In four SIMD lanes", "starts 16 threads", "for the products only");
    assertThat(Files.readString(folder.resolve("report.csv")))
        .contains("the tuned engine in SIMD lanes");

    Document page = Jsoup.parse(report.toFile());
    assertThat(page.select("link, img, [src], a[href]:not([href^=#], [href^=data:])")).isEmpty();
    assertThat(page.select("svg"))
        .hasSize(8)
        .allMatch(svg -> !svg.select("rect > title").isEmpty());
    assertThat(page.body().text() + page.select("svg")).doesNotContain("NaN", "Infinity", "null");
    assertThat(page.select("td").eachText())
        .contains(
            "tripling, Jacobian",
            "doubling, homogeneous (three-level)",
            "López–Dahab, double-base",
            "5, 4, 4, 3",
            "65,536",
            "7.90 ms threaded",
            "Ed25519 doubling",
            "X25519 ladder step, lanes");
    assertThat(page.select("figcaption").text()).contains("Figure 5: encryption");

    Path again = folder.resolve("again.html");
    assertThat(Bench.run("amdahl", "--from", folder.resolve("report.csv"), "-o", again).exit())
        .isZero();
    assertThat(Jsoup.parse(again.toFile()).text())
        .doesNotContainIgnoringCase("this machine", "measured here");
    assertThat(Jsoup.parse(again.toFile()).select("tr")).hasSameSizeAs(page.select("tr"));
  }

  @Test
  void refusesToReplaceEitherFileBeforeItMeasures() throws IOException {
    Path csv = Files.writeString(folder.resolve("report.csv"), "mine");
    Bench run = Bench.run("amdahl", "-o", folder.resolve("report.html"));
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("report.csv already exists", "--force").hasLineCount(1);
    assertThat(csv).hasContent("mine");
    assertThat(Bench.run("amdahl", "-o", folder.resolve("no/such.html")).err())
        .contains("choose a folder that exists");
  }

  @Test
  void verdictsFollowTheResults() {
    String claim = "Threads do make a doubling twice as fast";
    Case threads = DOUBLING.on(EngineKind.THREADS);
    assertThat(verdict(madeUp(Map.of(threads, 490.0)), claim)).isEqualTo("holds");
    assertThat(verdict(madeUp(Map.of(threads, 9000.0)), claim)).isEqualTo("fails");
    assertThat(Verdicts.less(new Estimate(10, 2), new Estimate(13, 2)))
        .isEqualTo(Verdicts.UNDECIDED);
  }

  @Test
  void theReportLeadsWithWhatWinsAndSetsLanesAgainstTheirBound() {
    LaneDuel doubling = LaneDuel.of("dik256k1", DOUBLING);
    LaneDuel addition =
        LaneDuel.of(
            "dik512",
            new PointFormula(PointOperation.ADDITION, Projection.HOMOGENEOUS, Packing.PAPER));
    Case threads = DOUBLING.on(EngineKind.THREADS);
    Findings findings =
        madeUp(
            Map.of(
                threads,
                9e4,
                DOUBLING.onProductThreads(),
                6e4,
                doubling.lanes(),
                500.0,
                addition.lanes(),
                625.0));
    assertThat(AmdahlReport.summary(findings))
        .startsWith("Threads lose, lanes win.")
        .contains("90.0 times slower", "only, it is 60.0 times slower", "doubling is 2.00×");
    assertThat(verdict(findings, "beat one")).isEqualTo("holds");
    assertThat(
            Jsoup.parse(AmdahlReport.html(findings))
                .select("h3:contains(dik512) + div tr")
                .eachText())
        .hasSize(1 + 11)
        .anyMatch(row -> row.matches("addition, homogeneous 5, 4, 4, 3 .* 1.60×.* 3.20× 50%"));
    assertThat(AmdahlReport.summary(madeUp(Map.of(threads, 490.0, doubling.lanes(), 2000.0))))
        .startsWith("Threads win, lanes lose.");
  }

  @Test
  void theResultsOfTheFirstReleaseStillDrawTheirReport() throws Exception {
    Path csv = Path.of(getClass().getResource("/amdahl-0.1.0.csv").toURI());
    Path report = folder.resolve("old.html");
    Bench run = Bench.run("amdahl", "--from", csv, "-o", report);
    assertThat(run.exit()).as(run.err()).isZero();
    assertThat(run.out())
        .startsWith("Threads lose.")
        .contains("313 times slower", "did not time SIMD lanes");
    assertThat(Files.readString(report)).contains("on scalar limbs").doesNotContain("NaN");
  }

  @Test
  void derivesItsQuantitiesFromTheRightCases() {
    Map<Case, Double> times = new HashMap<>();
    Plan.GROUP_SIZES.forEach(n -> times.put(StartBenchmark.of(n), 300.0 + 50 * n));
    times.put(StepsBenchmark.of(DOUBLING, 256, Step.Kind.PRODUCT), 700.0);
    times.put(StepsBenchmark.of(DOUBLING, 256, Step.Kind.SUM), 200.0);
    times.put(SizeBenchmark.of(1024, EngineKind.WORKERS), 999.0);
    times.put(SizeBenchmark.of(4096, EngineKind.WORKERS), 600.0);
    Findings findings = madeUp(times);

    assertThat(findings.threadCosts().start()).isCloseTo(50, within(1e-9));
    assertThat(findings.threadCosts().join()).isCloseTo(300, within(1e-9));
    assertThat(findings.model(DOUBLING).serialFraction()).isCloseTo(0.3, within(1e-9));
    assertThat(findings.firstWin(EngineKind.WORKERS)).contains(4096);
    assertThat(findings.firstAhead(EngineKind.WORKERS)).contains(1024);
    assertThat(findings.firstWin(EngineKind.THREADS)).isEmpty();
    Document page = Jsoup.parse(AmdahlReport.html(findings));
    assertThat(page.text()).contains("<b>chip</b>", "affine, ladder");
  }
}
