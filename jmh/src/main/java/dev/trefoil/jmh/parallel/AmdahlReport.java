package dev.trefoil.jmh.parallel;

import static dev.trefoil.jmh.parallel.PointFormula.PAPERS_DOUBLING;

import dev.trefoil.jmh.harness.HtmlPage;
import dev.trefoil.jmh.harness.Machine;
import dev.trefoil.jmh.harness.Results;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Table;
import dev.trefoil.threads.EngineKind;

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
        test that idea here, on the same formulas and the same BigInteger arithmetic. A speed-up is
        the sequential time divided by another engine's, so below 1× it is a slow-down.
        """
            .formatted(PublishedFigures.TITLE));
    page.table(
        new Table(2, "Engine", "How it runs a level of a formula")
            .row("sequential", "One field operation after another, on one thread.")
            .row("threads", "The paper's design: it starts a thread for each, and joins them all.")
            .row("workers", "Its best case: threads that stay alive and spin share the products."));
    new PaperClaims(findings).write(page);
    new BoundsSection(findings).write(page);
    new OperationsSection(findings).write(page);
    new ProtocolsSection(findings).write(page);
    new ModelSection(findings).write(page);
    new BreakEvenSection(findings).write(page);
    new GrainsSection(findings).write(page);
    method(findings.results(), page);
    return page.toString();
  }

  static String summary(Findings findings) {
    return String.join(
        "\n",
        "Alkhatib and Aldalbahy report that threads make a point doubling %s as fast."
            .formatted(Figures.ratio(PublishedFigures.DOUBLING_SPEED_UP)),
        "On this machine's %s, their design is %s than one thread."
            .formatted(
                Figures.count(findings.cores(), "core"),
                compared(findings.speedUp(PAPERS_DOUBLING::on, EngineKind.THREADS).value())),
        "With threads that stay alive, the speed-up is %s."
            .formatted(Figures.ratio(findings.speedUp(PAPERS_DOUBLING::on, EngineKind.WORKERS))),
        "With whole multiplications for each thread, it is %s."
            .formatted(Figures.ratio(findings.speedUp(Grain.WHOLE::on, EngineKind.WORKERS))));
  }

  private static String compared(double speedUp) {
    return Figures.number(Math.max(speedUp, 1 / speedUp))
        + (speedUp < 1 ? " times slower" : " times faster");
  }

  private static void method(Results results, HtmlPage page) {
    page.section("Method");
    page.paragraph(
        """
        JMH timed %s cases on the curve dik256k1 (%s). Times are wall-clock, with nothing
        subtracted. Encryption and decryption on the threads engine take a second or so a call, so
        they have fewer samples, of one call each.
        """
            .formatted(Figures.count(results.all().size()), results.method()));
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
