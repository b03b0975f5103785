package dev.trefoil.support;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.security.SignatureException;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds a signature in the JSON of a key service, a signing tool or a wallet. */
final class JsonSignature {
  /** AWS, Google, Vault and Sigstore; cosign's older bundle; Azure's service and its command. */
  private static final Pattern NAME = Pattern.compile("(?i)(base64)?signature|value|result");

  private JsonSignature() {}

  /** Returns the signature's text, given how many bytes each of its two numbers has. */
  static String find(String text, int width) throws SignatureException {
    JsonElement root =
        JsonTree.parse(text)
            .orElseThrow(
                () ->
                    new SignatureException(
                        "found JSON that is cut short or malformed; save it again"));
    Set<String> found = new LinkedHashSet<>();
    walk(root, width, found);
    if (found.size() != 1) {
      throw new SignatureException(
          found.isEmpty()
              ? "found JSON with no member named signature; check the order of the files"
              : "found JSON with " + found.size() + " signatures; give the one that you mean");
    }
    return found.iterator().next();
  }

  private static void walk(JsonElement value, int width, Set<String> found)
      throws SignatureException {
    if (value.isJsonArray()) {
      for (JsonElement each : value.getAsJsonArray()) {
        walk(each, width, found);
      }
    } else if (value.isJsonObject()) {
      JsonObject object = value.getAsJsonObject();
      if (object.has("payload") && (object.has("protected") || object.has("signatures"))) {
        throw new SignatureException(SignatureFile.ENVELOPE);
      }
      int before = found.size();
      for (Map.Entry<String, JsonElement> member : object.entrySet()) {
        String string = JsonTree.string(member.getValue());
        // Other things are called a value too, but are shorter than two numbers.
        if (NAME.matcher(member.getKey()).matches() && string.length() > 64) {
          found.add(string);
        }
      }
      if (found.size() == before && object.has("r") && object.has("s")) {
        found.add(number(object, "r", width) + number(object, "s", width));
      } else if (found.size() == before) {
        for (JsonElement inner : object.asMap().values()) {
          walk(inner, width, found);
        }
      }
    }
  }

  private static String number(JsonObject object, String name, int width)
      throws SignatureException {
    String hex = JsonTree.string(object, name).replaceFirst("\\A0x", "");
    int digits = 2 * width;
    if (!hex.matches("\\p{XDigit}{1," + digits + "}")) {
      throw new SignatureException("its " + name + " is no number in hex that fits the curve");
    }
    return "0".repeat(digits - hex.length()) + hex;
  }
}
