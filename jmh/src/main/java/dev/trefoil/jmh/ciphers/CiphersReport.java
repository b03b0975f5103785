package dev.trefoil.jmh.ciphers;

import static dev.trefoil.jmh.ciphers.CipherChoice.AES_CBC;
import static dev.trefoil.jmh.ciphers.CipherChoice.ELGAMAL_SEQUENTIAL;
import static dev.trefoil.jmh.ciphers.CipherChoice.ELGAMAL_THREADS;

import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.HtmlPage;
import dev.trefoil.jmh.harness.Machine;
import dev.trefoil.jmh.harness.Result;
import dev.trefoil.jmh.harness.Results;
import dev.trefoil.lab.amdahl.PublishedFigures;
import dev.trefoil.support.figures.Axis;
import dev.trefoil.support.figures.Chart;
import dev.trefoil.support.figures.Claim;
import dev.trefoil.support.figures.Estimate;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Ink;
import dev.trefoil.support.figures.Series;
import dev.trefoil.support.figures.Table;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The report of {@code bench ciphers}. It draws what the results hold.
 *
 * @param tables one for each job that was run
 */
record CiphersReport(Results results, Map<CipherJob, Table> tables) {
  String html(String method) {
    Machine machine = results.machine();
    HtmlPage page =
        new HtmlPage(
            "Curves beside other ciphers", "Measured on " + machine.date() + ": " + machine);
    List<CipherChoice> ciphers = timedOn(CipherJob.SHORT);
    if (!ciphers.isEmpty()) {
      papersFigures(page, ciphers);
    }
    tables.forEach(
        (job, table) -> {
          page.section(job.title);
          if (job == CipherJob.BULK) {
            page.chart(
                "Encrypting 1 MiB",
                bars(
                    timedOn(CipherJob.LONG),
                    CipherJob.LONG,
                    Axis.time("time", true),
                    Result::time));
          } else if (job == CipherJob.SIGNATURES) {
            page.chart(
                "Keys and signatures: Ravikumar and Udhayakumar's Table 3, at today's sizes",
                signatures());
          }
          page.table(table);
          page.note(job.differences);
        });
    page.section("Method");
    page.paragraph(method);
    return page.toString();
  }

  private List<CipherChoice> timedOn(int bytes) {
    return Stream.of(CipherChoice.values())
        .filter(each -> results.find(encryption(each, bytes)).isPresent())
        .toList();
  }

  private static Case encryption(CipherChoice cipher, int bytes) {
    return CipherBenchmark.of("encrypt", cipher, bytes);
  }

  private void papersFigures(HtmlPage page, List<CipherChoice> ciphers) {
    int bytes = CipherJob.SHORT;
    page.section("Alkhatib and Aldalbahy's Figures 6 to 8");
    page.paragraph(
        """
        Each bar is for encrypting 16 bytes. As in the paper, ciphers with a shared key stand beside
        those with a public key, although they do different jobs. The paper's Figure 5 is in the
        report of trefoil bench amdahl.
        """);
    if (ciphers.containsAll(List.of(AES_CBC, ELGAMAL_SEQUENTIAL, ELGAMAL_THREADS))) {
      Estimate threads = results.time(encryption(ELGAMAL_THREADS, bytes));
      page.table(
          Claim.table(
              List.of(
                  Claim.ratio(
                      "Threads speed up encryption, and so narrow the gap to AES",
                      PublishedFigures.SEQUENTIAL_ENCRYPTION / PublishedFigures.THREADED_ENCRYPTION,
                      results.time(encryption(ELGAMAL_SEQUENTIAL, bytes)).over(threads),
                      1),
                  Claim.ratio(
                      "AES stays faster than the curve on threads",
                      Double.NaN,
                      threads.over(results.time(encryption(AES_CBC, bytes))),
                      1))));
    }
    page.chart(
        "Figure 6: time, with shared and with public keys",
        bars(ciphers, bytes, Axis.time("time", true), Result::time));
    int cores = results.machine().cores();
    page.chart(
        "Figure 7: CPU utilisation",
        bars(
            ciphers,
            bytes,
            Axis.percent("share of " + Figures.count(cores, "core") + " in use"),
            result ->
                new Estimate(100 * result.counter(CpuProfiler.BUSY_CORES) / cores, Double.NaN)));
    page.note(
        "A low share is no saving if the call lasts longer. The tables give each call's CPU time.");
    page.chart(
        "Figure 8: memory",
        bars(
            ciphers,
            bytes,
            new Axis("allocated on the heap in a call", "bytes", true, Figures::bytes, Double.NaN),
            result -> new Estimate(result.counter(CipherJob.ALLOCATED), Double.NaN)));
  }

  private Chart bars(
      List<CipherChoice> ciphers, int bytes, Axis axis, Function<Result, Estimate> value) {
    return Chart.bars(
        ciphers.stream().map(each -> each.title).toList(),
        axis,
        List.of(
            Series.measured(
                "", Ink.BLUE, ciphers, each -> value.apply(results.get(encryption(each, bytes))))));
  }

  private Chart signatures() {
    List<SignatureChoice> schemes = List.of(SignatureChoice.values());
    return Chart.rows(
        schemes.stream().map(each -> each.title).toList(),
        Axis.time("time", true),
        Series.eachOf(
            CipherJob.SIGNATURES.operations(),
            schemes,
            (operation, scheme) -> results.time(SignatureBenchmark.of(operation, scheme))));
  }
}
