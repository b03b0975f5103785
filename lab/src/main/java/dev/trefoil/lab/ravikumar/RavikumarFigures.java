package dev.trefoil.lab.ravikumar;

import dev.trefoil.formula.Projection;
import dev.trefoil.lab.arithmetic.PointList;
import dev.trefoil.lab.workbench.FieldPlot;
import dev.trefoil.support.Meter;
import dev.trefoil.support.figures.Axis;
import dev.trefoil.support.figures.Chart;
import dev.trefoil.support.figures.Claim;
import dev.trefoil.support.figures.Estimate;
import dev.trefoil.support.figures.Exhibit;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Ink;
import dev.trefoil.support.figures.Rerun;
import dev.trefoil.support.figures.Series;
import dev.trefoil.support.figures.Verdicts;
import java.util.ArrayList;
import java.util.List;

/** Ravikumar and Udhayakumar's Figures 2 and 4 to 6, and their claims. Nothing here is timed. */
public final class RavikumarFigures {
  /** The paper's Table 2. */
  private static final List<String> SECURITY = List.of("56", "80", "112", "128", "192", "256");

  private static final List<Double> CURVE_BITS = List.of(112.0, 160.0, 224.0, 256.0, 384.0, 512.0);
  private static final List<Double> RSA_BITS =
      List.of(512.0, 1024.0, 2048.0, 3072.0, 7680.0, 15360.0);

  private record Cost(WordCounts counts, long affine, long projective) {
    double gain() {
      return (double) affine / projective;
    }
  }

  private RavikumarFigures() {}

  /** Counts the word operations of kG on B-163, on each machine. */
  public static Rerun quick(Meter progress) {
    List<WordCounts> all = WordCounts.all(BinaryCurve.named("B-163"));
    List<Cost> costs = new ArrayList<>();
    for (WordCounts counts : all) {
      progress.report("Counting word operations", costs.size(), all.size());
      costs.add(
          new Cost(
              counts,
              counts.multiplication(Projection.AFFINE),
              counts.multiplication(Projection.LOPEZ_DAHAB)));
    }
    FieldPlot plot = FieldPlot.of(TableOne.CURVE);
    return new Rerun(
        List.of(
            Exhibit.of(
                "Figure 2: affine and projective coordinates, by word size", coordinates(costs)),
            new Exhibit(
                "Figure 4: the points of y² = x³ + x + 1 mod 23",
                plot::drawPoints,
                220,
                TableOne.of(TableOne.CURVE, progress)),
            Exhibit.of(
                "Figure 5: key sizes of equal security, as printed in Table 2",
                Chart.lines(
                    "bits of security",
                    SECURITY,
                    Axis.count("bits of key", false),
                    sizes(CURVE_BITS, RSA_BITS))),
            Exhibit.of(
                "Figure 6: key sizes, as printed in Table 4",
                Chart.bars(
                    List.of("RSA-1024", "RSA-2048", "RSA-4096"),
                    Axis.count("bits of key", false),
                    sizes(List.of(160.0, 282.0, 409.0), List.of(1024.0, 2048.0, 4096.0))))),
        claims(costs),
        "These are counts of word operations on B-163, not cycles. The paper does not say what its"
            + " new instructions are; ours is the carry-less multiply. Its Tables 2 and 4 disagree"
            + " about RSA-2048, with 224 and 282 bits.");
  }

  private static List<Series> sizes(List<Double> curves, List<Double> rsa) {
    return List.of(
        Series.computed("elliptic curve", Ink.BLUE, curves),
        Series.computed("RSA", Ink.AMBER, rsa));
  }

  private static Chart coordinates(List<Cost> costs) {
    return Chart.bars(
        costs.stream().map(cost -> cost.counts.toString()).toList(),
        Axis.count("word operations for kG", false),
        List.of(
            Series.measured(
                "affine", Ink.BLUE, costs, cost -> Estimate.exact((double) cost.affine)),
            Series.measured(
                "López–Dahab",
                Ink.AMBER,
                costs,
                cost -> Estimate.exact((double) cost.projective))));
  }

  /** The first machines have 8 bits without and with the new instruction, and then 16 bits. */
  private static List<Claim> claims(List<Cost> costs) {
    WordCounts plain = costs.get(0).counts;
    WordCounts extended = costs.get(1).counts;
    return List.of(
        Claim.ratio(
            "At 8 bits, new instructions make a product 9.6 times as fast",
            9.6,
            Estimate.exact((double) plain.product() / extended.product()),
            9.6),
        Claim.ratio(
            "With them, projective coordinates are over twice as fast as affine",
            Double.NaN,
            Estimate.exact(costs.get(1).gain()),
            2),
        Claim.ratio("The same, at 16 bits", Double.NaN, Estimate.exact(costs.get(3).gain()), 2),
        new Claim(
            "Table 1 lists its curve's finite points",
            TableOne.isRight() ? Verdicts.HOLDS : Verdicts.FAILS,
            Figures.NONE,
            Figures.count(PointList.finite(TableOne.CURVE).count(), "point")));
  }
}
