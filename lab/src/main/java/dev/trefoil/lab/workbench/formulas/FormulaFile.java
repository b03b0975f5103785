package dev.trefoil.lab.workbench.formulas;

import dev.trefoil.internal.io.SavedText;
import dev.trefoil.internal.io.StagedFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A formula's text in a file, however an editor saved it. A comment may name its purpose. */
public final class FormulaFile {
  /** Room for the longest formula in any encoding. */
  public static final int MAX_BYTES = 256 * 1024;

  private static final Pattern HEADING = Pattern.compile("(?im)^\\h*+#\\h*+purpose:(.*)\\n?");

  private FormulaFile() {}

  /** Writes a new file, whole or not at all, and returns its name. */
  public static Path write(Path file, Purpose purpose, String text) throws IOException {
    String body = purposeOf(text).isPresent() ? HEADING.matcher(text).replaceFirst("") : text;
    String saved = "# Purpose: " + purpose + "\n" + body;
    return StagedFile.write(file, saved.getBytes(StandardCharsets.UTF_8), false);
  }

  /** Returns the purpose that a text's comment names, if it names one. */
  public static Optional<Purpose> purposeOf(String text) {
    Matcher heading = HEADING.matcher(text);
    String named = heading.find() ? heading.group(1).strip().replaceAll("\\s+", " ") : "";
    return Purpose.all().filter(each -> each.toString().equalsIgnoreCase(named)).findFirst();
  }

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
