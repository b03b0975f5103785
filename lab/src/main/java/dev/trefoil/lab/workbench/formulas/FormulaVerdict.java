package dev.trefoil.lab.workbench.formulas;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.formula.Projection;
import dev.trefoil.internal.formulas.Formula;
import dev.trefoil.internal.formulas.Schedule;
import dev.trefoil.internal.formulas.Scheduler;
import dev.trefoil.support.Meter;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Sheet;
import dev.trefoil.support.figures.Table;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/**
 * How a formula fared against the affine law. Passing is strong evidence, not a proof. Infinity is
 * never an input, and an addition never gets equal points, since the engines treat those apart.
 *
 * @param counterexample the first failure, on the chosen curve or else on the smallest
 * @param needsZOfOne whether it failed only where a Z was not 1
 */
public record FormulaVerdict(
    Purpose purpose,
    Formula formula,
    List<Score> scores,
    Optional<Trial> counterexample,
    boolean needsZOfOne) {
  /** The result on one family of curves. */
  public record Score(String family, int trials, int failures) {
    @Override
    public String toString() {
      return String.format(Locale.ROOT, "%s: %,d of %,d right", family, trials - failures, trials);
    }
  }

  /**
   * Reads a formula's text, and checks it: on a curve of the purpose's form, and on the usual ones.
   */
  public static FormulaVerdict check(
      Purpose purpose, String text, EllipticCurve curve, Meter progress) {
    return check(purpose, purpose.parse(text), TrialCurves.startingWith(curve, purpose), progress);
  }

  /** Tries every case with each Z = 1 and, unless the purpose is affine, again with random ones. */
  static FormulaVerdict check(
      Purpose purpose, Formula formula, List<TrialCurves> families, Meter progress) {
    Schedule schedule = Scheduler.pack(formula, Scheduler.MAX_MULTIPLIERS);

    int passes = purpose.projection() == Projection.AFFINE ? 1 : 2;
    long total = passes * families.stream().mapToLong(g -> g.cases().size()).sum();
    Random random = new Random(3);
    int[] failures = new int[families.size()];
    Optional<Trial> first = Optional.empty();
    boolean needsZOfOne = false;
    int done = 0;
    for (int pass = 0; pass < passes; pass++) {
      for (int g = 0; g < families.size(); g++) {
        for (List<Point> points : families.get(g).cases()) {
          progress.report("Checking the formula", done++, total);
          BigInteger p = points.get(0).curve().p();
          List<BigInteger> zs =
              pass == 0
                  ? List.of(BigInteger.ONE, BigInteger.ONE)
                  : List.of(PointSample.nonZero(p, random), PointSample.nonZero(p, random));
          PointSample sample = PointSample.of(purpose, points, zs);
          Trial trial = sample.tryOut(sample.evaluation(schedule));
          if (!trial.holds() && failures[g]++ == 0 && first.isEmpty()) {
            first = Optional.of(trial);
            needsZOfOne = pass > 0;
          }
        }
      }
    }
    List<Score> scores = new ArrayList<>();
    for (int g = 0; g < families.size(); g++) {
      TrialCurves family = families.get(g);
      scores.add(new Score(family.name(), passes * family.cases().size(), failures[g]));
    }
    return new FormulaVerdict(purpose, formula, List.copyOf(scores), first, needsZOfOne);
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

  /** Returns the formula packed for four multipliers, for drawing and timing. */
  public FormulaDesign design() {
    return FormulaDesign.own(purpose, formula);
  }

  /** Counts the formula's operations, such as "14 products, 7 sums". */
  public String cost() {
    return FormulaDesign.cost(formula);
  }

  /** Returns the counterexample's values by their labels, or none if the formula is right. */
  public Map<String, String> counterexampleFacts() {
    return counterexample.map(trial -> trial.facts(formula)).orElse(Map.of());
  }

  /** Returns the formula as it was written, with all that was found. */
  public Sheet sheet(String text, List<FormulaTiming> speeds) {
    Table table =
        new Table(2, "Item", "Value").row("Formula", text.strip()).row("Verdict", headline());
    scores.forEach(score -> table.row("Trials", score));
    counterexampleFacts().forEach(table::row);
    if (isRight()) {
      table.row("Cost", cost());
      List<String> packings = design().packings();
      for (int i = 0; i < packings.size(); i++) {
        table.row(Figures.count(i + 1L, "multiplier"), packings.get(i));
      }
    }
    speeds.forEach(speed -> table.row("Time, " + speed.engine(), speed));
    return Sheet.of(purpose.toString(), table);
  }
}
