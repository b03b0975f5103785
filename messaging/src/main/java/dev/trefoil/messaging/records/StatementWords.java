package dev.trefoil.messaging.records;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A statement's signed fields in words, to stand above its block. They are a format: a check
 * compares them with the block, so they never change with the release, the locale or the time zone.
 */
final class StatementWords {
  /** Text around a bare block may have a label or two of ours by chance. */
  private static final int TELLTALE_LABELS = 3;

  private static final String RECEIPT_HEADING =
      "Trefoil receipt: the recipient signed that it stored this message.";
  private static final String MANIFEST_HEADING =
      "Trefoil manifest: the sender signed that it wrote this message.";
  private static final List<String> LABELS =
      List.of(
          "Sent by:",
          "Sent to:",
          "Signed at:",
          "Message id:",
          "Message type:",
          "File name:",
          "Content size:",
          "Content SHA-256:");

  /** What could hide or reorder text, pass for a quotation mark, or begin a block. */
  private static final Pattern ESCAPED =
      Pattern.compile(
          "[\\p{Cc}\\p{Zl}\\p{Zp}\\x{200b}\\x{200e}\\x{200f}\\x{202a}-\\x{202e}\\x{2060}-\\x{2069}\\x{feff}\"\\\\>]|(?<=BEGIN|END) (?=TREFOIL)");

  private StatementWords() {}

  static List<String> lines(Statement statement) {
    Summary summary = statement.summary();
    String name =
        ESCAPED
            .matcher(summary.name())
            .replaceAll(found -> "\\\\u%04x".formatted((int) found.group().charAt(0)));
    List<Object> values =
        List.of(
            statement.sender(),
            statement.recipient(),
            statement.time(),
            summary.id(),
            summary.type(),
            name.isEmpty() ? "" : '"' + name + '"',
            summary.size() + " bytes",
            summary.sha256());
    List<String> lines =
        new ArrayList<>(List.of(statement instanceof Receipt ? RECEIPT_HEADING : MANIFEST_HEADING));
    for (int i = 0; i < LABELS.size(); i++) {
      if (!values.get(i).equals("")) {
        lines.add("%-17s%s".formatted(LABELS.get(i), values.get(i)));
      }
    }
    return lines;
  }

  /** Requires that the text around a block has the block's own words just above it, or none. */
  static void check(Statement statement, String above, String below) throws FormatException {
    String words = plain(String.join("\n", lines(statement)));
    String before = plain(above);
    String others =
        (before.endsWith(words) ? before.substring(0, before.length() - words.length()) : before)
            + " "
            + plain(below);
    if (others.contains(RECEIPT_HEADING)
        || others.contains(MANIFEST_HEADING)
        || LABELS.stream().filter(others::contains).count() >= TELLTALE_LABELS) {
      throw new FormatException(
          "the words beside its block were changed; "
              + lines(statement).stream()
                  .map(StatementWords::plain)
                  .filter(line -> !(before + " ").contains(line + " "))
                  .findFirst()
                  .map(line -> "what was signed is '" + line + "'")
                  .orElse("lines were added or moved"));
    }
  }

  /** Undoes what mail and editors do: quoting, indenting, wrapping, and decomposing letters. */
  private static String plain(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC).replaceAll("[\\h\\v>]+", " ").strip();
  }
}
