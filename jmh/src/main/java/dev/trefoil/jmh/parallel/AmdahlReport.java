package dev.trefoil.jmh.parallel;

import static dev.trefoil.jmh.parallel.PointFormula.PAPERS_DOUBLING;

import dev.trefoil.curve.Strategy;
import dev.trefoil.jmh.harness.HtmlPage;
import dev.trefoil.jmh.harness.Machine;
import dev.trefoil.jmh.harness.Results;
import dev.trefoil.lab.amdahl.PublishedFigures;
import dev.trefoil.support.PaperThreads;
import dev.trefoil.support.figures.Estimate;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Table;
import dev.trefoil.threads.EngineKind;
import java.util.ArrayList;
import java.util.List;

/** The report. Each of its figures and verdicts is computed from the results. */
final class AmdahlReport {
  private AmdahlReport() {}

  static String html(Findings findings) {
    Machine machine = findings.results().machine();
    HtmlPage page =
        new HtmlPage("What parallelism buys", "Measured on " + machine.date() + ": " + machine);
    page.section("Findings");
    page.lead(summary(findings));
    page.paragraph(
        """
        Their paper, %s, runs the products of one point operation on separate threads. Three engines
        test that design here, on the same formulas and the same BigInteger arithmetic. A speed-up is
        the sequential time divided by another engine's, so below 1× it is a slow-down. A fourth runs
        the same levels without threads, and is set against one multiplier on limbs.
        """
            .formatted(PublishedFigures.TITLE));
    page.table(
        new Table(2, "Engine", "How it runs a level of a formula")
            .row("sequential", "One field operation after another, on one thread.")
            .row("threads", "The paper's design: it starts a thread for each, and joins them all.")
            .row("workers", "Its best case: threads that stay alive and spin share the products.")
            .row("lanes", "The products share one SIMD register, each in one of its four lanes."));
    new PaperClaims(findings).write(page);
    if (findings.hasLanes()) {
      new LanesSection(findings).write(page);
    }
    new BoundsSection(findings).write(page);
    new OperationsSection(findings).write(page);
    new ProtocolsSection(findings).write(page);
    new ModelSection(findings).write(page);
    new BreakEvenSection(findings).write(page);
    new GrainsSection(findings).write(page);
    method(findings, page);
    return page.toString();
  }

  static String summary(Findings findings) {
    Estimate threads = findings.speedUp(PAPERS_DOUBLING::on, EngineKind.THREADS);
    List<String> lines = new ArrayList<>();
    lines.add(
        "Threads %s%s."
            .formatted(
                outcome(threads),
                findings.hasLanes()
                    ? ", lanes " + outcome(findings.speedUpInLanes(PAPERS_DOUBLING))
                    : ""));
    lines.add(
        "Alkhatib and Aldalbahy report that threads make a point doubling %s as fast."
            .formatted(Figures.ratio(PublishedFigures.DOUBLING_SPEED_UP)));
    lines.add(
        "On %s, their design is %s than one thread."
            .formatted(Figures.count(findings.cores(), "core"), Figures.compared(threads.value())));
    lines.add(lanes(findings));
    lines.add(PaperThreads.counts());
    double cheapest = findings.cheapestSpeedUp(PAPERS_DOUBLING).value();
    if (!Double.isNaN(cheapest)) {
      lines.add("With threads for the products only, it is " + Figures.compared(cheapest) + ".");
    }
    lines.add(
        "With threads that stay alive, the speed-up is %s."
            .formatted(Figures.ratio(findings.speedUp(PAPERS_DOUBLING::on, EngineKind.WORKERS))));
    lines.add(
        "With whole multiplications for each thread, it is %s."
            .formatted(Figures.ratio(findings.speedUp(Grain.WHOLE::on, EngineKind.WORKERS))));
    return String.join("\n", lines);
  }

  private static String outcome(Estimate speedUp) {
    return speedUp.low() > 1 ? "win" : speedUp.high() < 1 ? "lose" : "draw";
  }

  private static String lanes(Findings findings) {
    if (!findings.hasLanes()) {
      return "This run did not time SIMD lanes; a new one does, or says why it cannot.";
    }
    return """
    In four SIMD lanes, their doubling is %s as fast as on one multiplier, and the three-level one %s.
    A whole multiplication in lanes is %s as fast as the sequential one on BigInteger."""
        .formatted(
            Figures.ratio(findings.speedUpInLanes(PAPERS_DOUBLING)),
            Figures.ratio(findings.speedUpInLanes(PointFormula.THREE_LEVEL_DOUBLING)),
            Figures.ratio(findings.speedUp(LaneDuel.whole("dik256k1", Strategy.DEFAULT))));
  }

  private static void method(Findings findings, HtmlPage page) {
    Results results = findings.results();
    page.section("Method");
    page.paragraph(
        """
        The run timed %s cases (%s). Unless a table names another, the curve is dik256k1. Times are wall-clock, with nothing
        subtracted. Encryption and decryption on the threads engine take a second or so a call, so
        they have fewer samples, of one call each.
        """
            .formatted(Figures.count(results.all().size()), results.method()));
    if (findings.hasLanes()) {
      page.paragraph(
          """
          JMH timed all but the lanes and their rivals. Each such pair takes turns in one JVM, once
          the lanes are compiled, in slices of %d operations or a few multiplications. Each operation
          takes the result of the one before. A sample is the median slice.
          """
              .formatted(LaneDuel.SLICE));
    }
    page.paragraph(
        """
        Whatever else a machine does only adds time, so each time is the fastest of the case's five
        samples, for every engine alike (with more samples, the one a fifth of the way up). Each ±
        and error bar is the distance to the second fastest, which shows how well that time repeats.
        It is no confidence interval, and takes at least three samples. The CSV file that was written
        with this report holds every sample, with the mean and its 95% interval.
        """);
    page.paragraph(
        """
        Cases that share a JVM do not show how one JVM differs from the next; trefoil bench amdahl
        --full gives each its own. Cores are the processors that Java sees, so two hardware threads
        of one core count as two.
        """);
    page.paragraph(
        """
        The paper's figures are those of its running text, from a Core i7-4770 with Java 8 on
        Windows 7, timed with System.nanoTime. Its formulas lack a term, without which their results
        leave the curve. The formulas here have it.
        """);
  }
}
