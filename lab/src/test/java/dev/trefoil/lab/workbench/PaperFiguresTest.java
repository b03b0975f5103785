package dev.trefoil.lab.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.lab.alkhatib.AlkhatibFigures;
import dev.trefoil.lab.kultinov.IntegerKind;
import dev.trefoil.lab.kultinov.KultinovFigures;
import dev.trefoil.lab.maimut.MaimutFigures;
import dev.trefoil.lab.maimut.Reduction;
import dev.trefoil.lab.padma.Experiment;
import dev.trefoil.lab.padma.PadmaFigures;
import dev.trefoil.lab.padma.Technique;
import dev.trefoil.support.Meter;
import dev.trefoil.support.figures.Claim;
import dev.trefoil.support.figures.Estimate;
import dev.trefoil.support.figures.Exhibit;
import dev.trefoil.support.figures.Rerun;
import dev.trefoil.support.figures.Verdicts;
import org.junit.jupiter.api.Test;

class PaperFiguresTest {
  private static void assertDrawn(Rerun rerun, int values, String... names) {
    assertThat(rerun.exhibits()).map(Exhibit::fileName).containsExactly(names);
    assertThat(
            rerun.exhibits().stream()
                .mapToInt(each -> each.sheet().parts().get(0).spots().size())
                .sum())
        .isEqualTo(values);
    assertThat(rerun.claims())
        .map(Claim::found)
        .isNotEmpty()
        .allMatch(found -> found.contains("×"));
  }

  /** One round has no error bars, so it decides nothing. */
  @Test
  void theQuickExperimentsDrawEveryValue() {
    Rerun threads = AlkhatibFigures.quick(1, Meter.NONE);
    assertDrawn(threads, 2 * 9 + 3 * 3, "figure-5", "table-8");
    assertThat(threads.claims()).map(Claim::verdict).containsOnly(Verdicts.UNDECIDED);
    assertThat(threads.method()).contains("starts 16 threads");
    assertDrawn(
        KultinovFigures.quick(1, Meter.NONE),
        6 * 3 + 4 * 3 + 6 * 5,
        "table-4",
        "table-5",
        "table-3");
    assertDrawn(
        PadmaFigures.quick(1, Meter.NONE),
        2 * (3 + 3 + 3 * 4),
        "figure-1",
        "figure-2",
        "figure-3",
        "figure-4",
        "figure-5");
    assertDrawn(
        MaimutFigures.quick(1, Meter.NONE),
        2 * 11 + 9 + 12,
        "figure-1",
        "figure-2",
        "table-2",
        "table-3");
  }

  @Test
  void kultinovsOwnTimesBearOutTheirClaims() {
    KultinovFigures figures =
        new KultinovFigures(
            (kind, bits) -> Estimate.NONE,
            (task, kind, projection) ->
                kind == IntegerKind.WORDS
                    ? new Estimate(10, 1)
                    : Estimate.exact(KultinovFigures.published(task, kind, projection)));
    assertThat(figures.claims())
        .map(claim -> claim.verdict() + " " + claim.paper())
        .containsExactly("holds 2.34×", "holds 3.06×", "holds 1.52×", "undecided –");
  }

  @Test
  void padmasClaimsAreJudgedAgainstTheirOwnRatios() {
    PadmaFigures figures =
        new PadmaFigures(
            Experiment.all(1),
            (technique, each) -> new Estimate(technique == Technique.BINARY ? 100 : 225, 1));
    assertThat(figures.claims()).map(Claim::verdict).containsExactly("holds", "fails");
  }

  @Test
  void aReductionThatGainsAFifthIsNotTwiceAsFast() {
    assertThat(
            MaimutFigures.claims(
                (reduction, task) ->
                    new Estimate(reduction == Reduction.SPECIAL_BARRETT ? 1000 : 1180, 1)))
        .map(Claim::verdict)
        .containsExactly("fails", "holds", "fails");
  }
}
