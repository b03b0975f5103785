package dev.trefoil.keys;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.encoding.CurveParameters;
import dev.trefoil.internal.encoding.CurveSpec;
import java.math.BigInteger;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.interfaces.ECPrivateKey;
import java.security.spec.ECParameterSpec;
import org.jspecify.annotations.Nullable;

/** Takes the parts out of other providers' keys, any of which a key may withhold. */
final class ForeignKeys {
  private ForeignKeys() {}

  static EllipticCurve curve(@Nullable ECParameterSpec parameters) throws InvalidKeyException {
    EllipticCurve curve = CurveSpec.curveOf(parameters);
    if (curve == null) {
      throw CurveParameters.unsupported("an unknown curve");
    }
    return curve;
  }

  /** A key in a hardware module answers with null or an unchecked exception. */
  static BigInteger secret(ECPrivateKey key) throws InvalidKeyException {
    BigInteger secret;
    try {
      secret = key.getS();
    } catch (RuntimeException e) {
      throw withheld(e);
    }
    if (secret == null) {
      throw withheld(null);
    }
    return secret;
  }

  static byte[] encoding(@Nullable Key key, String format) throws InvalidKeyException {
    if (key == null) {
      throw new InvalidKeyException("the key is null");
    }
    byte[] encoded = format.equalsIgnoreCase(key.getFormat()) ? key.getEncoded() : null;
    if (encoded == null) {
      throw withheld(null);
    }
    return encoded;
  }

  private static InvalidKeyException withheld(@Nullable Exception cause) {
    return new InvalidKeyException(
        "the key does not reveal its value; use its own provider", cause);
  }
}
