package dev.trefoil.lab.maimut;

import dev.trefoil.lab.counting.Equation;
import dev.trefoil.lab.counting.Schoof;
import dev.trefoil.lab.counting.Seed;
import dev.trefoil.support.Bounds;
import dev.trefoil.support.Meter;
import dev.trefoil.support.figures.Axis;
import dev.trefoil.support.figures.Chart;
import dev.trefoil.support.figures.Claim;
import dev.trefoil.support.figures.Estimate;
import dev.trefoil.support.figures.Exhibit;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Series;
import dev.trefoil.support.figures.Table;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** The paper's Table 2: Schoof's time with and without a guess, on one thread. */
public final class SchoofRace {
  /** How many curves of each size are timed by default. */
  public static final int CURVES = 5;

  private record Published(int bits, String original, String enhanced) {}

  private static final List<Published> PAPER =
      List.of(
          new Published(32, "33.42", "14.97"),
          new Published(48, "448", "205"),
          new Published(64, "3635", "1926"));
  private static final List<String> NAMES = List.of("none", "network", "always p + 1");

  private final Seed seed;
  private final int curves;
  private final Meter progress;

  /** Prepares to count this many fresh curves at each size. */
  public SchoofRace(Seed seed, int curves, Meter progress) {
    this.seed = seed.branch("race");
    this.curves = Bounds.within("the number of timed curves", curves, 1, 100);
    this.progress = progress;
  }

  /** Counts the curves. The three ways take turns on each, after a round to warm up. */
  public Laps run(DepthSweep sweep) {
    List<Narrowing> rules = List.of(sweep.network(), sweep.constant());
    race(PAPER.get(1).bits, rules);
    return new Laps(PAPER.stream().flatMap(size -> race(size.bits, rules).stream()).toList());
  }

  private List<Count> race(int bits, List<Narrowing> rules) {
    List<Count> counts = new ArrayList<>();
    for (int i = 0; i < curves; i++) {
      progress.report("Timing Schoof at " + bits + " bits", i, curves);
      Equation curve = seed.curve(bits, i);
      Schoof schoof = new Schoof(curve, 1, Meter.NONE);
      BigInteger order = BigInteger.ZERO;
      for (int way = 0; way < NAMES.size(); way++) {
        long start = System.nanoTime();
        Schoof.Guess guess = way == 0 ? null : rules.get(way - 1).guess(curve);
        Schoof.Count count = guess == null ? schoof.count() : schoof.count(guess);
        double nanos = (double) (System.nanoTime() - start);
        if (guess != null && !count.order().equals(order)) {
          throw new IllegalStateException("A guess changed the order of " + curve);
        }
        order = count.order();
        counts.add(
            new Count(
                bits,
                NAMES.get(way),
                nanos,
                count.primes().size(),
                guess != null && guess.holds(order)));
      }
    }
    return counts;
  }

  private record Count(int bits, String way, double nanos, int primes, boolean held) {}

  /** Every count of one race. */
  public static final class Laps {
    private final List<Count> counts;

    private Laps(List<Count> counts) {
      this.counts = counts;
    }

    private List<Count> of(String way, Published size) {
      return counts.stream()
          .filter(count -> count.bits == size.bits && count.way.equals(way))
          .toList();
    }

    private Estimate time(String way, Published size) {
      return Estimate.mean(of(way, size).stream().map(Count::nanos).toList());
    }

    /** Returns the mean times. */
    public Table table() {
      Table table =
          new Table(2, "Bits", "Guess", "Primes", "Guess held", "Time (s)", "The paper's (s)");
      for (Published size : PAPER) {
        List<String> published = List.of(size.original, size.enhanced, "");
        for (int way = 0; way < NAMES.size(); way++) {
          List<Count> each = of(NAMES.get(way), size);
          table.row(
              size.bits,
              NAMES.get(way),
              Figures.fixed(1, each.stream().mapToInt(Count::primes).average().orElse(0)),
              way == 0 ? "" : each.stream().filter(Count::held).count() + " of " + each.size(),
              Figures.fixed(3, time(NAMES.get(way), size).value() / 1e9),
              published.get(way));
        }
      }
      return table;
    }

    /** Returns the mean times as a chart. */
    public Exhibit exhibit() {
      return Exhibit.of(
          "Table 2: Schoof's algorithm, by its guess",
          Chart.bars(
              PAPER.stream().map(size -> size.bits + " bits").toList(),
              Axis.time("time on one thread", true),
              Series.eachOf(NAMES, PAPER, this::time)));
    }

    /**
     * Judges the network by its gain on each curve, against the least gain in the paper's table.
     */
    public Claim claim() {
      List<Double> gains = new ArrayList<>();
      for (int i = 0; i < counts.size(); i += NAMES.size()) {
        gains.add(counts.get(i).nanos / counts.get(i + 1).nanos);
      }
      double claimed =
          PAPER.stream()
              .mapToDouble(
                  size -> Double.parseDouble(size.original) / Double.parseDouble(size.enhanced))
              .min()
              .orElseThrow();
      return Claim.ratio(
          "A network about doubles the speed of Schoof's algorithm",
          claimed,
          Estimate.mean(gains),
          claimed);
    }
  }
}
