package dev.trefoil.cli.frame;

import dev.trefoil.support.Texts;

/** Keeps other people's text from steering a terminal: control characters become escapes. */
public final class SafeText {
  private SafeText() {}

  /** Returns the text on one line, for names, labels and table cells. */
  public static String line(String text) {
    return escape(text, false);
  }

  /** Returns the text with its line breaks and tabs kept. */
  public static String block(String text) {
    return escape(text.replace("\r\n", "\n"), true);
  }

  private static String escape(String text, boolean keepLayout) {
    StringBuilder safe = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '\n') {
        safe.append(keepLayout ? "\n" : "\\n");
      } else if (c == '\t') {
        safe.append(keepLayout ? "\t" : "\\t");
      } else if (Texts.disguises(c)) {
        safe.append(String.format("\\u%04x", (int) c));
      } else {
        safe.append(c);
      }
    }
    return safe.toString();
  }
}
