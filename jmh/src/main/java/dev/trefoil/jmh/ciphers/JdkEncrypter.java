package dev.trefoil.jmh.ciphers;

import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.MGF1ParameterSpec;
import java.util.function.Function;
import javax.crypto.Cipher;
import javax.crypto.KeyGenerator;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.OAEPParameterSpec;
import javax.crypto.spec.PSource;

/** A cipher of the JDK, initialized for each message with a new random IV if it takes one. */
final class JdkEncrypter implements Encrypter {
  private final SecureRandom random = new SecureRandom();
  private final Cipher cipher;
  private final Key encryptionKey;
  private final Key decryptionKey;
  private final Function<byte[], AlgorithmParameterSpec> parameters;
  private final byte[] iv;
  private final byte[] message;
  private final byte[] ciphertext;
  private final AlgorithmParameterSpec ciphertextParameters;

  private JdkEncrypter(
      String transformation,
      Key encryptionKey,
      Key decryptionKey,
      int ivBytes,
      Function<byte[], AlgorithmParameterSpec> parameters,
      byte[] message)
      throws GeneralSecurityException {
    this.cipher = Cipher.getInstance(transformation);
    this.encryptionKey = encryptionKey;
    this.decryptionKey = decryptionKey;
    this.parameters = parameters;
    this.iv = new byte[ivBytes];
    this.message = message;
    ciphertext = encrypt();
    ciphertextParameters = parameters.apply(iv);
  }

  static Encrypter cbc(String algorithm, int keyBits, int blockBytes, byte[] message)
      throws GeneralSecurityException {
    Key key = secretKey(algorithm, keyBits);
    return new JdkEncrypter(
        algorithm + "/CBC/PKCS5Padding", key, key, blockBytes, IvParameterSpec::new, message);
  }

  static Encrypter aesGcm(int keyBits, byte[] message) throws GeneralSecurityException {
    Key key = secretKey("AES", keyBits);
    return new JdkEncrypter(
        "AES/GCM/NoPadding", key, key, 12, iv -> new GCMParameterSpec(128, iv), message);
  }

  static Encrypter rsaOaep(int modulusBits, byte[] message) throws GeneralSecurityException {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
    generator.initialize(modulusBits);
    KeyPair keys = generator.generateKeyPair();
    OAEPParameterSpec oaep =
        new OAEPParameterSpec(
            "SHA-256", "MGF1", MGF1ParameterSpec.SHA256, PSource.PSpecified.DEFAULT);
    return new JdkEncrypter(
        "RSA/ECB/OAEPPadding", keys.getPublic(), keys.getPrivate(), 0, iv -> oaep, message);
  }

  private static Key secretKey(String algorithm, int bits) throws GeneralSecurityException {
    KeyGenerator generator = KeyGenerator.getInstance(algorithm);
    generator.init(bits);
    return generator.generateKey();
  }

  @Override
  public byte[] encrypt() throws GeneralSecurityException {
    random.nextBytes(iv);
    cipher.init(Cipher.ENCRYPT_MODE, encryptionKey, parameters.apply(iv));
    return cipher.doFinal(message);
  }

  @Override
  public byte[] decrypt() throws GeneralSecurityException {
    cipher.init(Cipher.DECRYPT_MODE, decryptionKey, ciphertextParameters);
    return cipher.doFinal(ciphertext);
  }

  @Override
  public int ciphertextBytes() {
    return iv.length + ciphertext.length;
  }
}
