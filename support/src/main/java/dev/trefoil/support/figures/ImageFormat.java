package dev.trefoil.support.figures;

import dev.trefoil.internal.io.StagedFile;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import javax.imageio.ImageIO;

/** The kinds of file that a sheet is saved as. Both are dark on white, whatever the theme. */
public enum ImageFormat {
  SVG,
  PNG;

  private static final String XML = "<?xml version='1.0' encoding='UTF-8'?>\n";
  private static final double SCALE = 2;

  /** A larger sheet gets a lower resolution, so that it fits in memory. */
  private static final double MAX_PIXELS = 24e6;

  /** Returns the usual ending of a file's name, with its dot. */
  public String extension() {
    return "." + name().toLowerCase(Locale.ROOT);
  }

  /** Writes a new file, whole or not at all. */
  public void save(Sheet sheet, Path file) throws IOException {
    byte[] bytes =
        this == SVG ? (XML + Svg.of(sheet)).getBytes(StandardCharsets.UTF_8) : png(sheet);
    StagedFile.write(file, bytes, true);
  }

  private static byte[] png(Sheet sheet) throws IOException {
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
    ImageIO.write(image, "png", bytes);
    return bytes.toByteArray();
  }
}
