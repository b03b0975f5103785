package dev.trefoil.support.figures;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Turns a chart into the marks of one drawing. */
final class ChartLayout {
  private static final double LEGEND_LINE = 18;

  private final Chart chart;
  private final Axis axis;
  private final boolean inRows;
  private final Drawing drawing;
  private final Area frame;
  private final List<Double> ticks;
  private final List<Xy> legend = new ArrayList<>();

  ChartLayout(Chart chart, double width, double height) {
    this.chart = chart;
    axis = chart.axis();
    inRows = chart.style() != Chart.Style.LINES;
    drawing = new Drawing(width, height);
    double longest = widest(chart.categories().stream());
    double left = inRows ? 20 + longest : 76;
    double right =
        chart.style() == Chart.Style.BARS
            ? 16
                + widest(
                    chart.series().stream()
                        .flatMap(s -> s.values().stream())
                        .filter(value -> Double.isFinite(value.value()))
                        .map(this::figure))
            : 34;
    double top = placeLegend(width) + (inRows ? 0 : 20);
    frame = new Area(left, top, Math.max(1, width - left - right), Math.max(1, height - top - 40));
    ticks = chart.ticks(inRows ? frame.width() / 64 : frame.height() / 22);
  }

  private static double widest(Stream<String> texts) {
    return texts.mapToDouble(Mark.Face.BODY::width).max().orElse(0);
  }

  private String figure(Estimate value) {
    return axis.label().apply(value.value()) + Figures.margin(value);
  }

  /** Fills lines with the series' names, and returns where the chart may start. */
  private double placeLegend(double width) {
    Xy at = new Xy(16, 14);
    for (Series series : chart.series()) {
      double room = series.name().isEmpty() ? 0 : 28 + Mark.Face.BODY.width(series.name());
      if (at.x() > 16 && at.x() + room > width + 10) {
        at = new Xy(16, at.y() + LEGEND_LINE);
      }
      legend.add(at);
      at = at.moved(room, 0);
    }
    return at.x() == 16 ? 10 : at.y() + LEGEND_LINE;
  }

  Drawing draw() {
    drawCategories();
    drawAxis();

    for (int i = 0; i < chart.series().size(); i++) {
      Series series = chart.series().get(i);
      drawSeries(series, i - (chart.series().size() - 1) / 2.0);
      if (!series.name().isEmpty()) {
        Xy at = legend.get(i);
        drawMarker(series, at);
        drawing.text(at.x() + 12, at.y() + 4, series.name(), Ink.TEXT, Mark.Face.BODY);
      }
    }
    return drawing;
  }

  /** Category i spans i to i + 1. A value outside the axis is put at its end. */
  private Xy place(double category, double value) {
    double low = ticks.get(0);
    double high = ticks.get(ticks.size() - 1);
    double inside = Math.max(low, Math.min(high, value));
    double share =
        axis.logarithmic() ? Math.log(inside / low) / Math.log(high / low) : inside / high;
    return inRows
        ? new Xy(frame.x() + share * frame.width(), frame.y() + category * pitch())
        : new Xy(frame.x() + category * pitch(), frame.bottom() - share * frame.height());
  }

  private double pitch() {
    return (inRows ? frame.height() : frame.width()) / chart.categories().size();
  }

  private void drawCategories() {
    for (int i = 0; i < chart.categories().size(); i++) {
      String name = chart.categories().get(i);
      if (inRows) {
        Area row = new Area(frame.x(), frame.y() + i * pitch(), frame.width(), pitch());
        if (i % 2 == 1) {
          drawing.box(row, 0, Ink.MUTED, Mark.Fill.WASH);
        }
        drawing.textBefore(row.x() - 10, row.centre().y() + 4, name, Ink.TEXT, Mark.Face.BODY);
      } else {
        double x = frame.x() + (i + 0.5) * pitch();
        drawing.textAround(x, frame.bottom() + 16, name, Ink.TEXT, Mark.Face.BODY);
      }
    }
  }

