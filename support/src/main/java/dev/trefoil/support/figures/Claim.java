package dev.trefoil.support.figures;

import java.util.List;

/**
 * What a paper claims, beside what was found.
 *
 * @param verdict one of the {@link Verdicts}
 */
public record Claim(String text, String verdict, String paper, String found) {
  /** Judges the claim that a ratio exceeds a bar. The paper's own ratio may be NaN. */
  public static Claim ratio(String text, double paper, Estimate found, double bar) {
    return new Claim(text, Verdicts.above(found, bar), Figures.ratio(paper), Figures.ratio(found));
  }

  /** Returns a row for each. */
  public static Table table(List<Claim> claims) {
    Table table = new Table(2, "Claim", "Verdict", "Paper", "Found");
    claims.forEach(claim -> table.row(claim.text, claim.verdict, claim.paper, claim.found));
    return table;
  }
}
