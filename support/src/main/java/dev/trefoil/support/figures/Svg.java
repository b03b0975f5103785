package dev.trefoil.support.figures;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a sheet as SVG, dark on white. Text stays text, so it can be searched and edited. */
public final class Svg {
  private static final Pattern NOT_XML =
      Pattern.compile("[^\\x20-\\x{d7ff}\\x{e000}-\\x{fffd}\\x{10000}-\\x{10ffff}]");

  private final StringBuilder out = new StringBuilder();

  private Svg() {}

  /** Returns an {@code svg} element, for a page of HTML or to be saved in UTF-8. */
  public static String of(Sheet sheet) {
    Svg svg = new Svg();
    svg.write(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%1$s' height='%2$s' viewBox='0 0 %1$s %2$s'"
            + " font-family='Noto Sans, Helvetica, Arial, sans-serif' stroke-linejoin='round'>",
        sheet.width(), sheet.height());
    svg.write("<title>%s</title>", sheet.title());
    svg.write("<rect class='paper' width='100%%' height='100%%' fill='#fff'/>");
    for (int i = 0; i < sheet.parts().size(); i++) {
      svg.write("<g transform='translate(%s %s)'>", Sheet.MARGIN, sheet.top(i));
      sheet.parts().get(i).marks().forEach(svg::mark);
      sheet.parts().get(i).spots().forEach(svg::spot);
      svg.write("</g>");
    }
    svg.write("</svg>");
    return svg.out.toString();
  }

  /** Returns CSS that gives a page's drawings no paper, and their dark shades on a dark page. */
  public static String pageStyle() {
    StringBuilder css = new StringBuilder("svg .paper { fill: none; }\n");
    css.append("@media (prefers-color-scheme: dark) {\n");
    for (Ink ink : Ink.values()) {
      for (String property : List.of("fill", "stroke")) {
        css.append(
            "  [%1$s='%2$s'] { %1$s: #%3$06x; }\n".formatted(property, value(ink), ink.rgb(true)));
      }
    }
    return css.append("}\n").toString();
  }

  private void mark(Mark mark) {
    if (mark instanceof Mark.Line line) {
      write(
          "<polyline points='%s' fill='none' stroke='%s' stroke-width='%s'"
              + dashes(line.dashed())
              + "/>",
          points(line.places()),
          line.ink(),
          line.width());
    } else if (mark instanceof Mark.Box box) {
      shape(
          "rect %s rx='%s'".formatted(value(box.area()), value(box.radius())),
          box.ink(),
          box.fill());
    } else if (mark instanceof Mark.Polygon polygon) {
      shape("polygon points='" + points(polygon.corners()) + "'", polygon.ink(), polygon.fill());
    } else if (mark instanceof Mark.Text text) {
      write(
          "<text x='%s' y='%s' fill='%s' font-size='%s' text-anchor='%s'"
              + (text.face().isBold() ? " font-weight='bold'" : "")
              + (text.face().isMonospaced() ? " font-family='DejaVu Sans Mono, monospace'" : "")
              + ">%s</text>",
          text.at().x(),
          text.at().y(),
          text.ink(),
          text.face().size(),
          text.anchor().name().toLowerCase(Locale.ROOT),
          text.text());
    }
  }

  private void shape(String start, Ink ink, Mark.Fill fill) {
    write(
        "<"
            + start
            + " fill='%s' fill-opacity='%s' stroke='%s'"
            + dashes(fill == Mark.Fill.DASHED)
            + "/>",
        ink,
        fill.opacity(),
        fill.isOutlined() ? ink : "none");
  }

  private static String points(List<Xy> places) {
    return places.stream()
        .map(place -> value(place.x()) + "," + value(place.y()))
        .collect(Collectors.joining(" "));
  }

  private void spot(Drawing.Spot spot) {
    write("<rect %s fill-opacity='0'><title>%s</title></rect>", spot.area(), spot.tip());
  }

  private static String dashes(boolean dashed) {
    return dashed ? " stroke-dasharray='4 3'" : "";
  }

  /** Every value passes through {@link #value}, so that none can become markup. */
  private void write(String template, Object... values) {
    out.append(template.formatted(Stream.of(values).map(Svg::value).toArray())).append('\n');
  }

  private static String value(Object value) {
    if (value instanceof Double number) {
      return BigDecimal.valueOf(Math.round(number * 100), 2).stripTrailingZeros().toPlainString();
    } else if (value instanceof Ink ink) {
      return "#%06x".formatted(ink.rgb(false));
    } else if (value instanceof Area area) {
      return "x='%s' y='%s' width='%s' height='%s'"
          .formatted(value(area.x()), value(area.y()), value(area.width()), value(area.height()));
    }
    return NOT_XML
        .matcher(value.toString())
        .replaceAll("\uFFFD")
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("'", "&apos;");
  }
}
