package dev.trefoil.provider;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.keys.EcSecretKey;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidParameterException;
import java.security.KeyPair;
import java.security.KeyPairGeneratorSpi;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import org.jspecify.annotations.Nullable;

/** Key generation for {@code KeyPairGenerator}. */
final class EcKeyPairGenerator extends KeyPairGeneratorSpi {
  /** The JDK in which SunEC's default went from 256 to 384 bits. Ours follows it. */
  private static final int FIRST_JDK_WITH_384 = 19;

  private @Nullable EllipticCurve curve;
  private @Nullable SecureRandom random;

  /** A size always means the NIST curve. */
  @Override
  public void initialize(int size, @Nullable SecureRandom source) {
    if (size != 192 && size != 224 && size != 256 && size != 384 && size != 521) {
      throw new InvalidParameterException(
          "an EC key has 192, 224, 256, 384 or 521 bits; name other curves with ECGenParameterSpec");
    }
    curve = EllipticCurve.named("P-".concat(Integer.toString(size)));
    random = source;
  }

  @Override
  public void initialize(AlgorithmParameterSpec spec, @Nullable SecureRandom source)
      throws InvalidAlgorithmParameterException {
    EllipticCurve chosen = CurveChoice.of(spec);
    if (chosen == null) {
      throw new InvalidAlgorithmParameterException(CurveChoice.refusal(spec));
    }
    curve = chosen;
    random = source;
  }

  @Override
  public KeyPair generateKeyPair() {
    if (curve == null) {
      curve =
          EllipticCurve.named(Runtime.version().feature() < FIRST_JDK_WITH_384 ? "P-256" : "P-384");
    }
    EcSecretKey key =
        random == null ? EcSecretKey.generate(curve) : EcSecretKey.generate(curve, random);
    return new KeyPair(key.publicKey(), key);
  }
}
