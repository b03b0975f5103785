package dev.trefoil.support;

/** Cutting text that a peer chose. */
public final class Texts {
  private Texts() {}

  /** Returns at most so many characters from the start, and never half of one. */
  public static String start(String text, int characters) {
    int length = Math.min(characters, text.codePointCount(0, text.length()));
    return text.substring(0, text.offsetByCodePoints(0, length));
  }
}
