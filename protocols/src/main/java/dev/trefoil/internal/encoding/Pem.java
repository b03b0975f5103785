package dev.trefoil.internal.encoding;

import java.util.Base64;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** PEM (RFC 7468): written strictly, and read without regard to lines. */
public final class Pem {
  static final String LABEL = "[A-Z0-9][A-Z0-9\\s]{0,60}+";

  private static final Pattern BOUNDARY =
      Pattern.compile("(?i)-\\s{0,4}(?:BEGIN|(END))\\s{1,9}" + LABEL + "-++");
  private static final Pattern PROC_TYPE =
      Pattern.compile("(?i)Proc-Type: ?\\s{0,9}4,\\s{0,9}ENCRYPTED");

  /** The IV's length follows from the cipher, since the body may come with no break after it. */
  private static final Pattern DEK_INFO =
      Pattern.compile(
          "(?i)DEK-Info:\\s{0,9}(AES-\\d{3}-CBC,\\s{0,9}\\p{XDigit}{32}"
              + "|[A-Z0-9-]{1,40},\\s{0,9}\\p{XDigit}{16})");

  private static final String OPENSSH_LABEL = "OPENSSH PRIVATE KEY";

  /** Blocks with these labels hold DER that is told apart by its shape. */
  private static final Set<String> DER_LABELS =
      Set.of(
          "PRIVATE KEY",
          "EC PRIVATE KEY",
          "ECDSA PRIVATE KEY",
          "ENCRYPTED PRIVATE KEY",
          "PUBLIC KEY",
          "EC PUBLIC KEY",
          "ECDSA PUBLIC KEY",
          "EC PARAMETERS",
          "CERTIFICATE",
          "X509 CERTIFICATE",
          "TRUSTED CERTIFICATE",
          "CERTIFICATE REQUEST",
          "NEW CERTIFICATE REQUEST");

  private Pem() {}

  public static String write(String label, byte[] der) {
    String body = Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(der);
    return "-----BEGIN " + label + "-----\n" + body + "\n-----END " + label + "-----\n";
  }

  /** Returns where a block ends: after its END line, or where it starts if that is missing. */
  static int end(String text, int start) {
    Matcher next = BOUNDARY.matcher(text);
    return next.find(start) && next.group(1) != null ? next.end() : start;
  }

  /** Reads what follows a BEGIN line, up to the block's {@link #end}. */
  static FoundKey block(String written, String rest) {
    String label = written.strip().replaceAll("\\s+", " ").toUpperCase(Locale.ROOT);
    if (!DER_LABELS.contains(label) && !label.equals(OPENSSH_LABEL)) {
      return UnreadableKeys.ofLabel(label);
    }
    Matcher end = BOUNDARY.matcher(rest);
    if (!end.find()) {
      return FoundKey.noted(
          KeyFormat.DAMAGED,
          "the " + label + " block has no END line, so it was cut short; copy all of it again");
    }
    try {
      return content(label, rest.substring(0, end.start()));
    } catch (DerException e) {
      return FoundKey.noted(KeyFormat.DAMAGED, UnreadableKeys.damaged(e));
    }
  }

  private static FoundKey content(String label, String body) throws DerException {
    Matcher cipher = DEK_INFO.matcher(body);
    if (cipher.find()) {
      String dekInfo = cipher.group(1).replaceAll("\\s", "").toUpperCase(Locale.ROOT);
      byte[] ciphertext = base64(body.substring(cipher.end()));
      return new FoundKey(KeyFormat.LEGACY_ENCRYPTED, ciphertext, dekInfo, 0, ciphertext);
    }
    if (PROC_TYPE.matcher(body).find()) {
      throw new DerException("its DEK-Info line is missing");
    }
    byte[] bytes = base64(body);
    if (label.equals(OPENSSH_LABEL)) {
      return new FoundKey(KeyFormat.OPENSSH_SECRET, bytes);
    }
    // OpenSSL appends its trust settings to such a certificate.
    FoundKey item =
        FoundKey.ofDer(label.startsWith("TRUSTED") ? new DerReader(bytes).element() : bytes);
    if (item == null) {
      throw new DerException("its " + label + " block holds something else");
    }
    return item;
  }

  /**
   * Decodes base64 and skips every other character, such as quotes and a mail's "&gt;". A character
   * that was lost shifts all that follow, which the DER's lengths then show.
   */
  public static byte[] base64(String text) throws DerException {
    String digits = text.replaceAll("[^A-Za-z0-9+/]", "");
    if (digits.length() % 4 == 1) {
      throw new DerException("characters are missing from its base64");
    }
    return Base64.getDecoder().decode(digits);
  }
}
