package dev.trefoil.support;

import java.nio.CharBuffer;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/**
 * Text that the JVM could not decode. It reads arguments, names of files and the terminal in the
 * locale's encoding, which without a locale is ASCII, and puts U+FFFD for each byte that fails.
 */
public final class LocaleFaults {
  /** How to open a key or a home whose password was taken in that way. */
  public static final String OLD_PASSWORD =
      "If release 0.1.0 saved it without a locale, its password has U+FFFD for each byte beyond"
          + " ASCII: put the password in a file, run perl -pi -e 's/[\\x80-\\xff]/\\xef\\xbf\\xbd/g'"
          + " FILE, and give that as --password-file";

  private LocaleFaults() {}

  /** Tells whether some of a text was lost in decoding. */
  public static boolean isMangled(CharSequence text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) == 0xfffd) {
        return true;
      }
    }
    return false;
  }

  /** Returns the refusal of something mangled, such as "argument 3", and the way out. */
  public static String refusal(String what) {
    String encoding = System.getProperty("native.encoding", "");
    return encoding.equals("UTF-8")
        ? what
            + " is not sound UTF-8, the locale's encoding; write it in UTF-8, or set LC_ALL to the"
            + " locale that it is written in"
        : ("%s has characters that Java cannot read in this locale (%s); set one, as with"
                + " 'export LC_ALL=C.UTF-8', and try again")
            .formatted(what, encoding);
  }

  /** Returns a file's name, unless it is relative to a folder whose own name was lost. */
  public static Path path(String name) {
    Path path = Path.of(name);
    if (!path.isAbsolute() && !name.equals("-") && isLost(System.getProperty("user.dir"))) {
      throw new IllegalArgumentException(refusal("the name of the current folder"));
    }
    return path;
  }

  /** Tells whether a text is mangled, and not the name of a file that really has U+FFFD in it. */
  public static boolean isLost(String text) {
    try {
      return isMangled(text) && !Files.exists(Path.of(text));
    } catch (InvalidPathException beyondTheLocale) {
      return true;
    }
  }

  /** Adds {@link #OLD_PASSWORD} to the report of a wrong password that it could explain. */
  public static String withPasswordHint(String reason, char[] password) {
    boolean applies =
        reason.matches("(?s).*password is wrong(, or the file| for).*")
            && CharBuffer.wrap(password).chars().anyMatch(c -> c > 0x7f)
            && !isMangled(CharBuffer.wrap(password));
    return applies ? reason + ". " + OLD_PASSWORD : reason;
  }
}
