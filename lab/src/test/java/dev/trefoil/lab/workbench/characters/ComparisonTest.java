package dev.trefoil.lab.workbench.characters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.lab.work.Progress;
import dev.trefoil.lab.workbench.drawing.Mark;
import dev.trefoil.lab.workbench.values.Curves;
import org.junit.jupiter.api.Test;

class ComparisonTest {
  private static final EllipticCurve CURVE = Curves.named("dik256k1");

  private static Comparison of(String text) {
    return Comparison.of(CURVE, text, Progress.NONE);
  }

  @Test
  void theTableHoldsTheFirstPointsWithBothRoots() {
    CharacterTable table = new CharacterTable(CURVE);
    assertThat(table.point(0).orElseThrow().x()).isEqualTo(1);
    assertThat(table.point(1).orElseThrow()).isEqualTo(table.point(0).orElseThrow().negate());
    assertThat(table.point(127).orElseThrow().x()).isEqualTo(112);
    assertThat(table.point(128)).isEmpty();
  }

  @Test
  void equalCharactersShowThroughOneMaskOnly() {
    Comparison comparison = of("Mississippi");
    assertThat(Comparison.repeats(comparison.underOneMask())).isEqualTo("11 points, 7 repeats");
    assertThat(Comparison.repeats(comparison.underFreshMasks())).isEqualTo("11 points, 0 repeats");
    assertThat(comparison.readings()).containsExactly("Mississippi");
    assertThat(new CharacterTable(CURVE).readings(comparison.underFreshMasks())).isEmpty();
    assertThat(new Tiles(comparison).draw(600).marks())
        .filteredOn(mark -> mark instanceof Mark.Box box && box.fill() == Mark.Fill.STRONG)
        .hasSize(10);
  }

  @Test
  void equalBlocksOfOursDiffer() {
    Comparison comparison = of("a".repeat(60));
    assertThat(Comparison.repeats(comparison.blocks())).isEqualTo("2 points, 0 repeats");
    assertThat(comparison.letters().get(29).block()).isZero();
    assertThat(comparison.letters().get(30).block()).isOne();
    assertThat(comparison.leak()).startsWith("One of 128 texts");
  }

  @Test
  void theTableLosesWhatIsNotAscii() {
    Comparison comparison = of("café 😀 ok");
    assertThat(comparison.omissions()).contains("2 characters");
    assertThat(comparison.leak()).isEqualTo("caf  ok");
    assertThat(new Tiles(comparison).explain(5)).startsWith("😀 is not ASCII");
    assertThat(of("مرحبا").leak()).isEqualTo("Nothing was encrypted.");
  }

  @Test
  void emptyAndOverlongTextsAreRefused() {
    assertThatThrownBy(() -> of("")).hasMessageContaining("1 to 2,000");
    assertThatThrownBy(() -> of("x".repeat(2001))).hasMessageContaining("1 to 2,000");
  }
}
