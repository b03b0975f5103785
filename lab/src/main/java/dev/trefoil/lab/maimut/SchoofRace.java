package dev.trefoil.lab.maimut;

import dev.trefoil.lab.counting.Equation;
import dev.trefoil.lab.counting.Schoof;
import dev.trefoil.lab.counting.Seed;
import dev.trefoil.support.Bounds;
import dev.trefoil.support.Meter;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Table;
import java.math.BigInteger;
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

  /** Returns the mean times. The three ways take turns on each curve, after a round to warm up. */
  public Table table(DepthSweep sweep) {
    List<Narrowing> rules = List.of(sweep.network(), sweep.constant());
    String[] headings = {"Bits", "Guess", "Primes", "Guess held", "Time (s)", "The paper's (s)"};
    race(PAPER.get(1), rules, new Table(2, headings));
    Table table = new Table(2, headings);
    PAPER.forEach(size -> race(size, rules, table));
    return table;
  }

  private void race(Published size, List<Narrowing> rules, Table table) {
    double[] seconds = new double[NAMES.size()];
    double[] primes = new double[NAMES.size()];
    int[] held = new int[NAMES.size()];
    for (int i = 0; i < curves; i++) {
      progress.report("Timing Schoof at " + size.bits + " bits", i, curves);
      Equation curve = seed.curve(size.bits, i);
      Schoof schoof = new Schoof(curve, 1, Meter.NONE);
      BigInteger order = BigInteger.ZERO;
      for (int way = 0; way < NAMES.size(); way++) {
        long start = System.nanoTime();
        Schoof.Guess guess = way == 0 ? null : rules.get(way - 1).guess(curve);
        Schoof.Count count = guess == null ? schoof.count() : schoof.count(guess);
        seconds[way] += (System.nanoTime() - start) / 1e9;
        primes[way] += count.primes().size();
        if (guess != null && !count.order().equals(order)) {
          throw new IllegalStateException("A guess changed the order of " + curve);
        }
        order = count.order();
        held[way] += guess != null && guess.holds(order) ? 1 : 0;
      }
    }
    List<String> published = List.of(size.original, size.enhanced, "");
    for (int way = 0; way < NAMES.size(); way++) {
      table.row(
          size.bits,
          NAMES.get(way),
          Figures.fixed(1, primes[way] / curves),
          way == 0 ? "" : held[way] + " of " + curves,
          Figures.fixed(3, seconds[way] / curves),
          published.get(way));
    }
  }
}
