package dev.trefoil.lab.workbench.formulas;

import dev.trefoil.internal.io.SavedText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads a formula's text from a file, however an editor saved it. */
public final class FormulaFile {
  /** Room for the longest formula in any encoding. */
  public static final int MAX_BYTES = 256 * 1024;

  private FormulaFile() {}

  /**
   * Returns the text, with plain line breaks and spaces.
   *
   * @throws IOException if the file cannot be read, is too large, or is not text
   */
  public static String read(Path file) throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new IOException(file.getFileName() + " is not an ordinary file. Choose a text file.");
    }
    byte[] bytes;
    try (InputStream in = Files.newInputStream(file)) {
      bytes = in.readNBytes(MAX_BYTES + 1);
    }
    if (bytes.length > MAX_BYTES) {
      throw new IOException(file.getFileName() + " is larger than a formula's limit of 256 KiB.");
    }
    String text = SavedText.decode(bytes).replaceAll("\\R", "\n").replaceAll("[\\p{Cf}\\x1a]", "");
    if (text.chars().anyMatch(c -> Character.isISOControl(c) && c != '\n' && c != '\t')) {
      throw new IOException(file.getFileName() + " is not plain text. Save it as text in UTF-8.");
    }
    return text.replaceAll("\\p{Zs}", " ").replaceAll("[\\u2010-\\u2015]", "-");
  }
}
