package dev.trefoil.support;

/** Text that someone else chose. */
public final class Texts {
  private Texts() {}

  /** Returns at most so many characters from the start, and never half of one. */
  public static String start(String text, int characters) {
    int length = Math.min(characters, text.codePointCount(0, text.length()));
    return text.substring(0, text.offsetByCodePoints(0, length));
  }

  /**
   * Tells whether a character could disguise the text around it: a control character, a line or
   * paragraph separator, or a mark, embedding, override or isolate of direction.
   */
  public static boolean disguises(int c) {
    return Character.isISOControl(c)
        || c == 0x061c
        || c == 0x200e
        || c == 0x200f
        || (c >= 0x2028 && c <= 0x202e)
        || (c >= 0x2066 && c <= 0x206f);
  }
}
