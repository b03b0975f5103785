package dev.trefoil.internal.age;

import dev.trefoil.internal.io.Bytes;
import dev.trefoil.internal.scheme.Randomness;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.KeyFactory;
import java.security.ProviderException;
import java.security.spec.NamedParameterSpec;
import java.security.spec.X509EncodedKeySpec;
import java.security.spec.XECPrivateKeySpec;
import java.util.Arrays;
import java.util.HexFormat;
import javax.crypto.KeyAgreement;

/** The JDK's X25519 (RFC 7748) on byte strings. */
final class X25519 {
  static final String NAME = "X25519";
  static final int BYTES = 32;

  /** What precedes the 32 bytes in a SubjectPublicKeyInfo (RFC 8410). */
  private static final byte[] KEY_INFO = HexFormat.of().parseHex("302a300506032b656e032100");

  private static final byte[] BASE_POINT = Arrays.copyOf(new byte[] {9}, BYTES);

  private X25519() {}

  static byte[] randomScalar() {
    byte[] scalar = new byte[BYTES];
    Randomness.system().nextBytes(scalar);
    return scalar;
  }

  static byte[] multiplyBase(byte[] scalar) {
    try {
      return multiply(scalar, BASE_POINT);
    } catch (InvalidKeyException e) {
      throw new ProviderException("this Java runtime refuses X25519's base point", e);
    }
  }

  /** Throws if the point has a small order, which would make the product zero. */
  static byte[] multiply(byte[] scalar, byte[] point) throws InvalidKeyException {
    byte[] product;
    try {
      KeyFactory keys = KeyFactory.getInstance(NAME);
      KeyAgreement agreement = KeyAgreement.getInstance(NAME);
      agreement.init(
          keys.generatePrivate(new XECPrivateKeySpec(NamedParameterSpec.X25519, scalar)));
      agreement.doPhase(
          keys.generatePublic(new X509EncodedKeySpec(Bytes.concat(KEY_INFO, point))), true);
      product = agreement.generateSecret();
    } catch (InvalidKeyException | IllegalStateException e) {
      throw smallOrder();
    } catch (GeneralSecurityException e) {
      throw new ProviderException("this Java runtime has no X25519; add jdk.crypto.ec to it", e);
    }
    // The JDK checks this, but another provider may come first.
    if (Bytes.same(product, new byte[BYTES])) {
      throw smallOrder();
    }
    return product;
  }

  private static InvalidKeyException smallOrder() {
    return new InvalidKeyException("the X25519 point has a small order, so it is nobody's key");
  }
}
