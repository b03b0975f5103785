package dev.trefoil.gui.shell;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.swing.ImageIcon;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.text.TextContentRenderer;

/** The manual's pages, which lie beside the program in the archive and in a clone alike. */
final class Manual {
  private static final List<Extension> TABLES = List.of(TablesExtension.create());
  private static final int PICTURE_WIDTH = 580;

  private Manual() {}

  /** Returns the folder that holds README.md and docs. */
  static Path folder() throws IOException {
    Path code;
    try {
      code = Path.of(Manual.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IOException(e);
    }
    return Stream.iterate(code, Objects::nonNull, Path::getParent)
        .limit(4)
        .filter(folder -> Files.isRegularFile(folder.resolve("docs/guide/lesson.md")))
        .findFirst()
        .orElseThrow(
            () ->
                new IOException(
                    "the manual is not beside %s. It is the docs folder of Trefoil's archive; leave the jar in that archive's lib folder."
                        .formatted(code)));
  }

  /** Returns a page as HTML. A file that is not Markdown, such as a class's source, stays text. */
  static String html(Path page) throws IOException {
    if (!Files.isRegularFile(page)) {
      throw new IOException(
          page.getFileName() + " is no page of the manual. Look for it in Trefoil's source.");
    }
    String text = Files.readString(page);
    String markdown = page.toString().endsWith(".md") ? text : text.indent(4);
    return HtmlRenderer.builder()
        .extensions(TABLES)
        .attributeProviderFactory(
            context -> (node, tag, attributes) -> adjust(page, node, tag, attributes))
        .build()
        .render(Parser.builder().extensions(TABLES).build().parse(markdown));
  }

  /** Names headings as the manual's links do, and gives Swing the sizes that it needs. */
  private static void adjust(Path page, Node node, String tag, Map<String, String> attributes) {
    if (node instanceof Heading) {
      String title = TextContentRenderer.builder().build().render(node).strip();
      attributes.put(
          "id",
          title.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{Nd} _-]", "").replace(' ', '-'));
    } else if (node instanceof Image image) {
      Path file = page.resolveSibling(image.getDestination());
      ImageIcon picture = new ImageIcon(file.toString());
      int width = Math.min(PICTURE_WIDTH, picture.getIconWidth());
      attributes.put("src", file.toUri().toString());
      attributes.put("width", String.valueOf(width));
      attributes.put(
          "height", String.valueOf(width * picture.getIconHeight() / picture.getIconWidth()));
    } else if (tag.equals("table")) {
      attributes.put("cellspacing", "0");
    }
  }
}
