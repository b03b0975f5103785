package dev.trefoil.gui.widget;

import dev.trefoil.support.Failures;
import dev.trefoil.support.Texts;
import java.awt.ComponentOrientation;
import java.nio.file.FileSystemException;
import java.text.Bidi;

/** Puts values into words. */
public final class Wording {
  private Wording() {}

  /** Returns the direction of a text's first letter. */
  public static ComponentOrientation direction(String text) {
    return new Bidi(text, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT).baseIsLeftToRight()
        ? ComponentOrientation.LEFT_TO_RIGHT
        : ComponentOrientation.RIGHT_TO_LEFT;
  }

  /** Returns someone's text on one line, with a mark for each character that could disguise it. */
  public static String line(String text) {
    StringBuilder safe = new StringBuilder();
    text.replaceAll("\\s+", " ")
        .chars()
        .forEach(c -> safe.append(Texts.disguises(c) ? '\uFFFD' : (char) c));
    return safe.toString();
  }

  /** Starts a message with a capital, unless its first word is the name of a file. */
  public static String sentence(String text) {
    return text.matches("(?s)[a-z]+,? .*")
        ? Character.toUpperCase(text.charAt(0)) + text.substring(1)
        : text;
  }

  /** Returns what went wrong, as a sentence on one line. */
  public static String failure(Throwable failure) {
    String words = line(Failures.explain(failure));
    return failure instanceof FileSystemException ? words : sentence(words);
  }
}
