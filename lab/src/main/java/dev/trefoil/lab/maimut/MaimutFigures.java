package dev.trefoil.lab.maimut;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.lab.counting.Seed;
import dev.trefoil.support.Meter;
import dev.trefoil.support.Stopwatch;
import dev.trefoil.support.figures.Axis;
import dev.trefoil.support.figures.Chart;
import dev.trefoil.support.figures.Claim;
import dev.trefoil.support.figures.Estimate;
import dev.trefoil.support.figures.Exhibit;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Ink;
import dev.trefoil.support.figures.Rerun;
import dev.trefoil.support.figures.Series;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Maimuţ and Matei's figures and tables as charts, and their claims. */
public final class MaimutFigures {
  /** The paper's Table 3, in nanoseconds for signing and verifying. */
  private static final List<Double> ENHANCED = List.of(4e6, 7.5e6);

  private static final List<Double> PLAIN = List.of(4.6e6, 9e6);
  private static final List<ReductionTask> ECDSA =
      List.of(ReductionTask.SIGN, ReductionTask.VERIFY);
  private static final int CURVES_A_ROUND = 1000;

  private MaimutFigures() {}

  /** Trains on fewer curves than the paper, and times its reductions at 256 bits. */
  public static Rerun quick(int rounds, Meter progress) {
    int curves = rounds * CURVES_A_ROUND;
    DepthSweep sweep =
        new DepthSweep(
            Seed.DEFAULT,
            TrainingData.PAPER_BITS,
            curves,
            DepthSweep.PAPER_DEPTHS,
            DepthSweep.EPOCHS,
            progress);
    SchoofRace.Laps laps = new SchoofRace(Seed.DEFAULT, (rounds + 1) / 2, progress).run(sweep);
    EllipticCurve curve = BarrettCurves.byComplexMultiplication(Seed.DEFAULT, 256, progress);
    Map<List<?>, Estimate> measured = new HashMap<>();
    for (List<ReductionTask> tasks : List.of(List.of(ReductionTask.MOD_P), ECDSA)) {
      Map<List<?>, Supplier<?>> work = new LinkedHashMap<>();
      for (Reduction reduction : Reduction.values()) {
        tasks.forEach(task -> work.put(List.of(reduction, task), task.prepare(reduction, curve)));
      }
      measured.putAll(Stopwatch.compare(work, rounds, "Timing the reductions", progress));
    }
    BiFunction<Reduction, ReductionTask, Estimate> times =
        (reduction, task) -> Objects.requireNonNull(measured.get(List.of(reduction, task)));
    return new Rerun(
        Stream.concat(sweep.exhibits().stream(), Stream.of(laps.exhibit(), ecdsa(256, times)))
            .toList(),
        Stream.concat(Stream.of(laps.claim()), claims(times).stream()).toList(),
        "The networks get %s curves, where the paper has 60,000; a tenth are held out. Their error bars, and Schoof's, are two standard errors. Other times are rough, at 256 bits."
            .formatted(Figures.count(curves)));
  }

  /** Returns Table 3. */
  public static Exhibit ecdsa(int bits, BiFunction<Reduction, ReductionTask, Estimate> times) {
    List<Series> series = new ArrayList<>(Series.eachOf(List.of(Reduction.values()), ECDSA, times));
    series.add(Series.computed("the paper's enhanced", Ink.series(0), ENHANCED));
    series.add(Series.computed("the paper's plain", Ink.series(3), PLAIN));
    return Exhibit.of(
        "Table 3: ECDSA with each reduction, at " + bits + " bits",
        Chart.bars(ECDSA.stream().map(String::valueOf).toList(), Axis.time("time", false), series));
  }

  /** Judges the claims for the special modulus. */
  public static List<Claim> claims(BiFunction<Reduction, ReductionTask, Estimate> times) {
    BiFunction<Reduction, ReductionTask, Estimate> gain =
        (rival, task) ->
            times.apply(rival, task).over(times.apply(Reduction.SPECIAL_BARRETT, task));
    List<Claim> claims = new ArrayList<>();
    claims.add(
        Claim.ratio(
            "A special modulus doubles the speed of Barrett's reduction",
            2,
            gain.apply(Reduction.BARRETT, ReductionTask.MOD_P),
            2));
    for (int i = 0; i < ECDSA.size(); i++) {
      double claimed = PLAIN.get(i) / ENHANCED.get(i);
      String text =
          "With it, ECDSA's " + ECDSA.get(i) + " gains as much over BigInteger.mod as in Table 3";
      claims.add(
          Claim.ratio(text, claimed, gain.apply(Reduction.BIG_INTEGER, ECDSA.get(i)), claimed));
    }
    return claims;
  }
}
