package dev.trefoil.keyfile;

import dev.trefoil.internal.encoding.DerException;
import dev.trefoil.internal.encoding.DerReader;
import java.security.InvalidKeyException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds what a file holds, in whatever wrapping. */
final class KeyFinder {
  private static final Pattern SSH_LINE =
      Pattern.compile("(?<![\\w-])ecdsa-sha2-nistp\\d{3}\\s{1,9}(AAAA[A-Za-z0-9+/]++)");

  /** The start of a line of an environment file, or of YAML. */
  private static final Pattern ASSIGNMENT =
      Pattern.compile("\\A\\s*+(?:export |set )?[\\w.-]{1,64}+ ?[=:](?!=|\\s*+\\z)");

  private KeyFinder() {}

  /** Returns at least one item, or throws with what was found instead. */
  static List<FoundKey> of(byte[] bytes) throws InvalidKeyException, DerException {
    List<FoundKey> items = der(bytes);
    if (!items.isEmpty()) {
      return items;
    }
    String text = MangledText.restore(bytes);
    items = text(text);
    if (items.isEmpty()) {
      items = unarmoured(text);
    }
    if (items.isEmpty()) {
      throw new InvalidKeyException(UnreadableKeys.ofFile(bytes, text));
    }
    return items;
  }

  /** Takes whole elements one after another, and then perhaps the line end that an editor added. */
  private static List<FoundKey> der(byte[] bytes) {
    List<FoundKey> items = new ArrayList<>();
    try {
      DerReader in = new DerReader(bytes);
      int at = 0;
      while (!isBlank(bytes, at)) {
        byte[] element = in.element();
        FoundKey item = FoundKey.ofDer(element);
        if (item == null) {
          return List.of();
        }
        items.add(item);
        at += element.length;
      }
      return items;
    } catch (DerException e) {
      return List.of();
    }
  }

  private static boolean isBlank(byte[] bytes, int start) {
    for (int i = start; i < bytes.length; i++) {
      if (bytes[i] != 0 && !Character.isWhitespace(bytes[i])) {
        return false;
      }
    }
    return true;
  }

  private static List<FoundKey> text(String text) throws InvalidKeyException, DerException {
    List<FoundKey> items = Pem.read(text);
    for (Matcher line = SSH_LINE.matcher(text); line.find(); ) {
      items.add(new FoundKey(FoundKey.KeyFormat.OPENSSH_PUBLIC, Pem.base64(line.group(1))));
    }
    return items;
  }

  /** Takes DER in bare hexadecimal or base64, or a whole file in base64, but no deeper. */
  private static List<FoundKey> unarmoured(String text) throws InvalidKeyException, DerException {
    String hex = text.replaceAll("[\\s:\"']|\\A0x", "");
    if (hex.length() % 2 == 0 && hex.chars().allMatch(HexFormat::isHexDigit)) {
      return der(HexFormat.of().parseHex(hex));
    }
    String uncommented = text.replaceAll("(?m)^#.*+", "");
    for (String value :
        Arrays.asList(uncommented, ASSIGNMENT.matcher(uncommented).replaceAll(""))) {
      byte[] decoded;
      try {
        decoded = Pem.base64(value.replace('-', '+').replace('_', '/'));
      } catch (DerException notBase64) {
        continue;
      }
      List<FoundKey> items = der(decoded);
      items = items.isEmpty() ? text(MangledText.restore(decoded)) : items;
      if (!items.isEmpty()) {
        return items;
      }
    }
    return List.of();
  }
}
