package dev.trefoil.keyfile;

import dev.trefoil.internal.io.SavedText;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Undoes what editors, shells, JSON, XML and URLs do to a key's text. Lines mean nothing
 * afterwards, since they are the first thing to be lost. Every pattern takes linear time.
 */
final class MangledText {
  /** Group 1 is a character's code in hexadecimal, and group 2 in decimal. */
  private static final Pattern CODE =
      Pattern.compile("(?:\\\\{1,8}u00|\\\\{1,8}x|%|&#[xX]0{0,2})(\\p{XDigit}{2});?|&#(\\d{1,3});");

  private static final Pattern BREAK =
      Pattern.compile(
          "\\\\{1,8}[nrt]|`[nr]|&#[xX][9aAdD];|&nbsp;|<br ?/?>|[\"']\\s{0,99}\\+\\s{0,99}[\"']");

  /** Hyphens, dashes and the minus sign, which word processors put in place of "-----". */
  private static final Pattern DASH = Pattern.compile("[\\u2010-\\u2015\\u2212]");

  /** No-break and zero-width spaces, byte-order marks, and bytes that were not UTF-8. */
  private static final Pattern INVISIBLE = Pattern.compile("[\\p{Z}\\p{Cf}\\u0085\\ufffd]");

  private MangledText() {}

  static String restore(byte[] bytes) {
    String text = CODE.matcher(decode(bytes)).replaceAll(MangledText::character);
    text = BREAK.matcher(text).replaceAll("\n");
    return INVISIBLE.matcher(DASH.matcher(text).replaceAll("-")).replaceAll(" ");
  }

  /** Keys are ASCII, so without its zeros UTF-32 reads like UTF-16. */
  private static String decode(byte[] bytes) {
    return SavedText.decode(bytes).replace("\0", "");
  }

  private static String character(MatchResult code) {
    int value =
        code.group(1) != null
            ? Integer.parseInt(code.group(1), 16)
            : Integer.parseInt(code.group(2));
    return Matcher.quoteReplacement(Character.toString(value));
  }
}
