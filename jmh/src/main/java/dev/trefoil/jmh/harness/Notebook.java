package dev.trefoil.jmh.harness;

import dev.trefoil.support.Meter;
import dev.trefoil.support.figures.Exhibit;
import dev.trefoil.support.figures.Table;
import java.io.PrintWriter;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What a study measures with and writes to. Its text goes to the terminal and to an HTML page. */
public final class Notebook {

  private static final int COLD_CASES = 6;
  private static final int COLD_ITERATIONS = 20;

  private final Set<String> warmed = new HashSet<>();
  private final PrintWriter out;
  private final Meter progress;
  private final Timing timing;
  private final boolean full;
  private final Results results;
  private final HtmlPage page;

  /** Starts the text with the machine and the timing. */
  public Notebook(PrintWriter out, PrintWriter err, Timing timing, boolean full) {
    this.out = out;
    progress = ProgressLog.meter(err);
    this.timing = timing;
    this.full = full;
    Machine machine = Machine.current();
    results = new Results(machine, timing.toString());
    String method = "Measured on %s: %s. JMH: %s.".formatted(machine.date(), machine, timing);
    page = new HtmlPage("Four papers, rerun", method);
    out.println(method);
  }

  /** Tells whether {@code --full} asks for the long experiments too. */
  public boolean isFull() {
    return full;
  }

  /** Tells whether the timing is too short to measure anything, so that long work is pointless. */
  public boolean isDryRun() {
    return timing.warmUps() == 0 && timing.iterations() == 1;
  }

  /** Times the cases with JMH, and returns all the results so far. */
  public Results measure(List<Case> cases) {
    Jmh jmh = new Jmh();
    if (timing.forks() == 0 && timing.warmUps() > 0) {
      // A shared JVM has compiled nothing of a benchmark yet when it meets its first cases.
      Timing warm = new Timing(0, 0, COLD_ITERATIONS, timing.millis());
      cases.stream()
          .filter(each -> !warmed.contains(each.benchmark()))
          .limit(COLD_CASES)
          .forEach(each -> jmh.measure(each, warm));
      cases.forEach(each -> warmed.add(each.benchmark()));
    }
    for (int i = 0; i < cases.size(); i++) {
      progress().report("timing " + cases.get(i), i, cases.size());
      results.add(cases.get(i), jmh.measure(cases.get(i), timing));
    }
    return results;
  }

  /** Returns a listener for long work, which prints a line every few seconds. */
  public Meter progress() {
    return progress;
  }

  /** Starts a study. */
  public void section(String title) {
    page.section(title);
    out.printf("%n## %s%n", title);
  }

  /** Adds a paragraph. */
  public void paragraph(String text) {
    page.paragraph(text);
    out.printf("%n%s%n", text.strip());
  }

  /** Adds a table under a heading. */
  public void table(String heading, Table table) {
    page.heading(heading);
    page.table(table);
    out.printf("%n### %s%n%n%s", heading, table);
    out.flush();
  }

  /** Adds figures, which only the page can show. */
  public void figures(List<Exhibit> exhibits) {
    exhibits.forEach(page::figure);
  }

  /** Returns all that was written, as HTML. */
  public String html() {
    return page.toString();
  }

  /** Returns what JMH has measured so far. */
  public Results results() {
    return results;
  }
}
