package dev.trefoil.support;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import dev.trefoil.sealed.AgeKeyFile;
import java.nio.charset.StandardCharsets;
import java.security.InvalidKeyException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Finds keys in JSON: JSON Web Keys, and the strings in which key services answer.
 *
 * <p>Only an array, or a member named {@code keys}, is a list, and each of its entries is used or
 * refused. Elsewhere a second key might be an old one or an issuer's, so there may be just one.
 */
final class JsonKeys {
  /** The names under which even a bare value is a key. */
  private static final Pattern KEY_NAME =
      Pattern.compile(
          "(?i)(?:.*(?:pub|priv|secret)\\w*key(?:_?hex)?|key|p256dh|wif|mnemonic|xp(?:rv|ub))");

  private static final Pattern ARMOURED = Pattern.compile("-BEGIN ");

  /** Shorter strings hold no key, and are not worth the search. */
  private static final int MIN_LENGTH = 32;

  private static final int MAX_STRINGS = 8192;
  private static final int MAX_NAME = 64;

  private final BareKeys bare;
  private final List<KeyPart> parts = new ArrayList<>();
  private int strings;

  private JsonKeys(BareKeys bare) {
    this.bare = bare;
  }

  /** Returns nothing if the text is not JSON. */
  static Optional<UserKeys> read(String text, BareKeys bare) throws InvalidKeyException {
    Optional<JsonElement> root = JsonTree.parse(text);
    return root.isEmpty() ? Optional.empty() : Optional.of(new JsonKeys(bare).keys(root.get()));
  }

  private UserKeys keys(JsonElement root) throws InvalidKeyException {
    refuseByName(root);
    if (isKeyPair(root)) {
      byte[] pair = new byte[root.getAsJsonArray().size()];
      for (int i = 0; i < pair.length; i++) {
        pair[i] = root.getAsJsonArray().get(i).getAsByte();
      }
      return new UserKeys(List.of(KeyPart.of("", BareKeys.ed25519Pair(pair).getEncoded())), false);
    }
    Map<String, JsonElement> entries = entries(root);
    for (Map.Entry<String, JsonElement> entry : entries.entrySet()) {
      if (!collect(entry.getKey(), entry.getValue())) {
        parts.add(KeyPart.refused(entry.getKey(), "this entry holds no key; take it out"));
      }
    }
    if (entries.isEmpty() && !collect("", root)) {
      throw new InvalidKeyException(
          "found JSON with no key in it; expected a JSON Web Key with its kty, or a member with a public or"
              + " private key. A key service gives the public key by a call of its own");
    }
    return new UserKeys(parts, !entries.isEmpty());
  }

  /** Solana keeps an Ed25519 key as an array of 64 bytes. */
  private static boolean isKeyPair(JsonElement root) {
    return root.isJsonArray()
        && root.getAsJsonArray().size() == 64
        && root.getAsJsonArray().asList().stream()
            .allMatch(each -> each.toString().matches("1?\\d?\\d|2[0-4]\\d|25[0-5]"));
  }

  private static void refuseByName(JsonElement root) throws InvalidKeyException {
    JsonObject object = root.isJsonObject() ? root.getAsJsonObject() : new JsonObject();
    if ((object.has("crypto") || object.has("Crypto")) && object.has("version")) {
      throw new InvalidKeyException(
          "found an Ethereum key store, which needs scrypt or Keccak; " + WalletKeys.EXPORT);
    }
    if (object.has("ciphertext") && object.has("protected")) {
      throw new InvalidKeyException(
          "found encrypted JSON (JWE); decrypt it with the tool that wrote it, and give the key inside");
    }
    if (object.has("primaryKeyId") || object.has("encryptedKeyset")) {
      throw new InvalidKeyException(
          "found a Tink keyset; export its public keys with Tink, as JSON Web Keys or PEM");
    }
  }

