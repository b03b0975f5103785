package dev.trefoil.jmh.amdahl;

import static dev.trefoil.jmh.parallel.PointFormula.PAPERS_DOUBLING;

import dev.trefoil.jmh.harness.Figures;
import dev.trefoil.jmh.harness.Machine;
import dev.trefoil.jmh.harness.Results;
import dev.trefoil.jmh.parallel.Grain;
import dev.trefoil.jmh.report.Page;
import dev.trefoil.threads.EngineKind;

/** The report. Each of its figures and verdicts is computed from the results. */
final class Report {
  private Report() {}

  static String html(Findings findings) {
    Machine machine = findings.results().machine();
    Page page = new Page("What parallelism buys", "Measured on " + machine.date() + ": " + machine);
    page.section("Findings");
    page.lead(summary(findings));
    page.paragraph(
        Paper.CITATION
            + """
            , run the products of one point operation on separate threads. Three engines test that
            idea here, on the same formulas and the same BigInteger arithmetic. Sequential uses one
            thread. Threads is the paper's design: a new thread for each field operation, joined
            level by level. Workers is the best case for it: threads that stay alive and spin, with
            the cheap sums left on the calling thread. A speed-up is the sequential time divided by
            the other, so below 1× it is a slow-down.
            """);
    new Claims(findings).write(page);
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
    return """
    The paper reports that threads make a point doubling %s as fast. On this machine's %s, its
    design runs at %s the sequential speed, and with threads that stay alive at %s.
    Giving each thread whole multiplications gives %s.\
    """
        .formatted(
            Figures.ratio(Paper.DOUBLING_SPEED_UP),
            Names.cores(findings.cores()),
            Figures.ratio(findings.speedUp(PAPERS_DOUBLING::on, EngineKind.THREADS).value()),
            Figures.ratio(findings.speedUp(PAPERS_DOUBLING::on, EngineKind.WORKERS).value()),
            Figures.ratio(findings.speedUp(Grain.WHOLE::on, EngineKind.WORKERS).value()));
  }

  private static void method(Results results, Page page) {
    page.section("Method");
    page.paragraph(
        """
        JMH timed %s cases on the curve dik256k1 (%s). Times are wall-clock means, with nothing
        subtracted. Encryption and decryption on the threads engine take a second or so a call, so
        they have fewer samples, of one call each.
        """
            .formatted(Figures.count(results.all().size()), results.method()));
    page.paragraph(
        """
        Each ± and error bar is a 95% confidence interval, given from three samples on. When the
        cases share a JVM, it covers the machine's drift during the run but not the differences
        between one JVM and the next; trefoil bench amdahl --full gives each case its own. Cores are
        the processors that Java sees, so two hardware threads of one core count as two. The CSV
        file that was written with this report holds every sample.
        """);
    page.paragraph(
        """
        The paper's figures are those of its running text, from a Core i7-4770 with Java 8 on
        Windows 7, timed with System.nanoTime. Its formulas lack a term, without which their results
        leave the curve. The formulas here have it.
        """);
  }
}
