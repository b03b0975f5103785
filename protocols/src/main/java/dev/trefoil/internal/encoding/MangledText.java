package dev.trefoil.internal.encoding;

import dev.trefoil.internal.io.SavedText;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Undoes what editors, shells, JSON, XML and URLs do to a key's text. A line of the file then ends
 * in LF, and one that an escape made in CR. Every pattern takes linear time.
 */
final class MangledText {
  static final String KEY_START = "(?:age1|AGE-|ssh-|ecdsa-|sk-|-----BEGIN)";

  /** A comment, or else in group 1 a quotation, within which # starts none. */
  private static final String COMMENT = "(?<!&|PKCS)#[^\\r\\n]*+|(\"[^\"\\r\\n]*+\")";

  private static final Pattern FILE_COMMENT = Pattern.compile(COMMENT);

  /** The value of a variable may be a list with comments of its own. */
  private static final Pattern VALUE_COMMENT = Pattern.compile("\" *+#[^\"\\r\\n]*+\"?|" + COMMENT);

  /** An unquoted shell variable joins age-keygen's comments to the identity below them. */
  private static final Pattern JOINED =
      Pattern.compile("# created: \\S{1,40}+ ++# public key: age1\\w++ ++(?=AGE-)");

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

  /** Returns the text without its comments, which run from # to the end of a line. */
  static String restore(byte[] bytes) {
    String text = decode(bytes);
    if (text.indexOf('#') < 0) {
      return withoutValuesComments(unescape(text));
    }
    // Where all line ends became escapes, those between comments and keys are line ends still.
    if (text.strip().indexOf('\n') < 0 && !text.matches("(?s)\\s*+#[^\\\\\"']*+[\"'].*")) {
      text = text.replaceAll("(?:\\\\r)?\\\\n(?=#|" + KEY_START + ")", "\n");
    }
    text = FILE_COMMENT.matcher(JOINED.matcher(text).replaceAll("")).replaceAll("$1");
    return withoutValuesComments(unescape(text));
  }

  private static String withoutValuesComments(String text) {
    return text.indexOf('#') < 0 ? text : VALUE_COMMENT.matcher(text).replaceAll("$1");
  }

  /** Returns the text with its comments. */
  static String whole(byte[] bytes) {
    return unescape(decode(bytes));
  }

  private static String unescape(String escaped) {
    String text = CODE.matcher(escaped).replaceAll(MangledText::character);
    text = BREAK.matcher(text).replaceAll(end -> end.group().contains("\n") ? "\n" : "\r");
    return INVISIBLE.matcher(DASH.matcher(text).replaceAll("-")).replaceAll(" ");
  }

  /** Keys are ASCII, so without its zeros UTF-32 reads like UTF-16. */
  private static String decode(byte[] bytes) {
    return SavedText.decode(bytes).replace("\0", "").replace("\r\n", "\n").replace('\r', '\n');
  }

  private static String character(MatchResult code) {
    int value =
        code.group(1) != null
            ? Integer.parseInt(code.group(1), 16)
            : Integer.parseInt(code.group(2));
    return Matcher.quoteReplacement(Character.toString(value == '\n' ? '\r' : value));
  }
}
