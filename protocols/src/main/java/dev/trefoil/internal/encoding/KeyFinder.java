package dev.trefoil.internal.encoding;

import java.security.InvalidKeyException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds what a file holds, in whatever wrapping. */
public final class KeyFinder {
  /** The size above which a file is refused. */
  public static final int MAX_BYTES = 1 << 20;

  /** How a PKCS#12 store starts if it has BER's indefinite lengths, as from a browser. */
  private static final byte[] BER_STORE = {0x30, (byte) 0x80, 2, 1, 3};

  /** The start of a line of an environment file, or of YAML. */
  private static final Pattern ASSIGNMENT =
      Pattern.compile("\\A\\s*+(?:export |set )?[\\w.-]{1,64}+ ?[=:](?!=|\\s*+\\z)");

  private KeyFinder() {}

  /** Returns at least one item, or throws with what was found instead. */
  public static KeyList of(byte[] bytes) throws InvalidKeyException {
    if (bytes.length > MAX_BYTES) {
      throw new InvalidKeyException(
          "the file is larger than 1 MiB, the limit for a key file; is it the right one?");
    }
    KeyList found = binary(bytes);
    if (found == null) {
      String text = MangledText.restore(bytes);
      found = scan(text);
      found = found == null ? unarmoured(text) : found;
      if (found == null) {
        throw new InvalidKeyException(UnreadableKeys.ofFile(bytes, text));
      }
    }
    if (found.without(KeyFormat.DAMAGED).isEmpty()) {
      throw found.nothing("a key");
    }
    return found;
  }

  private static @Nullable KeyList direct(byte[] bytes) throws InvalidKeyException {
    KeyList found = binary(bytes);
    return found == null ? scan(MangledText.restore(bytes)) : found;
  }

  private static @Nullable KeyList binary(byte[] bytes) throws InvalidKeyException {
    List<FoundKey> items =
        Arrays.equals(Arrays.copyOf(bytes, BER_STORE.length), BER_STORE)
            ? List.of(new FoundKey(KeyFormat.KEY_STORE, bytes.clone()))
            : der(bytes);
    return items.isEmpty() ? null : new KeyList(items, 0, 0);
  }

  private static @Nullable KeyList scan(String text) throws InvalidKeyException {
    if (text.stripLeading().startsWith("age-encryption.org/")) {
      throw new InvalidKeyException(UnreadableKeys.SEALED);
    }
    KeyScanner scan = new KeyScanner(text);
    return scan.items.isEmpty() ? null : new KeyList(scan.items, scan.strayLine, scan.remnantLine);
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

  /** Takes DER in bare hexadecimal or base64, or a whole file in base64, but no deeper. */
  private static @Nullable KeyList unarmoured(String text) throws InvalidKeyException {
    if (KeyScanner.isSetAside(text)) {
      return null;
    }
    String hex = text.replaceAll("[\\s:\"']|\\A0x", "");
    if (hex.length() % 2 == 0 && hex.chars().allMatch(HexFormat::isHexDigit)) {
      return direct(HexFormat.of().parseHex(hex));
    }
    for (String value :
        new LinkedHashSet<>(List.of(text, ASSIGNMENT.matcher(text).replaceAll("")))) {
      try {
        KeyList found = direct(Pem.base64(value.replace('-', '+').replace('_', '/')));
        if (found != null) {
          return found;
        }
      } catch (DerException notBase64) {
        // It may be once the variable's name is gone.
      }
    }
    return null;
  }
}
