package dev.trefoil.internal.encoding;

import java.security.InvalidKeyException;

/** A key that may well be sound, but is for another algorithm, such as RSA. */
public final class OtherAlgorithmException extends InvalidKeyException {
  private static final long serialVersionUID = 1L;

  public OtherAlgorithmException(String algorithm) {
    super(
        "found a key for "
            + algorithm
            + ", which cannot be converted for ECDSA or ECDH; make an EC key with 'trefoil keygen'");
  }
}
