package dev.trefoil.lab.workbench;

import dev.trefoil.curve.Point;
import dev.trefoil.support.Curves;
import dev.trefoil.support.figures.Area;
import dev.trefoil.support.figures.Drawing;
import dev.trefoil.support.figures.Ink;
import dev.trefoil.support.figures.Mark;
import dev.trefoil.support.figures.Sheet;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Draws a text above its three ciphertexts. A tile shows a toy curve's point in decimal, or the end
 * of a long x. Its colour depends on the ciphertext alone: points that repeat in a row are
 * coloured, the commonest first.
 */
public final class CiphertextTiles {
  private static final double LEFT = 92;

  private static final double ROW = 22;
  private static final double LINE = 4 * ROW + 16;
  private static final List<String> ROWS = List.of("Text", "Paper", "Fresh masks", "Ours");
  private static final List<Ink> COLOURS =
      List.of(Ink.RED, Ink.BLUE, Ink.GREEN, Ink.AMBER, Ink.PURPLE, Ink.TEAL);

  private final ThreeCiphertexts comparison;
  private final double tile;
  private final Map<Point, Ink> paperInks;
  private final Map<Point, Ink> freshInks;
  private final Map<Point, Ink> blockInks;

  /** Finds the points that repeat. */
  public CiphertextTiles(ThreeCiphertexts comparison) {
    this.comparison = comparison;
    BigInteger p = comparison.curve().p();
    tile = Math.max(28, 6 + Mark.Face.TINY_CODE.width(label(p, p)));
    paperInks = inksOfRepeats(comparison.underOneMask());
    freshInks = inksOfRepeats(comparison.underFreshMasks());
    blockInks = inksOfRepeats(comparison.blocks());
  }

  private static Map<Point, Ink> inksOfRepeats(List<Point> ciphertext) {
    Map<Point, Ink> repeated = new HashMap<>();
    Map<Point, Integer> counts = new LinkedHashMap<>();
    ciphertext.forEach(point -> counts.merge(point, 1, Integer::sum));
    counts.values().removeIf(count -> count == 1);
    for (Map.Entry<Point, Integer> entry :
        counts.entrySet().stream().sorted(Comparator.comparingInt(e -> -e.getValue())).toList()) {
      int rank = repeated.size();
      repeated.put(entry.getKey(), rank < COLOURS.size() ? COLOURS.get(rank) : Ink.MUTED);
    }
    return repeated;
  }

  /** Wraps the text to a width. Each character is a spot, whose id is its index. */
  public Drawing draw(double width) {
    List<ThreeCiphertexts.Letter> letters = comparison.letters();
    int perLine = Math.max(1, (int) ((width - LEFT - 6) / tile));
    int lines = (letters.size() + perLine - 1) / perLine;
    Drawing drawing = new Drawing(width, lines * LINE);
    for (int line = 0; line < lines; line++) {
      double top = 6 + line * LINE;
      for (int row = 0; row < ROWS.size() - (comparison.blocks().isEmpty() ? 1 : 0); row++) {
        drawing.textBefore(
            LEFT - 8, top + row * ROW + 14, ROWS.get(row), Ink.MUTED, Mark.Face.SMALL);
      }
      int end = Math.min(letters.size(), (line + 1) * perLine);
      int blockStart = line * perLine;
      for (int i = blockStart; i < end; i++) {
        drawLetter(drawing, i, LEFT + i % perLine * tile, top);
        int block = letters.get(i).block();
        if (!comparison.blocks().isEmpty()
            && (i + 1 == end || letters.get(i + 1).block() != block)) {
          double x = LEFT + blockStart % perLine * tile;
          Area area = new Area(x, top + 3 * ROW, (i + 1 - blockStart) * tile - 2, ROW - 3);
          boolean continued = blockStart > 0 && letters.get(blockStart - 1).block() == block;
          if (continued) {
            drawing.box(area, 3, Ink.MUTED, Mark.Fill.WASH);
            drawing.text(x + 6, area.y() + 13, "…", Ink.MUTED, Mark.Face.SMALL);
          } else {
            drawPoint(drawing, area, comparison.blocks().get(block), blockInks);
          }
          blockStart = i + 1;
        }
      }
    }
    return drawing;
  }

  private void drawLetter(Drawing drawing, int index, double x, double top) {
    ThreeCiphertexts.Letter letter = comparison.letters().get(index);
    drawing.textAround(x + tile / 2 - 1, top + 15, letter.symbol(), Ink.TEXT, Mark.Face.LARGE_CODE);
    Area paper = new Area(x, top + ROW, tile - 2, ROW - 3);
    Area fresh = new Area(x, top + 2 * ROW, tile - 2, ROW - 3);
    if (letter.masked().isPresent()) {
      drawPoint(drawing, paper, letter.masked().get().oneMask(), paperInks);
      drawPoint(drawing, fresh, letter.masked().get().freshMask(), freshInks);
    } else {
      drawing.box(paper, 3, Ink.WIRE, Mark.Fill.DASHED);
      drawing.box(fresh, 3, Ink.WIRE, Mark.Fill.DASHED);
    }
    drawing.spot(new Area(x, top, tile, 4 * ROW), index, explain(index));
  }

  private String label(BigInteger x, BigInteger y) {
    if (!Curves.isSmall(comparison.curve())) {
      return "%04x".formatted(x.intValue() & 0xffff);
    }
    return comparison.curve().p().bitLength() <= Short.SIZE ? x + "," + y : x.toString();
  }

  /** Returns the tiles at the usual width, with every point as their data. */
  public Sheet sheet() {
    String title =
        "One text, encrypted under one mask and under fresh ones, on "
            + Curves.label(comparison.curve());
    return new Sheet(
        title,
        List.of("Coloured points repeat. " + comparison.secrets()),
        List.of(draw(Sheet.WIDTH)),
        comparison.data());
  }

  private void drawPoint(Drawing drawing, Area area, Point point, Map<Point, Ink> repeated) {
    Ink ink = repeated.get(point);
    drawing.box(
        area, 3, ink == null ? Ink.MUTED : ink, ink == null ? Mark.Fill.WASH : Mark.Fill.STRONG);
    String end = point.isInfinity() ? "∞" : label(point.x(), point.y());
    drawing.textAround(
        area.centre().x(),
        area.y() + 13,
        end,
        ink == null ? Ink.MUTED : Ink.TEXT,
        Mark.Face.TINY_CODE);
  }

  /** Tells a character's entry in the table, and what the paper's mask makes of it. */
  public String explain(int index) {
    ThreeCiphertexts.Letter letter = comparison.letters().get(index);
    return letter.symbol()
        + letter
            .masked()
            .map(
                m ->
                    " is entry %d of the table, %s, masked to %s"
                        .formatted(
                            m.entry(),
                            Abbreviations.point(m.plain()),
                            Abbreviations.point(m.oneMask())))
            .orElse(" has no point in the table");
  }
}
