package dev.trefoil.support;

import com.google.gson.JsonObject;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import java.security.InvalidKeyException;
import java.security.Key;
import java.util.Base64;
import java.util.Optional;

/** A JSON Web Key (RFC 7518, section 6.2), also in the dialect of Azure's Key Vault. */
final class Jwk {
  private static final String WAY_OUT = "; use an EC key, such as 'trefoil keygen' makes";

  private Jwk() {}

  /** Returns the secret key if there is one, or else the public key. */
  static Key read(JsonObject jwk) throws InvalidKeyException {
    String type = JsonTree.string(jwk, "kty").replace("-HSM", "");
    if (!type.equalsIgnoreCase("EC")) {
      String kind = type.equals("OKP") ? JsonTree.string(jwk, "crv") : type;
      throw new InvalidKeyException(
          "found a JSON Web Key for "
              + (kind.equals("oct") ? "a symmetric cipher" : name(kind))
              + WAY_OUT);
    }
    EllipticCurve curve = curve(JsonTree.string(jwk, "crv"));
    byte[] point = Bytes.concat(new byte[] {4}, number(jwk, "x", curve), number(jwk, "y", curve));
    EcPublicKey shown = EcPublicKey.decode(curve, point);
    if (!jwk.has("d") || jwk.get("d").isJsonNull()) {
      return shown;
    }
    EcSecretKey secret = EcSecretKey.fromBytes(curve, number(jwk, "d", curve));
    if (!secret.publicKey().equals(shown)) {
      throw new InvalidKeyException(
          "the JSON Web Key's d does not match its x and y; copy it again from its source");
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
    String text = JsonTree.string(jwk, name).replace('+', '-').replace('/', '_');
    Optional<byte[]> number;
    try {
      number = ByteTexts.atWidth(Base64.getUrlDecoder().decode(text), curve.fieldBytes());
    } catch (IllegalArgumentException notBase64) {
      number = Optional.empty();
    }
    if (text.isEmpty() || number.isEmpty()) {
      throw new InvalidKeyException(
          "the JSON Web Key's %s is missing, or no base64 number for %s; copy it again from its source"
              .formatted(name, curve));
    }
    return number.get();
  }
}
