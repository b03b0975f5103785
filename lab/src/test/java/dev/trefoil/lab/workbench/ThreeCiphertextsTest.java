package dev.trefoil.lab.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.support.Curves;
import dev.trefoil.support.Meter;
import dev.trefoil.support.figures.Mark;
import org.junit.jupiter.api.Test;

class ThreeCiphertextsTest {
  private static final EllipticCurve CURVE = Curves.parse("dik256k1");

  private static ThreeCiphertexts of(String text) {
    return ThreeCiphertexts.of(CURVE, text, Meter.NONE);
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
    ThreeCiphertexts comparison = of("Mississippi");
    assertThat(ThreeCiphertexts.repeats(comparison.underOneMask()))
        .isEqualTo("11 points, 7 repeats");
    assertThat(ThreeCiphertexts.repeats(comparison.underFreshMasks()))
        .isEqualTo("11 points, 0 repeats");
    assertThat(comparison.readings()).containsExactly("Mississippi");
    assertThat(new CharacterTable(CURVE).readings(comparison.underFreshMasks())).isEmpty();
    assertThat(new CiphertextTiles(comparison).draw(600).marks())
        .filteredOn(mark -> mark instanceof Mark.Box box && box.fill() == Mark.Fill.STRONG)
        .hasSize(10);
  }

  @Test
  void equalBlocksOfOursDiffer() {
    ThreeCiphertexts comparison = of("a".repeat(60));
    assertThat(ThreeCiphertexts.repeats(comparison.blocks())).isEqualTo("2 points, 0 repeats");
    assertThat(comparison.letters().get(29).block()).isZero();
    assertThat(comparison.letters().get(30).block()).isOne();
    assertThat(comparison.leak()).startsWith("One of 128 texts");
  }

  @Test
  void theTableLosesWhatIsNotAscii() {
    ThreeCiphertexts comparison = of("café 😀 ok");
    assertThat(comparison.omissions()).contains("2 characters");
    assertThat(comparison.leak()).isEqualTo("caf  ok");
    assertThat(new CiphertextTiles(comparison).explain(5)).startsWith("😀 has no point");
    assertThat(of("مرحبا").leak()).isEqualTo("Nothing was encrypted.");
  }

  @Test
  void emptyAndOverlongTextsAreRefused() {
    assertThatThrownBy(() -> of("")).hasMessageContaining("1 to 2,000");
    assertThatThrownBy(() -> of("x".repeat(2001))).hasMessageContaining("1 to 2,000");
  }

  /** The first points of toy103 are PARI/GP's. */
  @Test
  void aToyCurveTakesThePrintableCharactersAndHasNoBlocks() {
    EllipticCurve toy = Curves.parse("toy103");
    ThreeCiphertexts comparison = ThreeCiphertexts.of(toy, " !~\t", Meter.NONE);
    assertThat(comparison.data().rows())
        .map(row -> row.get(2) + " " + row.get(3))
        .containsExactly("0 (4, 92)", "1 (4, 11)", "94 (101, 88)", " ");
    assertThat(comparison.blocks()).isEmpty();
    Point mask = toy.multiply(toy.basePoint(), comparison.k().multiply(comparison.key().secret()));
    assertThat(comparison.underOneMask().get(0))
        .isEqualTo(toy.add(new CharacterTable(toy).point(' ').orElseThrow(), mask));
    assertThat(comparison.readings()).contains(" !~");
  }

  @Test
  void aTinyCurveTakesTheFirstLetters() {
    ThreeCiphertexts comparison =
        ThreeCiphertexts.of(Curves.parse("weierstrass:17,2,2"), "a quiz", Meter.NONE);
    assertThat(comparison.readings()).contains("a qi");
    assertThat(new CiphertextTiles(comparison).sheet().parts().get(0).spots()).hasSize(6);
  }
}
