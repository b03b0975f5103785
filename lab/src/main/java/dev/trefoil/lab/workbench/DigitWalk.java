package dev.trefoil.lab.workbench;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Method;
import dev.trefoil.curve.Point;
import dev.trefoil.curve.Strategy;
import dev.trefoil.support.Curves;
import dev.trefoil.support.Meter;
import dev.trefoil.support.figures.Area;
import dev.trefoil.support.figures.Drawing;
import dev.trefoil.support.figures.Ink;
import dev.trefoil.support.figures.Mark;
import dev.trefoil.support.figures.Sheet;
import dev.trefoil.support.figures.Table;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The multiplication kG, one digit at a time. For a negative k, the digits are those of −k and the
 * walk starts from −G.
 *
 * @param digits in the order in which the method takes them; at least one
 */
public record DigitWalk(EllipticCurve curve, Method method, BigInteger k, List<Digit> digits) {
  private static final double CELL = 28;

  /** Runs the strategy's method on the curve's base point. */
  public static DigitWalk of(EllipticCurve curve, Strategy strategy, BigInteger k, Meter progress) {
    List<Digit> digits =
        new RecordingArithmetic(curve, strategy, k, progress).multiply(curve.basePoint());
    return new DigitWalk(curve, strategy.method(), k, digits);
  }

  /** Says how the method treats a digit. */
  public String rule() {
    return switch (method) {
      case LTR -> "Binary, from the left: double, then add G if the digit is 1.";
      case RTL -> "Binary, from the right: add the power if the digit is 1, then double the power.";
      case NAF -> "Non-adjacent form: double, then add G for 1 or subtract it for −1.";
      case LADDER -> "Two points that differ by G: add them and double one, whatever the digit.";
      case DOUBLE_BASE -> "Double or triple, then add G for 1 or subtract it for −1.";
    };
  }

  /** Names the method's second point. */
  public String helperName() {
    return method == Method.RTL ? "Power" : "Partner";
  }

  /** Returns the result after each digit, up to and including one. */
  public List<Point> path(int current) {
    return digits.stream().limit(current + 1L).map(digit -> digit.result().point()).toList();
  }

  /** Returns the digits, the path up to the current one if there is a plot, and every step. */
  public Sheet sheet(int current, Optional<FieldPlot> plot) {
    Table shown = new Table(3, "Digit", "Work", "Point");
    Table data =
        new Table(
            3,
            "step",
            "digit",
            "work",
            "multiple of G",
            "x",
            "y",
            "doublings",
            "triplings",
            "additions",
            "products",
            "inversions");
    for (Digit digit : digits) {
      String work = String.join(", ", digit.work());
      Point point = digit.result().point();
      Digit.Cost cost = digit.cost();
      shown.row(digit.symbol(), work, Abbreviations.point(point));
      data.row(
          data.rows().size() + 1,
          digit.value(),
          work,
          digit.result().factor(),
          point.isInfinity() ? "infinity" : point.x(),
          point.isInfinity() ? "infinity" : point.y(),
          cost.doublings(),
          cost.triplings(),
          cost.additions(),
          cost.products(),
          cost.inverses());
    }
    Drawing steps = shown.draw(Sheet.WIDTH);
    double width = Math.max(480, steps.width());
    List<Drawing> parts = new ArrayList<>(List.of(drawDigits(current, width, 50)));
    String name = digits.get(current).result().name();
    plot.ifPresent(field -> parts.add(field.drawPath(path(current), name, width, 400)));
    parts.add(steps);
    String title = Abbreviations.number(k) + "·G on " + Curves.label(curve) + ", by " + method.id();
    return new Sheet(title, List.of(rule()), parts, data);
  }

  /** Draws as many digits around the current one as fit, the most significant on the left. */
  public Drawing drawDigits(int current, double width, double height) {
    Drawing drawing = new Drawing(width, height);
    int count = Math.min(digits.size(), Math.max(1, (int) ((width - 40) / CELL)));
    int first = Math.max(0, Math.min(digits.size() - count, position(current) - count / 2));
    double left = (width - count * CELL) / 2;
    for (int i = 0; i < count; i++) {
      int index = position(first + i);
      Digit digit = digits.get(index);
      Area cell = new Area(left + i * CELL + 1.5, 4, CELL - 3, 28);
      Mark.Fill fill =
          index == current ? Mark.Fill.STRONG : index < current ? Mark.Fill.TINT : Mark.Fill.WASH;
      drawing.box(cell, 5, index <= current ? Ink.BLUE : Ink.MUTED, fill);
      Ink ink = index <= current ? Ink.TEXT : Ink.MUTED;
      drawing.textAround(cell.centre().x(), 23, digit.symbol(), ink, Mark.Face.LARGE_CODE);
      drawing.textAround(cell.centre().x(), 45, footnote(index), Ink.MUTED, Mark.Face.SMALL);
      drawing.spot(cell, index, String.join(", ", digit.work()));
    }
    if (first > 0) {
      drawing.textBefore(left - 3, 23, "…", Ink.MUTED, Mark.Face.BODY);
    }
    if (first + count < digits.size()) {
      drawing.text(left + count * CELL + 3, 23, "…", Ink.MUTED, Mark.Face.BODY);
    }
    return drawing;
  }

  /** Maps a digit's turn to its position from the left, and back. */
  private int position(int index) {
    return method == Method.RTL ? digits.size() - 1 - index : index;
  }

  private String footnote(int index) {
    if (method == Method.DOUBLE_BASE) {
      return index == 0 ? "" : "×" + digits.get(index).radix();
    }
    return String.valueOf(digits.size() - 1 - position(index));
  }
}
