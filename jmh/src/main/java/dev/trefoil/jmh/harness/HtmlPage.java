package dev.trefoil.jmh.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.support.figures.Chart;
import dev.trefoil.support.figures.Exhibit;
import dev.trefoil.support.figures.Sheet;
import dev.trefoil.support.figures.SheetFormat;
import dev.trefoil.support.figures.Svg;
import dev.trefoil.support.figures.Table;
import dev.trefoil.support.figures.Verdicts;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jsoup.Jsoup;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** An HTML page, written from top to bottom. Whatever it is given stays text. */
public final class HtmlPage {

  private static final int LONGEST_UNBROKEN_CELL = 36;

  private final Document document =
      Jsoup.parse(
          """
          <!doctype html><html lang="en"><meta charset="utf-8">
          <meta name="viewport" content="width=device-width, initial-scale=1">
          """);
  private final Element body = document.body();
  private final Element contents;
  private final String subtitle;

  /** Starts the page, with a table of contents that fills as sections are added. */
  public HtmlPage(String title, String subtitle) {
    this.subtitle = subtitle;
    document.title(title);
    document
        .head()
        .appendElement("style")
        .appendChild(new DataNode(resource("report.css") + Svg.pageStyle()));
    body.appendElement("h1").text(title);
    note(subtitle);
    contents = body.appendElement("nav");
    document
        .head()
        .appendElement("script")
        .attr("type", "module")
        .appendChild(new DataNode(resource("report.js")));
  }

  private static String resource(String name) {
    try (InputStream in = Objects.requireNonNull(HtmlPage.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Starts a section. */
  public void section(String title) {
    String id = title.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
    body.appendElement("h2").id(id).text(title);
    contents.appendElement("a").attr("href", "#" + id).text(title);
  }

  /** Starts a part of a section. */
  public void heading(String title) {
    body.appendElement("h3").text(title);
  }

  /** Adds a paragraph in large type. */
  public void lead(String text) {
    paragraphOf(text).addClass("lead");
  }

  /** Adds a paragraph. */
  public void paragraph(String text) {
    paragraphOf(text);
  }

  /** Adds a paragraph in small type. */
  public void note(String text) {
    paragraphOf(text).addClass("note");
  }

  private Element paragraphOf(String text) {
    return body.appendElement("p").text(unbroken(text.strip().replace('\n', ' ')));
  }

  /** Keeps a figure on one line with its unit and its margin. */
  private static String unbroken(String text) {
    return text.replaceAll("(?<=\\d) (?=([nµm]?s|cores?|bits)\\b)| (?=±)|(?<=±) ", "\u00a0");
  }

  /** Adds a table. */
  public void table(Table table) {
    Element html = body.appendElement("div").addClass("scroll").appendElement("table");
    addRow(html.appendElement("thead"), "th", table, table.headings());
    Element rows = html.appendElement("tbody");
    table.rows().forEach(row -> addRow(rows, "td", table, row));
  }

  private static void addRow(Element parent, String tag, Table table, List<String> cells) {
    Element row = parent.appendElement("tr");
    for (int i = 0; i < cells.size(); i++) {
      String text = cells.get(i);
      Element cell = row.appendElement(tag).text(unbroken(text));
      if (table.isFigure(i)) {
        cell.addClass("figure");
      } else if (text.length() <= LONGEST_UNBROKEN_CELL) {
        cell.addClass("short");
      }
      if (text.equals(Verdicts.HOLDS) || text.equals(Verdicts.FAILS)) {
        cell.addClass(text.equals(Verdicts.HOLDS) ? "good" : "bad");
      }
    }
  }

  /** Adds a chart under its caption. */
  public void chart(String caption, Chart chart) {
    figure(Exhibit.of(caption, chart));
  }

  /** Adds a figure under its title, with links that save it. They need no other file. */
  public void figure(Exhibit exhibit) {
    Sheet sheet = exhibit.sheet();
    Element figure = body.appendElement("figure");
    figure.appendElement("figcaption").text(exhibit.title());
    Element holder = figure.appendElement("div").addClass("scroll").append(Svg.of(sheet));
    holder.child(0).attr("role", "img");
    Element links = figure.appendElement("p").addClass("note").addClass("save");
    String name = exhibit.fileName();
    addPictureLinks(links.appendText("Save as "), sheet.noting(subtitle).headed(), name);
    addPictureLinks(links.appendText("Without the title: "), sheet, name + "-plain");
    addLink(links.appendText("Its data: "), SheetFormat.CSV, "text/csv", sheet, name);
  }

  /** The browser makes the PNG, so that a report needs no fonts where it is written. */
  private static void addPictureLinks(Element links, Sheet sheet, String name) {
    addLink(links, SheetFormat.SVG, "image/svg+xml", sheet, name);
    links
        .appendElement("a")
        .attr("href", "#")
        .attr("data-png", name + ".png")
        .attr("hidden", true)
        .text("PNG");
  }

  private static void addLink(
      Element links, SheetFormat format, String type, Sheet sheet, String name) {
    links
        .appendElement("a")
        .attr(
            "href",
            "data:" + type + ";base64," + Base64.getEncoder().encodeToString(format.encode(sheet)))
        .attr("download", name + "." + format.extension())
        .text(format.name());
  }

  /** Returns the HTML. */
  @Override
  public String toString() {
    return document.outerHtml() + "\n";
  }
}
