package dev.trefoil.support.figures;

import dev.trefoil.internal.io.StagedFile;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import javax.imageio.ImageIO;

/** The kinds of file that a sheet is saved as. Pictures are dark on white, whatever the theme. */
public enum SheetFormat {
  SVG("SVG drawing"),
  PNG("PNG image"),
  CSV("CSV data");

  private static final String XML = "<?xml version='1.0' encoding='UTF-8'?>\n";
  private static final double SCALE = 2;

  /** A larger sheet gets a lower resolution, so that it fits in memory. */
  private static final double MAX_PIXELS = 24e6;

  private final String description;

  SheetFormat(String description) {
    this.description = description;
  }

  /** Returns the format that a file's name ends in, which must be one of them. */
  public static SheetFormat of(Path file) {
    String name = file.toString();
    return valueOf(name.substring(name.lastIndexOf('.') + 1).toUpperCase(Locale.ROOT));
  }

  public String description() {
    return description;
  }

  /** Returns the usual ending of a file's name, without its dot. */
  public String extension() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns a file's content. A spreadsheet needs the byte-order mark to read CSV as UTF-8. */
  public byte[] encode(Sheet sheet) {
    return switch (this) {
      case SVG -> (XML + Svg.of(sheet)).getBytes(StandardCharsets.UTF_8);
      case PNG -> png(sheet);
      case CSV -> ("\uFEFF" + sheet.data().toCsv()).getBytes(StandardCharsets.UTF_8);
    };
  }

  /** Writes a new file, whole or not at all, and returns its name. */
  public Path save(Sheet sheet, Path file) throws IOException {
    return StagedFile.write(file, encode(sheet), false);
  }

  private static byte[] png(Sheet sheet) {
    double scale = Math.min(SCALE, Math.sqrt(MAX_PIXELS / sheet.width() / sheet.height()));
    BufferedImage image =
        new BufferedImage(
            (int) (sheet.width() * scale),
            (int) (sheet.height() * scale),
            BufferedImage.TYPE_INT_RGB);
    for (int i = 0; i < sheet.parts().size(); i++) {
      Graphics2D g = image.createGraphics();
      if (i == 0) {
        g.setColor(Color.WHITE);
        g.fillRect(0, 0, image.getWidth(), image.getHeight());
      }
      g.scale(scale, scale);
      g.translate(Sheet.MARGIN, sheet.top(i));
      new Painter(g, false, new Font(Font.SANS_SERIF, Font.PLAIN, 1)).paint(sheet.parts().get(i));
      g.dispose();
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      ImageIO.write(image, "png", bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
