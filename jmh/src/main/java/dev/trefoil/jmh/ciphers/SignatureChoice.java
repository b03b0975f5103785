package dev.trefoil.jmh.ciphers;

import dev.trefoil.internal.constants.Choices;
import dev.trefoil.provider.TrefoilProvider;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.security.Signature;

/** The signature schemes that are compared, at the key sizes that give equal security. */
enum SignatureChoice {
  P224("ECDSA P-224, Trefoil", 112, "EC", 224),
  RSA2048("RSA-2048", 112, "RSA", 2048),
  DSA2048("DSA-2048", 112, "DSA", 2048),
  P256("ECDSA P-256, Trefoil", 128, "EC", 256),
  P256_JDK("ECDSA P-256, the JDK's", 128, "EC", 256),
  RSA3072("RSA-3072", 128, "RSA", 3072),
  DSA3072("DSA-3072", 128, "DSA", 3072);

  final String title;
  final int security;
  private final String keyType;
  private final int keyBits;

  SignatureChoice(String title, int security, String keyType, int keyBits) {
    this.title = title;
    this.security = security;
    this.keyType = keyType;
    this.keyBits = keyBits;
  }

  KeyPairGenerator generator() throws GeneralSecurityException {
    KeyPairGenerator generator =
        isTrefoil()
            ? KeyPairGenerator.getInstance(keyType, new TrefoilProvider())
            : KeyPairGenerator.getInstance(keyType);
    generator.initialize(keyBits);
    return generator;
  }

  Signature signature() throws GeneralSecurityException {
    String algorithm = "SHA256with" + (keyType.equals("EC") ? "ECDSA" : keyType);
    return isTrefoil()
        ? Signature.getInstance(algorithm, new TrefoilProvider())
        : Signature.getInstance(algorithm);
  }

  private boolean isTrefoil() {
    return this == P224 || this == P256;
  }

  @Override
  public String toString() {
    return Choices.id(this);
  }
}
