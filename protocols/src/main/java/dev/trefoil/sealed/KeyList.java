package dev.trefoil.sealed;

import dev.trefoil.internal.age.Header;
import dev.trefoil.internal.io.SavedText;
import java.security.InvalidKeyException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A text with age's identities or recipients in it, and comments from "#" to the end of a line.
 *
 * <p>Other text around a secret key is ignored. In a list of recipients it is refused: it might be
 * a recipient who would silently be left out, or a remark that one no longer counts.
 */
final class KeyList {
  /** Group 1 is set for a secret key. */
  private static final Pattern KEY =
      Pattern.compile("(?i)(?<![a-z0-9+/])(?:(AGE-(?:SECRET-KEY|PLUGIN)-[a-z0-9-]*+)|age1\\w++)");

  /** What may surround recipients: age-keygen's label, quotes, brackets and separators. */
  private static final Pattern HARMLESS =
      Pattern.compile("(?i)(?:\\s*+public key:)?[\\s,\"'`\\[\\]\\p{Pi}\\p{Pf}\\x1a]*+");

  private static final Pattern LINE_END = Pattern.compile("\\R|(?:\\\\r)?\\\\n");

  private record ListedKey(int line, String text, boolean secret) {
    @Override
    public String toString() {
      return "line " + line;
    }
  }

  private final List<ListedKey> entries = new ArrayList<>();
  private int firstStrayLine;

  KeyList(String text) throws InvalidKeyException {
    String[] lines = LINE_END.split(text.stripTrailing(), -1);
    for (int i = 0; i < lines.length; i++) {
      int comment = lines[i].indexOf('#');
      String line = comment < 0 ? lines[i] : lines[i].substring(0, comment);
      collect(line, i + 1, false);
      if (firstStrayLine == 0 && !HARMLESS.matcher(KEY.matcher(line).replaceAll("")).matches()) {
        firstStrayLine = i + 1;
      }
    }
    if (lines.length == 1 && entries.isEmpty()) {
      // An unquoted shell variable joins an identity to the comments above it.
      collect(lines[0], 1, true);
    }
  }

  private void collect(String line, int number, boolean onlySecrets) throws InvalidKeyException {
    for (Matcher key = KEY.matcher(line); key.find(); ) {
      boolean secret = key.group(1) != null;
      if (secret || !onlySecrets) {
        entries.add(new ListedKey(number, key.group(), secret));
      }
      if (entries.size() > Header.MAX_STANZAS) {
        throw new InvalidKeyException(
            "the file has more than " + Header.MAX_STANZAS + " keys, the limit; split it");
      }
    }
  }

  /** Decodes UTF-8 or UTF-16, marked or not, and turns invisible characters into spaces. */
  static String decode(byte[] bytes) {
    return SavedText.decode(bytes).replace("\0", "").replaceAll("[\\p{Zs}\\p{Cf}]", " ");
  }

  /** Tells whether a text has anything like an age key, if only in a comment. */
  static boolean mentionsKey(String text) {
    return KEY.matcher(text).find();
  }

  boolean isEmpty() {
    return entries.isEmpty();
  }

  List<AgeIdentity> identities() throws InvalidKeyException {
    List<AgeIdentity> identities = new ArrayList<>();
    for (ListedKey entry : entries) {
      if (entry.secret()) {
        identities.add(at(entry, AgeIdentity::parse));
      }
    }
    if (identities.isEmpty()) {
      throw new InvalidKeyException(
          "found only recipients, which are public; give the file with the AGE-SECRET-KEY-1 line,"
              + " or the secret key's PEM file");
    }
    return List.copyOf(identities);
  }

  List<AgeRecipient> recipients() throws InvalidKeyException {
    Set<AgeRecipient> recipients = new LinkedHashSet<>();
    for (ListedKey entry : entries) {
      recipients.add(
          entry.secret()
              ? at(entry, AgeIdentity::parse).recipient()
              : at(entry, AgeRecipient::parse));
    }
    if (firstStrayLine > 0 && entries.stream().noneMatch(ListedKey::secret)) {
      throw new InvalidKeyException(
          ("line " + firstStrayLine + " has something other than age1 recipients;")
              + " put # before a remark, and give any other kind of key as a file of its own");
    }
    return List.copyOf(recipients);
  }

  private interface Parser<K> {
    K parse(String text) throws InvalidKeyException;
  }

  private static <K> K at(ListedKey entry, Parser<K> parser) throws InvalidKeyException {
    try {
      return parser.parse(entry.text());
    } catch (InvalidKeyException e) {
      throw new InvalidKeyException(entry + ": " + e.getMessage(), e);
    }
  }
}
