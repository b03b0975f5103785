package dev.trefoil.internal.encoding;

import java.security.InvalidKeyException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Walks once through a text without its comments, and accounts for all of it: PEM blocks, keys of
 * one line, and whatever stands between them.
 */
final class KeyScanner {
  /** OpenSSH once allowed no longer line. */
  private static final int MAX_OPTIONS = 8192;

  private static final Pattern START =
      Pattern.compile(
          ("(?=[-aAse])(?:(?i:-\\s{0,4}BEGIN\\s{1,9}(?<label>" + Pem.LABEL + ")-)")
              + "|(?<![\\w-])(?<type>(?:sk-)?(?:ssh|ecdsa)-[\\w.@-]{1,60}+)\\s{1,9}"
              + "(?<blob>AAAA[A-Za-z0-9+/]*+)"
              + "|(?i:(?<![a-z0-9+/])(?:(?<identity>AGE-(?:SECRET-KEY|PLUGIN)-[a-z0-9-]*+)"
              + "|age1\\w{6,}+)))");

  /** What may surround keys: age-keygen's label, quotes, brackets and separators. */
  private static final Pattern HARMLESS =
      Pattern.compile("(?i)(?:\\s*+public key:)?[\\s,\"'`\\[\\]\\p{Pi}\\p{Pf}\\x1a]*+");

  /** Another language's comment, or one of OpenSSH's ways to withdraw a key or limit its use. */
  private static final Pattern SET_ASIDE =
      Pattern.compile(
          "(?i)\\A\\s*+(?://|/\\*|;|--\\s|<!--|REM\\s)"
              + "|@revoked|cert-authority|expiry-time=|valid-(?:after|before)=");

  /** What is left of a key that was cut, or a key in a form that lists do not take. */
  private static final Pattern REMNANT =
      Pattern.compile("AAAA[A-Za-z0-9+/]{16}|-END |\"kty\"|\\A\\s*+[\\w+/=-]{43,}+\\s*+\\z");

  private static final Pattern OPTION =
      Pattern.compile("restrict|export|(?:no-|[^=@.|,]*+[=@.|,]).*+(?<![.,])");

  private static final Pattern SECOND_KEY =
      Pattern.compile("(?i)\\sAAAA[a-z0-9+/]{16}|age1\\w{50}|AGE-SECRET-KEY-|-BEGIN ");

  /** Windows puts DOMAIN\\name in an SSH key's remark, so an escape ends that only before a key. */
  private static final String REMARK_END = "\\n|\\r(?=\\s{0,9}" + MangledText.KEY_START + ")";

  final List<FoundKey> items = new ArrayList<>();

  /** The first line with any other text, and the first where that looks like a key; or 0. */
  int strayLine;

  int remnantLine;

  private final String text;
  private final Matcher harmless = HARMLESS.matcher("");
  private final Matcher remnant = REMNANT.matcher("");
  private int at;
  private int line = 1;
  private boolean setAside;

  KeyScanner(String text) throws InvalidKeyException {
    this.text = text;
    Matcher start = START.matcher(text);
    while (at < text.length() && start.find(at)) {
      take(start);
      KeyList.checkCount(items);
    }
    judge(skipLines(text.length()));
  }

  /** Tells whether the start of a line marks the key after it as one that does not count. */
  static boolean isSetAside(String before) {
    return SET_ASIDE.matcher(before).find();
  }

  private void take(Matcher start) {
    String before = skipLines(start.start());
    setAside |= isSetAside(before);
    FoundKey item;
    int end;
    if (start.group("label") != null) {
      judge(before.replaceFirst("-{1,9}\\z", ""));
      end = Pem.end(text, start.end());
      item = Pem.block(start.group("label"), text.substring(start.end(), end));
    } else if (start.group("type") != null) {
      judge(before.length() > MAX_OPTIONS ? before : withoutOptions(before));
      end = remarkEnd(start);
      item = sshKey(start, text.substring(start.end(), end));
    } else {
      judge(before);
      end = start.end();
      boolean secret = start.group("identity") != null;
      item = FoundKey.noted(secret ? KeyFormat.AGE_SECRET : KeyFormat.AGE_PUBLIC, start.group());
    }
    if (setAside) {
      item = FoundKey.noted(KeyFormat.UNUSABLE, UnreadableKeys.SET_ASIDE);
    }
    String source = text.substring(start.start(), end);
    items.add(item.at(line, source));
    line += source.length() - source.replace("\n", "").length();
    at = end;
  }

  /** Judges the whole lines up to a place, and returns the start of the last one. */
  private String skipLines(int to) {
    int from = at;
    for (int i = at; i < to; i++) {
      char c = text.charAt(i);
      if (c == '\n' || c == '\r') {
        judge(text.substring(from, i));
        line += c == '\n' ? 1 : 0;
        setAside = false;
        from = i + 1;
      }
    }
    return text.substring(from, to);
  }

  private void judge(String other) {
    if (remnantLine == 0 && !other.isBlank() && !harmless.reset(other).matches()) {
      strayLine = strayLine == 0 ? line : strayLine;
      remnantLine = remnant.reset(other).find() ? line : 0;
    }
  }

  /** Drops the options, hosts or signers that OpenSSH's files put before a key, but no words. */
  private static String withoutOptions(String before) {
    Matcher option = OPTION.matcher("");
    StringBuilder words = new StringBuilder();
    for (String word : before.replaceAll("\"[^\"]*+\"", "").split("\\s+", -1)) {
      words.append(option.reset(word).matches() ? "" : word).append(' ');
    }
    return words.toString();
  }

  private int remarkEnd(Matcher key) {
    char opening = key.start() == 0 ? ' ' : text.charAt(key.start() - 1);
    String quote = opening == '"' || opening == '\'' ? "|" + opening : "";
    Matcher end = Pattern.compile(REMARK_END + quote).matcher(text);
    return end.find(key.end()) ? end.start() : text.length();
  }

  private static FoundKey sshKey(Matcher key, String remark) {
    if (SECOND_KEY.matcher(remark).find()) {
      return FoundKey.noted(KeyFormat.UNUSABLE, UnreadableKeys.SECOND_KEY);
    }
    if (!key.group("type").matches("ssh-ed25519|ecdsa-sha2-nistp\\d{3}")) {
      return FoundKey.noted(KeyFormat.UNUSABLE, UnreadableKeys.ofSshType(key.group("type")));
    }
    try {
      return new FoundKey(KeyFormat.OPENSSH_PUBLIC, Pem.base64(key.group("blob")));
    } catch (DerException e) {
      return FoundKey.noted(KeyFormat.DAMAGED, UnreadableKeys.damaged(e));
    }
  }
}
