package dev.trefoil.support.figures;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;

/**
 * A figure under its title, for a window or a report.
 *
 * @param height the least that it needs, at the usual width
 */
public record Exhibit(String title, Sketch sketch, double height, Table data) {
  /** Returns a chart with its values. */
  public static Exhibit of(String title, Chart chart) {
    return new Exhibit(title, chart::draw, chart.leastHeight(), chart.data());
  }

  /** Fills a room, or exceeds it if it is too low. */
  public Drawing draw(double width, double room) {
    return sketch.draw(width, Math.max(height, room));
  }

  /** Returns it at the usual width, to be saved. */
  public Sheet sheet() {
    return new Sheet(title, List.of(), List.of(draw(Sheet.WIDTH, 340)), data);
  }

  /** Returns a name for its file: the figure's number, if the title starts with one. */
  public String fileName() {
    String words =
        Normalizer.normalize(title.split(":", 2)[0], Normalizer.Form.NFD).toLowerCase(Locale.ROOT);
    return words.replaceAll("\\p{M}", "").replaceAll("[^a-z0-9]+", " ").strip().replace(' ', '-');
  }
}
