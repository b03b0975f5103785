package dev.trefoil.messaging.study;

import dev.trefoil.messaging.records.Refusal;
import dev.trefoil.support.Failures;
import dev.trefoil.support.Progress;
import dev.trefoil.support.figures.Axis;
import dev.trefoil.support.figures.Chart;
import dev.trefoil.support.figures.Estimate;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Ink;
import dev.trefoil.support.figures.Series;
import dev.trefoil.support.figures.Sheet;
import dev.trefoil.support.figures.Table;
import dev.trefoil.threads.EngineKind;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The paper's headline case, run once on each engine that follows its schedules.
 *
 * @param results in the order of {@link #ENGINES}; only the lanes engine's may be missing
 * @param withoutLanes why that one is missing, and what to do about it
 */
public record PaperComparison(
    List<StudyResult> results, Optional<String> withoutLanes, ThreadPrices prices) {
  /** The engines, with the reference first. */
  public static final List<EngineKind> ENGINES =
      List.of(EngineKind.SEQUENTIAL, EngineKind.THREADS, EngineKind.WORKERS, EngineKind.LANES);

  /** A short text that fits one point. */
  public static final String SAMPLE_TEXT = "Hello, 3DIK!";

  /** What was timed, and how. */
  public static final String CONDITIONS =
      "The 4-PM case of the paper's Figure 5: 256 bits, homogeneous, NAF. One run of each.";

  private static final Duration REHEARSAL = Duration.ofMillis(700);

  private static final String PAPER_CLAIM =
      "The paper's Table 10 and Figure 5 give 7.9 ms to encrypt in this case, on its 4-PM design."
          + " Its best sequential time, 13.0 ms, is in López–Dahab coordinates. Its published"
          + " application subtracts 0.19 ms for each thread, which the paper does not mention."
          + " Nothing is subtracted here.";

  private static final String LIMBS =
      "Most of the lanes' gain is that of limbs over BigInteger. trefoil bench amdahl times them"
          + " beside one multiplier on limbs, which is the fair test.";

  /** Sends the text in study mode. */
  public interface Exchange {
    StudyResult on(StudyOptions options) throws IOException;
  }

  /**
   * One line of the table.
   *
   * @param side "client", "server", or "both" for the total
   * @param times one for each of the {@link #engines}
   */
  public record Row(String title, String side, List<Duration> times) {}

  /** Copies the results. */
  public PaperComparison {
    results = List.copyOf(results);
  }

  /**
   * Runs the case. The lanes engine warms up on both sides, so the two quick {@code BigInteger}
   * engines get a rehearsal here. On the server, the threads engine's long run comes before them.
   */
  public static PaperComparison run(Exchange exchange, StudyListener listener) throws IOException {
    StudyOptions paper = StudyOptions.paper();
    StudyResult threads = exchange.on(paper);
    List<StudyResult> results = new ArrayList<>();
    for (EngineKind quick : List.of(EngineKind.SEQUENTIAL, EngineKind.WORKERS)) {
      listener.progress(paper.on(quick), Progress.endless("Warming up the " + quick + " engine"));
      try (TimedEngine engine = new TimedEngine(paper.on(quick))) {
        engine.rehearse(REHEARSAL);
      }
      results.add(exchange.on(paper.on(quick)));
    }
    results.add(ENGINES.indexOf(EngineKind.THREADS), threads);
    listener.progress(paper, Progress.endless("Timing a thread and a product"));
    ThreadPrices prices = ThreadPrices.measure();
    Optional<String> withoutLanes = paper.on(EngineKind.LANES).obstacle();
    if (withoutLanes.isEmpty()) {
      try {
        results.add(exchange.on(paper.on(EngineKind.LANES)));
      } catch (Refusal | IllegalArgumentException e) {
        withoutLanes = Optional.of("Lanes did not run: " + Failures.explain(e));
      }
    }
    return new PaperComparison(results, withoutLanes, prices);
  }

  /** Returns the engines that ran. */
  public List<EngineKind> engines() {
    return ENGINES.subList(0, results.size());
  }

  /** Returns the sequential engine's total time over that of an engine that ran. */
  public double speedUp(EngineKind engine) {
    return nanos(EngineKind.SEQUENTIAL) / nanos(engine);
  }

  private double nanos(EngineKind engine) {
    return (double) Math.max(1, results.get(ENGINES.indexOf(engine)).total().toNanos());
  }

  /** Returns a row for each timed stage, and then the total. */
  public List<Row> rows() {
    List<Row> rows = new ArrayList<>();
    for (StudyStage stage : StudyStage.TIMED) {
      rows.add(
          new Row(
              stage.title(), stage.side(), results.stream().map(run -> run.time(stage)).toList()));
    }
    rows.add(new Row("Total", "both", results.stream().map(StudyResult::total).toList()));
    return rows;
  }

  /** Returns the outcome in one sentence. */
  public String conclusion() {
    List<String> parts =
        engines().stream()
            .skip(1)
            .map(engine -> engine + " were " + Figures.compared(speedUp(engine)))
            .toList();
    int last = parts.size() - 1;
    return "Against the sequential engine, %s and %s."
        .formatted(String.join(", ", parts.subList(0, last)), parts.get(last));
  }

  /** Returns what a reader needs besides: the cause, and how the paper's own figures differ. */
  public List<String> notes() {
    return Stream.concat(Stream.of(prices.cause()), caveats().stream()).toList();
  }

  /** Returns the notes that follow the cause. */
  public List<String> caveats() {
    return List.of(prices.cheapestReading(), withoutLanes.orElse(LIMBS), PAPER_CLAIM);
  }

  /** Returns a bar for each engine's total. They lie orders of magnitude apart. */
  public Chart chart() {
    return bars(
        "time for one whole exchange",
        engines().stream().map(EngineKind::id).toList(),
        engines().stream().map(this::nanos).toList(),
        Ink.BLUE);
  }

  static Chart bars(String title, List<String> names, List<Double> nanos, Ink ink) {
    List<Estimate> values = nanos.stream().map(each -> new Estimate(each, Double.NaN)).toList();
    return Chart.bars(names, Axis.time(title, true), List.of(Series.measured("", ink, values)));
  }

  /** Returns both charts to take away, with every time as their data. */
  public Sheet sheet() {
    Table data = new Table(3, "engine", "step", "side", "time (ns)");
    for (Row row : rows()) {
      for (int i = 0; i < row.times().size(); i++) {
        data.row(engines().get(i), row.title(), row.side(), row.times().get(i).toNanos());
      }
    }
    data.row("", "Start and join a thread", "client", Math.round(prices.thread()));
    data.row("", "One product", "client", Math.round(prices.product()));
    return new Sheet(
        conclusion(),
        Stream.concat(Stream.of(CONDITIONS), notes().stream()).toList(),
        List.of(chart().draw(Sheet.WIDTH), prices.chart().draw(Sheet.WIDTH)),
        data);
  }
}