  private void drawAxis() {
    int end = chart.categories().size();
    for (double tick : ticks) {
      Xy at = place(0, tick);
      drawing.line(List.of(at, place(end, tick)), Ink.GRID, 1);
      String label = axis.label().apply(tick);
      if (inRows) {
        drawing.textAround(at.x(), frame.bottom() + 16, label, Ink.MUTED, Mark.Face.BODY);
      } else {
        drawing.textBefore(at.x() - 8, at.y() + 4, label, Ink.MUTED, Mark.Face.BODY);
      }
    }
    if (!Double.isNaN(axis.baseline())) {
      drawing.line(List.of(place(0, axis.baseline()), place(end, axis.baseline())), Ink.TEXT, 1);
    }
    String below = inRows ? axis.caption() : chart.categoryTitle();
    drawing.textAround(frame.centre().x(), frame.bottom() + 34, below, Ink.MUTED, Mark.Face.BODY);
    if (!inRows) {
      drawing.text(6, frame.y() - 14, axis.caption(), Ink.MUTED, Mark.Face.BODY);
    }
  }

  /** In a row, the series lie one under another, {@code lane} lanes from its middle. */
  private void drawSeries(Series series, double lane) {
    boolean bars = chart.style() == Chart.Style.BARS;
    double thickness =
        bars
            ? Math.min(
                26, (chart.series().size() == 1 ? 0.6 : 0.82) * pitch() / chart.series().size())
            : 6;
    List<Xy> line = new ArrayList<>();
    for (int i = 0; i < series.values().size() && !ticks.isEmpty(); i++) {
      Estimate value = series.values().get(i);
      if (!Double.isFinite(value.value())) {
        continue;
      }
      double category = i + 0.5 + (inRows ? lane * thickness / pitch() : 0);
      Xy at = place(category, value.value());
      line.add(at);
      String figure = figure(value);
      Area area = new Area(at.x() - 5, at.y() - 5, 10, 10);
      if (bars) {
        area = new Area(frame.x(), at.y() - thickness / 2, at.x() - frame.x(), thickness);
        drawing.box(area, 3, series.ink(), barFill(series));
        drawing.text(at.x() + 8, at.y() + 4, figure, Ink.TEXT, Mark.Face.BODY);
      } else {
        drawError(series.ink(), category, value);
        drawMarker(series, at);
      }
      String name = series.name().isEmpty() ? "" : series.name() + ", ";
      drawing.spot(area, i, name + chart.categories().get(i) + ": " + figure);
    }
    if (!inRows) {
      drawing.add(new Mark.Line(line, series.ink(), 1.5, !series.measured()));
    }
  }

  private static Mark.Fill barFill(Series series) {
    return series.measured() ? Mark.Fill.STRONG : Mark.Fill.DASHED;
  }

  /** A bar that runs off the axis has no cap there. */
  private void drawError(Ink ink, double category, Estimate value) {
    Xy low = place(category, value.low());
    Xy high = place(category, value.high());
    if (!low.equals(high)) {
      drawing.line(List.of(low, high), ink, 1.5);
      double right = inRows ? 0 : 4;
      for (Xy end : value.low() < ticks.get(0) ? List.of(high) : List.of(low, high)) {
        drawing.line(List.of(end.moved(-right, right - 4), end.moved(right, 4 - right)), ink, 1.5);
      }
    }
  }

  /** The shapes tell the series apart for a reader or a printer without colours. */
  private void drawMarker(Series series, Xy at) {
    Ink ink = series.ink();
    if (chart.style() == Chart.Style.BARS) {
      drawing.box(new Area(at.x() - 5, at.y() - 5, 10, 10), 2, ink, barFill(series));
      return;
    }
    Mark.Fill fill = series.measured() ? Mark.Fill.SOLID : Mark.Fill.TINT;
    switch (ink) {
      case BLUE -> drawing.dot(at, 4, ink, fill);
      case AMBER -> drawing.box(new Area(at.x() - 3.5, at.y() - 3.5, 7, 7), 0, ink, fill);
      case PURPLE -> drawing.polygon(ink, fill, at.moved(0, 5), at.moved(5, -4), at.moved(-5, -4));
      case MUTED ->
          drawing.polygon(
              ink, fill, at.moved(0, -5), at.moved(5, 0), at.moved(0, 5), at.moved(-5, 0));
      default -> drawing.polygon(ink, fill, at.moved(0, -5), at.moved(5, 4), at.moved(-5, 4));
    }
  }
}
