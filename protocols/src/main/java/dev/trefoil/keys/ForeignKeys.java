package dev.trefoil.keys;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.encoding.CurveParameters;
import dev.trefoil.internal.encoding.CurveSpec;
import dev.trefoil.internal.encoding.DerException;
import dev.trefoil.internal.encoding.Rfc8410;
import dev.trefoil.internal.field.Reveals;
import dev.trefoil.internal.io.Bytes;
import java.math.BigInteger;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.interfaces.ECPrivateKey;
import java.security.spec.ECParameterSpec;
import java.util.Arrays;
import java.util.function.Function;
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

  /**
   * Makes one of ours from a secret on Curve25519, and checks any public key that comes with it.
   */
  @Reveals("The tags and lengths of a foreign key's DER.")
  static <K extends RawKey> K secret(
      @Nullable Key key, Rfc8410 algorithm, Function<byte[], K> maker) throws InvalidKeyException {
    try {
      Rfc8410.Pair pair = algorithm.fromPkcs8(encoding(key, "PKCS#8"));
      K own = maker.apply(algorithm.copyOf(pair.secret()));
      Bytes.wipe(pair.secret());
      if (pair.point().length > 0
          && !Arrays.equals(pair.point(), ((RawKey) own.publicKey()).bytes())) {
        throw new InvalidKeyException(
            "the public key that comes with this secret key is not its own");
      }
      return own;
    } catch (DerException e) {
      throw new InvalidKeyException("the secret key is malformed: " + e.getMessage(), e);
    }
  }

  @Reveals("A public key.")
  static byte[] point(@Nullable Key key, Rfc8410 algorithm) throws InvalidKeyException {
    try {
      return algorithm.fromX509(encoding(key, "X.509"));
    } catch (DerException e) {
      throw new InvalidKeyException("the public key is malformed: " + e.getMessage(), e);
    }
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
