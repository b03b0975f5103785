package dev.trefoil.lab.workbench.formula;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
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
    String text = decode(bytes).replaceAll("\\R", "\n").replaceAll("[\\p{Cf}\\x1a]", "");
    if (text.chars().anyMatch(c -> Character.isISOControl(c) && c != '\n' && c != '\t')) {
      throw new IOException(file.getFileName() + " is not plain text. Save it as text in UTF-8.");
    }
    return text.replaceAll("\\p{Zs}", " ").replaceAll("[\\u2010-\\u2015]", "-");
  }

  /** A formula is mostly ASCII, so UTF-16 shows in its zero bytes even without a mark. */
  private static String decode(byte[] bytes) {
    int lean = 0;
    for (int i = 0; i < bytes.length; i++) {
      lean += bytes[i] != 0 ? 0 : i % 2 == 0 ? 1 : -1;
    }
    if (Math.abs(lean) > bytes.length / 8) {
      return new String(bytes, lean > 0 ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE);
    }
    try {
      return StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException notUtf8) {
      return new String(bytes, Charset.forName("windows-1252"));
    }
  }
}
