package dev.trefoil.jmh.harness;

import dev.trefoil.support.figures.Estimate;
import dev.trefoil.support.figures.Figures;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import org.jsoup.nodes.Element;

/** Speed-ups by category, with error bars and a line at 1. */
public final class Chart {
  private static final int WIDTH = 960;
  private static final int TOP = 40;
  private static final int RIGHT = WIDTH - 24;
  private static final int LETTER_WIDTH = 7;

  private final boolean inRows;
  private final String categoryTitle;
  private final List<String> categories;
  private final List<Series> series;
  private final boolean logarithmic;
  private final Axis axis;
  private final int left;
  private final int bottom;

  private Chart(
      String categoryTitle, List<String> categories, boolean logarithmic, List<Series> series) {
    this.inRows = categoryTitle.isEmpty();
    this.categoryTitle = categoryTitle;
    this.categories = categories;
    this.series = series;
    this.logarithmic = logarithmic;
    DoubleSummaryStatistics range =
        series.stream()
            .flatMap(each -> each.values().stream())
            .mapToDouble(Estimate::value)
            .filter(Double::isFinite)
            .summaryStatistics();
    axis = new Axis(logarithmic, range.getMin(), range.getMax());
    int longest = categories.stream().mapToInt(String::length).max().orElse(0);
    left = inRows ? 20 + LETTER_WIDTH * longest : 76;
    bottom = TOP + (inRows ? 28 * categories.size() : 320);
  }

  /** Returns a chart with a row for each category. */
  public static Chart rows(List<String> categories, boolean logarithmic, List<Series> series) {
    return new Chart("", categories, logarithmic, series);
  }

  /** Returns a chart with the categories from left to right, and a line for each series. */
  public static Chart lines(
      String categoryTitle, List<String> categories, boolean logarithmic, List<Series> series) {
    return new Chart(categoryTitle, categories, logarithmic, series);
  }

  Element draw() {
    Element svg = new Element("svg").attr("role", "img");
    svg.attributes().put("viewBox", "0 0 " + WIDTH + " " + (bottom + 48));
    drawCategories(svg);
    drawAxis(svg);
    int legend = left + 16;
    for (int i = 0; i < series.size(); i++) {
      Series each = series.get(i);
      Element group = svg.appendElement("g").addClass("s" + each.color());
      if (!each.measured()) {
        group.addClass("dashed");
      }
      drawSeries(group, each, inRows ? 6.0 * i - 3.0 * (series.size() - 1) : 0);
      marker(group, each, new Spot(legend, 14));
      text(group, new Spot(legend + 12, 14), "start", each.name());
      legend += 40 + LETTER_WIDTH * each.name().length();
    }
    return svg;
  }

  private record Spot(double x, double y) {
    Spot moved(double right, double down) {
      return new Spot(x + right, y + down);
    }

    @Override
    public String toString() {
      return String.format(Locale.ROOT, "%.1f,%.1f", x, y);
    }
  }

  /** Category i spans i to i + 1, and the axis 0 to 1. */
  private Spot spot(double category, double place) {
    double along = category / categories.size();
    return inRows
        ? new Spot(left + place * (RIGHT - left), TOP + along * (bottom - TOP))
        : new Spot(left + along * (RIGHT - left), bottom - place * (bottom - TOP));
  }

  private void drawCategories(Element svg) {
    for (int i = 0; i < categories.size(); i++) {
      Spot label = spot(i + 0.5, 0);
      if (inRows && i % 2 == 1) {
        path(svg, "band", spot(i, 0), spot(i, 1), spot(i + 1, 1), spot(i + 1, 0));
      }
      text(
          svg,
          inRows ? label.moved(-10, 0) : label.moved(0, 14),
          inRows ? "end" : "middle",
          categories.get(i));
    }
  }

  private void drawAxis(Element svg) {
    int end = categories.size();
    for (BigDecimal tick : axis.ticks()) {
      double place = axis.place(tick.doubleValue());
      path(svg, "grid", spot(0, place), spot(end, place));
      Spot label = inRows ? spot(end, place).moved(0, 14) : spot(0, place).moved(-8, 0);
      text(svg, label, inRows ? "middle" : "end", tick.stripTrailingZeros().toPlainString() + "×")
          .addClass("tick");
    }
    path(svg, "even", spot(0, axis.place(1)), spot(end, axis.place(1)));
    String title = "speed-up over one thread" + (logarithmic ? " (logarithmic)" : "");
    Spot below = new Spot((left + RIGHT) / 2.0, bottom + 36);
    text(svg, below, "middle", inRows ? title : categoryTitle).addClass("tick");
    if (!inRows) {
      Spot beside = new Spot(10, (TOP + bottom) / 2.0);
      text(svg, beside, "middle", title)
          .addClass("tick")
          .attr("transform", "rotate(-90," + beside + ")");
    }
  }

  private void drawSeries(Element group, Series each, double down) {
    Spot[] spots = new Spot[categories.size()];
    for (int i = 0; i < spots.length; i++) {
      spots[i] = spot(i + 0.5, axis.place(each.values().get(i).value())).moved(0, down);
    }
    if (!inRows) {
      path(group, "line", spots);
    }
    for (int i = 0; i < spots.length; i++) {
      Estimate value = each.values().get(i);
      if (Double.isFinite(value.error())) {
        Spot low = spot(i + 0.5, axis.place(value.low())).moved(0, down);
        Spot high = spot(i + 0.5, axis.place(value.high())).moved(0, down);
        path(group, "line", low, high);
        for (Spot end : List.of(low, high)) {
          path(
              group,
              "line",
              end.moved(inRows ? 0 : -4, inRows ? -4 : 0),
              end.moved(inRows ? 0 : 4, inRows ? 4 : 0));
        }
      }
      if (Double.isFinite(value.value())) {
        marker(group, each, spots[i])
            .appendElement("title")
            .text(each.name() + ", " + categories.get(i) + ": " + Figures.ratio(value));
      }
    }
  }

  private static Element marker(Element group, Series each, Spot at) {
    String shape =
        switch (each.color()) {
          case 0 -> "m-4,0a4,4 0 1 0 8,0a4,4 0 1 0-8,0z";
          case 1 -> "m-3.5,-3.5h7v7h-7z";
          case 2 -> "m0,-5l5,5l-5,5l-5,-5z";
          default -> "m0,-5l5,9h-10z";
        };
    return group.appendElement("path").addClass("mark").attr("d", "M" + at + shape);
  }

  private static void path(Element parent, String style, Spot... spots) {
    List<String> points = Arrays.stream(spots).map(Spot::toString).toList();
    parent.appendElement("path").addClass(style).attr("d", "M" + String.join("L", points));
  }

  private static Element text(Element parent, Spot at, String anchor, String text) {
    return parent
        .appendElement("text")
        .attr("x", String.valueOf(Math.round(at.x)))
        .attr("y", String.valueOf(Math.round(at.y + 4)))
        .attr("text-anchor", anchor)
        .text(text);
  }
}
