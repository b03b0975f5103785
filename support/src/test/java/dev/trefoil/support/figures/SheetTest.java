package dev.trefoil.support.figures;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;

class SheetTest {
  private static List<Mark.Text> texts(Sheet sheet) {
    return sheet.parts().stream()
        .flatMap(part -> part.marks().stream())
        .filter(Mark.Text.class::isInstance)
        .map(Mark.Text.class::cast)
        .toList();
  }

  @Test
  void onlyAHeadedSheetShowsItsTitleAndNotes() {
    Sheet sheet = Sheet.of("Title", new Table(1, "step").row("one")).noting("Note");
    assertThat(texts(sheet)).map(Mark.Text::text).containsExactly("step", "one");
    assertThat(texts(sheet.headed()))
        .map(Mark.Text::text)
        .containsExactly("Title", "Note", "step", "one");
  }

  @Test
  void aLongCellWrapsAndLosesNothing() {
    String digits = BigInteger.valueOf(7).pow(400).toString();
    Sheet sheet = Sheet.of("t", new Table(2, "n", "v").row("k", digits));
    List<String> lines = texts(sheet).stream().skip(3).map(Mark.Text::text).toList();
    assertThat(lines).hasSizeGreaterThan(2);
    assertThat(String.join("", lines)).isEqualTo(digits);
    assertThat(sheet.width()).isLessThanOrEqualTo(Sheet.WIDTH + 2 * Sheet.MARGIN);
  }

  @Test
  void wordsStayWholeAndSoDoSurrogatePairs() {
    assertThat(Mark.Face.CODE.wrap("one two three\nfour", 50))
        .containsExactly("one two", "three", "four");
    assertThat(Mark.Face.CODE.wrap("😀😀😀", 1)).containsExactly("😀", "😀", "😀");
  }

  @Test
  void aChartsDataAreNumbersInItsUnit() {
    List<Estimate> times =
        List.of(
            new Estimate(1234.5, 50), Estimate.exact(Double.NaN), new Estimate(3e9, Double.NaN));
    Chart chart =
        Chart.lines(
            "bits",
            List.of("256", "384", "512"),
            Axis.time("time", true),
            List.of(Series.measured("=µ, x", Ink.BLUE, times)));
    assertThat(new String(SheetFormat.CSV.encode(Sheet.of("t", chart)), UTF_8).lines())
        .containsExactly(
            "\uFEFFbits,series,time (ns),error",
            "256,\"'=µ, x\",1234.5,50",
            "512,\"'=µ, x\",3000000000,");
  }
}
