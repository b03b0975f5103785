package dev.trefoil.lab.workbench.formulas;

import dev.trefoil.curve.Point;
import dev.trefoil.formula.Projection;
import dev.trefoil.internal.formulas.Formula;
import dev.trefoil.internal.formulas.Schedule;
import dev.trefoil.internal.formulas.Scheduler;
import dev.trefoil.support.Meter;
import dev.trefoil.support.figures.Figures;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;

/**
 * How a formula fared against the affine law. Passing is strong evidence, not a proof. Infinity is
 * never an input, and an addition never gets equal points, since the engines treat those apart.
 *
 * @param counterexample the first failure, from the smallest numbers that show one
 * @param needsZOfOne whether it failed only where a Z was not 1
 */
public record Verdict(
    Purpose claim,
    Formula formula,
    List<Score> scores,
    Optional<Trial> counterexample,
    boolean needsZOfOne) {
  /** The result on one family of curves. */
  public record Score(String ground, int trials, int failures) {
    @Override
    public String toString() {
      return String.format(Locale.ROOT, "%s: %,d of %,d right", ground, trials - failures, trials);
    }
  }

  /** Tries every case with each Z = 1 and, unless the claim is affine, again with random ones. */
  public static Verdict check(Purpose claim, Formula formula, Meter progress) {
    Schedule schedule = Scheduler.pack(formula, Scheduler.MAX_MULTIPLIERS);
    List<TrialCurves> grounds = TrialCurves.of(claim);
    int passes = claim.projection() == Projection.AFFINE ? 1 : 2;
    long total = passes * grounds.stream().mapToLong(g -> g.cases().size()).sum();
    Random random = new Random(3);
    int[] failures = new int[grounds.size()];
    Optional<Trial> first = Optional.empty();
    boolean needsZOfOne = false;
    int done = 0;
    for (int pass = 0; pass < passes; pass++) {
      for (int g = 0; g < grounds.size(); g++) {
        for (List<Point> points : grounds.get(g).cases()) {
          progress.report("Checking the formula", done++, total);
          BigInteger p = points.get(0).curve().p();
          List<BigInteger> zs =
              pass == 0
                  ? List.of(BigInteger.ONE, BigInteger.ONE)
                  : List.of(Sample.nonZero(p, random), Sample.nonZero(p, random));
          Sample sample = Sample.of(claim, points, zs);
          Trial trial = sample.tryOut(sample.evaluation(schedule));
          if (!trial.holds() && failures[g]++ == 0 && first.isEmpty()) {
            first = Optional.of(trial);
            needsZOfOne = pass > 0;
          }
        }
      }
    }
    List<Score> scores = new ArrayList<>();
    for (int g = 0; g < grounds.size(); g++) {
      TrialCurves ground = grounds.get(g);
      scores.add(new Score(ground.name(), passes * ground.cases().size(), failures[g]));
    }
    return new Verdict(claim, formula, List.copyOf(scores), first, needsZOfOne);
  }

  public boolean isRight() {
    return counterexample.isEmpty();
  }

  /** Returns the verdict in one sentence. */
  public String headline() {
    if (isRight()) {
      return "Right in all "
          + Figures.count(scores.stream().mapToInt(Score::trials).sum(), "trial");
    }
    return needsZOfOne ? "Wrong, unless every Z is 1" : "Wrong";
  }
}
