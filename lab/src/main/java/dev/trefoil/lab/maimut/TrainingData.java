package dev.trefoil.lab.maimut;

import dev.trefoil.lab.counting.BabyGiant;
import dev.trefoil.lab.counting.Equation;
import dev.trefoil.lab.counting.Seed;
import dev.trefoil.support.Bounds;
import dev.trefoil.support.Meter;
import dev.trefoil.support.Parallel;
import java.util.List;

/**
 * Random curves with their orders, in three parts that share none.
 *
 * @param training eight tenths, which set the weights
 * @param validation one tenth, which sets ε
 * @param test one tenth, on which results are reported
 */
public record TrainingData(
    List<CountedCurve> training, List<CountedCurve> validation, List<CountedCurve> test) {
  /** The size of the paper's training curves. */
  public static final int PAPER_BITS = 32;

  /** The number of the paper's curves. */
  public static final int PAPER_COUNT = 60_000;

  /** Draws curves from a seed, and counts them by baby steps and giant steps on all cores. */
  public static TrainingData count(Seed seed, int bits, int curves, Meter progress) {
    Bounds.within("the size in bits", bits, 24, 48);
    Bounds.within("the number of curves", curves, 100, 200_000);
    List<CountedCurve> all =
        Parallel.map(
            Parallel.cores(),
            curves,
            i -> {
              progress.report("Counting curves", i, curves);
              Equation curve = seed.curve(bits, i);
              return new CountedCurve(curve, BabyGiant.order(curve, Meter.NONE));
            });
    int tenth = curves / 10;
    return new TrainingData(
        all.subList(2 * tenth, curves), all.subList(tenth, 2 * tenth), all.subList(0, tenth));
  }
}