  /** Returns the entries of a list by their places: JWKS, or the versions of a key in Vault. */
  private static Map<String, JsonElement> entries(JsonElement root) {
    Map<String, JsonElement> entries = new LinkedHashMap<>();
    boolean inVault = member(root, "data").isJsonObject();
    JsonElement list =
        root.isJsonArray() ? root : member(inVault ? member(root, "data") : root, "keys");
    String place = root.isJsonArray() ? "." : inVault ? ".data.keys" : ".keys";
    if (list.isJsonArray()) {
      for (int i = 0; i < Math.min(list.getAsJsonArray().size(), UserKeys.MAX_PARTS + 1); i++) {
        entries.put(place + "[" + i + "]", list.getAsJsonArray().get(i));
      }
    } else if (inVault && list.isJsonObject()) {
      list.getAsJsonObject()
          .asMap()
          .forEach((name, value) -> entries.put(place + "." + name, value));
    }
    return entries;
  }

  private static JsonElement member(JsonElement parent, String name) {
    JsonElement value = parent.isJsonObject() ? parent.getAsJsonObject().get(name) : null;
    return value == null ? JsonNull.INSTANCE : value;
  }

  /** Adds the parts of one key, and tells whether there were any. */
  private boolean collect(String place, JsonElement value) throws InvalidKeyException {
    int before = parts.size();
    // Blocks are read together, since a certificate in one member may sign that in another.
    Map<String, String> blocks = new LinkedHashMap<>();
    walk(place, "key", value, blocks);
    if (!blocks.isEmpty()) {
      String where = blocks.size() == 1 ? blocks.keySet().iterator().next() : place;
      parts.add(
          KeyPart.of(where, String.join("\n", blocks.values()).getBytes(StandardCharsets.UTF_8)));
    }
    return parts.size() > before;
  }

  private void walk(String place, String name, JsonElement value, Map<String, String> blocks)
      throws InvalidKeyException {
    if (parts.size() > UserKeys.MAX_PARTS) {
      return;
    }
    if (!member(value, "kty").isJsonNull()) {
      try {
        parts.add(KeyPart.of(place, Jwk.read(value.getAsJsonObject()).getEncoded()));
      } catch (InvalidKeyException e) {
        parts.add(KeyPart.refused(place, Failures.explain(e)));
      }
    } else if (value.isJsonObject()) {
      for (Map.Entry<String, JsonElement> each : value.getAsJsonObject().entrySet()) {
        String inner = Texts.start(each.getKey(), MAX_NAME);
        walk(shortened(place) + "." + inner, inner, each.getValue(), blocks);
      }
    } else if (value.isJsonArray()) {
      for (int i = 0; i < value.getAsJsonArray().size(); i++) {
        JsonElement each = value.getAsJsonArray().get(i);
        if (!each.isJsonPrimitive() || JsonTree.string(each).length() >= MIN_LENGTH) {
          walk(shortened(place) + "[" + i + "]", name, each, blocks);
        }
      }
    } else if (JsonTree.string(value).length() >= MIN_LENGTH) {
      take(place, name, value.getAsString(), blocks);
    }
  }

  private static String shortened(String place) {
    return Texts.start(place, MAX_NAME);
  }

  private void take(String place, String name, String text, Map<String, String> blocks)
      throws InvalidKeyException {
    if (++strings > MAX_STRINGS) {
      throw new InvalidKeyException(
          "the JSON has more than " + MAX_STRINGS + " long strings, the limit; give only the key");
    }
    if (ARMOURED.matcher(text).find()) {
      blocks.merge(place, text, (first, second) -> first + "\n" + second);
      return;
    }
    // A signature is DER too, and stands beside its key in a bundle.
    if (name.matches("(?i).*sig(nature)?")) {
      return;
    }
    byte[] file = text.getBytes(StandardCharsets.UTF_8);
    try {
      AgeKeyFile.parse(file);
      parts.add(KeyPart.of(place, file));
    } catch (InvalidKeyException noStandardForm) {
      if (KEY_NAME.matcher(name).matches()) {
        Optional<KeyPart> part = bare.part(place, name, text);
        if (part.isPresent() || !name.equalsIgnoreCase("key")) {
          parts.add(part.orElse(KeyPart.of(place, file)));
        }
      }
    }
  }
}
