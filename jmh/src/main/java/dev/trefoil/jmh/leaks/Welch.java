package dev.trefoil.jmh.leaks;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.apache.commons.math3.stat.inference.TTest;

/**
 * Welch's t-test on the times of calls with a fixed secret and with random ones.
 *
 * <p>Interrupts and collections give times a long tail that hides small differences, so the test is
 * also made on only the fastest calls of each round. Times count from their round's median, which
 * takes out a drift in the machine's speed. Neither step looks at a call's class.
 */
final class Welch {
  /** Chance alone exceeds this |t| about once in 150,000 tests. */
  static final double THRESHOLD = 4.5;

  /** With fewer calls in a class, t is too far from normal for that threshold. */
  private static final int MIN_CALLS = 100;

  private final List<Crop> crops =
      DoubleStream.of(1, 0.99, 0.9, 0.75, 0.5, 0.25).mapToObj(Crop::new).toList();
  private final SummaryStatistics medians = new SummaryStatistics();
  private long calls;

  /** The calls within the fastest share of their round. */
  private record Crop(double share, SummaryStatistics fixed, SummaryStatistics random) {
    Crop(double share) {
      this(share, new SummaryStatistics(), new SummaryStatistics());
    }

    boolean isLargeEnough() {
      return Math.min(fixed.getN(), random.getN()) >= MIN_CALLS;
    }

    double t() {
      // Equal constant times give 0/0.
      return fixed.getMean() == random.getMean() ? 0 : Math.abs(new TTest().t(fixed, random));
    }
  }

  /** Adds a round of calls that were made one after another. */
  void add(boolean[] isFixed, long[] nanos) {
    long[] sorted = nanos.clone();
    Arrays.sort(sorted);
    long median = sorted[sorted.length / 2];
    for (Crop crop : crops) {
      long limit = sorted[(int) Math.ceil(crop.share * sorted.length) - 1];
      for (int i = 0; i < nanos.length; i++) {
        if (nanos[i] <= limit) {
          (isFixed[i] ? crop.fixed : crop.random).addValue((double) (nanos[i] - median));
        }
      }
    }
    medians.addValue((double) median);
    calls += nanos.length;
  }

  long calls() {
    return calls;
  }

  /** Tells whether there are enough calls for any verdict. */
  boolean isLargeEnough() {
    return crops.get(0).isLargeEnough();
  }

  /** Returns the time of a typical call. */
  double nanos() {
    return medians.getMean();
  }

  /** Returns the largest |t| of all crops. */
  double t() {
    return crops.stream().filter(Crop::isLargeEnough).mapToDouble(Crop::t).max().orElse(Double.NaN);
  }

  boolean leaks() {
    return t() >= THRESHOLD;
  }
}
