package dev.trefoil.support;

import com.google.gson.JsonObject;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.encoding.Rfc8410;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import java.security.InvalidKeyException;
import java.security.Key;
import java.util.Base64;
import java.util.Optional;

/**
 * A JSON Web Key (RFC 7518, section 6.2, and RFC 8037), also in the dialect of Azure's Key Vault.
 */
final class Jwk {
  private static final String WAY_OUT =
      "; use an EC, Ed25519 or X25519 key, such as 'trefoil keygen' makes";

  private Jwk() {}

  /** Returns the secret key if there is one, or else the public key. */
  static Key read(JsonObject jwk) throws InvalidKeyException {
    String type = JsonTree.string(jwk, "kty").replace("-HSM", "");
    boolean octets = type.equalsIgnoreCase("OKP");
    String kind = octets ? JsonTree.string(jwk, "crv") : type;
    if (octets && kind.matches("(?i)Ed25519|X25519")) {
      return octetKey(jwk, KeyCurve.named(kind));
    }
    if (!type.equalsIgnoreCase("EC")) {
      throw new InvalidKeyException(
          "found a JSON Web Key for "
              + (kind.equals("oct") ? "a symmetric cipher" : name(kind))
              + WAY_OUT);
    }
    EllipticCurve curve = curve(JsonTree.string(jwk, "crv"));
    byte[] point = Bytes.concat(new byte[] {4}, number(jwk, "x", curve), number(jwk, "y", curve));
    EcPublicKey shown = EcPublicKey.decode(curve, point);
    return hasSecret(jwk)
        ? matching(EcSecretKey.fromBytes(curve, number(jwk, "d", curve)), shown, "x and y")
        : shown;
  }

  private static Key octetKey(JsonObject jwk, KeyCurve curve) throws InvalidKeyException {
    Key shown = curve.raw(octets(jwk, "x", curve), /* secret= */ false);
    return hasSecret(jwk)
        ? matching(curve.raw(octets(jwk, "d", curve), /* secret= */ true), shown, "x")
        : shown;
  }

  private static boolean hasSecret(JsonObject jwk) {
    return jwk.has("d") && !jwk.get("d").isJsonNull();
  }

  private static Key matching(Key secret, Key shown, String members) throws InvalidKeyException {
    if (!KeyCurve.publicHalf(secret).equals(shown)) {
      throw new InvalidKeyException(
          "the JSON Web Key's d does not match its " + members + "; copy it again from its source");
    }
    return secret;
  }

  private static EllipticCurve curve(String crv) throws InvalidKeyException {
    try {
      String name =
          crv.equals("P-256K") ? "secp256k1" : crv.replaceFirst("^BP-(\\d+)$", "brainpoolP$1r1");
      EllipticCurve curve = EllipticCurve.named(name);
      if (EllipticCurve.names().contains(curve.name())) {
        return curve;
      }
    } catch (IllegalArgumentException unknown) {
      // Refused below, as a toy curve is.
    }
    throw new InvalidKeyException(
        "the JSON Web Key's crv is %s, which is not supported; use a key on one of %s"
            .formatted(name(crv), String.join(", ", EllipticCurve.names())));
  }

  /** Repeats only what is too short to be a secret. */
  private static String name(String value) {
    return value.matches("[\\w.-]{1,20}") ? value : "something else";
  }

  private static byte[] number(JsonObject jwk, String name, EllipticCurve curve)
      throws InvalidKeyException {
    return member(jwk, name)
        .flatMap(bytes -> ByteTexts.atWidth(bytes, curve.fieldBytes()))
        .orElseThrow(() -> malformed(name, "no base64 number for " + curve));
  }

  /** These are little-endian, so padding a short one as a number would give another key. */
  private static byte[] octets(JsonObject jwk, String name, KeyCurve curve)
      throws InvalidKeyException {
    return member(jwk, name)
        .filter(bytes -> bytes.length == Rfc8410.BYTES)
        .orElseThrow(() -> malformed(name, "not the 32 bytes of " + curve + " in base64"));
  }

  private static Optional<byte[]> member(JsonObject jwk, String name) {
    String text = JsonTree.string(jwk, name).replace('+', '-').replace('/', '_');
    try {
      return text.isEmpty() ? Optional.empty() : Optional.of(Base64.getUrlDecoder().decode(text));
    } catch (IllegalArgumentException notBase64) {
      return Optional.empty();
    }
  }

  private static InvalidKeyException malformed(String name, String fault) {
    return new InvalidKeyException(
        "the JSON Web Key's %s is missing, or %s; copy it again from its source"
            .formatted(name, fault));
  }
}
