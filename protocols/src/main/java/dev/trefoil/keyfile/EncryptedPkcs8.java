package dev.trefoil.keyfile;

import dev.trefoil.internal.encoding.Der;
import dev.trefoil.internal.encoding.DerException;
import dev.trefoil.internal.encoding.DerReader;
import dev.trefoil.internal.scheme.Randomness;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.util.Locale;
import java.util.Map;
import javax.crypto.Cipher;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.PBEParameterSpec;

/** Password-protected PKCS#8 (RFC 5958, section 3): PBES2 of RFC 8018, and older schemes. */
final class EncryptedPkcs8 {
  /** Slows guessing, yet opens a key in well under a second. OpenSSL's default is 2,048. */
  private static final int ITERATIONS = 600_000;

  /** Takes seconds; a hostile file could otherwise ask for an hour. */
  private static final int MAX_ITERATIONS = 10_000_000;

  private static final String PBES2 = "1.2.840.113549.1.5.13";
  private static final String PBKDF2 = "1.2.840.113549.1.5.12";
  private static final String SCRYPT = "1.3.6.1.4.1.11591.4.11";
  private static final String HMAC_SHA1 = "1.2.840.113549.2.7";
  private static final String HMAC_SHA256 = "1.2.840.113549.2.9";

  private static final Map<String, String> DERIVATIONS =
      Map.of(
          HMAC_SHA1,
          "PBKDF2WithHmacSHA1",
          "1.2.840.113549.2.8",
          "PBKDF2WithHmacSHA224",
          HMAC_SHA256,
          "PBKDF2WithHmacSHA256",
          "1.2.840.113549.2.10",
          "PBKDF2WithHmacSHA384",
          "1.2.840.113549.2.11",
          "PBKDF2WithHmacSHA512");

  /** The default of OpenSSL before 1.1, and those schemes of PKCS#12 that the JDK has. */
  private static final Map<String, String> OLDER_SCHEMES =
      Map.of(
          "1.2.840.113549.1.5.3", "PBEWithMD5AndDES",
          "1.2.840.113549.1.12.1.3", "PBEWithSHA1AndDESede",
          "1.2.840.113549.1.12.1.5", "PBEWithSHA1AndRC2_128",
          "1.2.840.113549.1.12.1.6", "PBEWithSHA1AndRC2_40");

  private EncryptedPkcs8() {}

  static byte[] encrypt(byte[] pkcs8, char[] password) throws GeneralSecurityException {
    CbcCipher cipher = CbcCipher.AES_256;
    byte[] salt = new byte[16];
    byte[] iv = new byte[16];
    Randomness.system().nextBytes(salt);
    Randomness.system().nextBytes(iv);
    byte[] key = derive(HMAC_SHA256, password, salt, ITERATIONS, cipher);
    byte[] prf = Der.sequence(Der.oid(HMAC_SHA256), Der.element(Der.NULL));
    byte[] derivation =
        Der.sequence(
            Der.oid(PBKDF2), Der.sequence(Der.octetString(salt), Der.integer(ITERATIONS), prf));
    byte[] encryption = Der.sequence(Der.oid(cipher.oid), Der.octetString(iv));
    return Der.sequence(
        Der.sequence(Der.oid(PBES2), Der.sequence(derivation, encryption)),
        Der.octetString(cipher.run(Cipher.ENCRYPT_MODE, key, iv, pkcs8)));
  }

  /** Returns the plaintext. A wrong password gives a padding error, or now and then noise. */
  static byte[] decrypt(byte[] der, char[] password) throws GeneralSecurityException {
    DerReader in = DerReader.ofSequence(der);
    DerReader algorithm = in.sequence();
    String oid = algorithm.oid();
    DerReader parameters = algorithm.sequence();
    byte[] ciphertext = in.octetString();
    if (oid.equals(PBES2)) {
      return decryptPbes2(parameters, ciphertext, password);
    }
    String name = OLDER_SCHEMES.get(oid);
    if (name == null) {
      throw unsupported("the scheme " + oid);
    }
    PBEParameterSpec spec = new PBEParameterSpec(salt(parameters), iterations(parameters));
    Cipher cipher = Cipher.getInstance(name);
    cipher.init(Cipher.DECRYPT_MODE, new PbePassword(password), spec);
    return cipher.doFinal(ciphertext);
  }

  private static byte[] decryptPbes2(DerReader parameters, byte[] ciphertext, char[] password)
      throws GeneralSecurityException {
    DerReader derivation = parameters.sequence();
    DerReader encryption = parameters.sequence();
    String method = derivation.oid();
    if (!method.equals(PBKDF2)) {
      throw unsupported(method.equals(SCRYPT) ? "scrypt" : "the key derivation " + method);
    }
    String cipherOid = encryption.oid();
    CbcCipher cipher = CbcCipher.withNameOrOid(cipherOid);
    if (cipher == null) {
      throw unsupported("the cipher " + cipherOid);
    }
    DerReader pbkdf2 = derivation.sequence();
    byte[] salt = salt(pbkdf2);
    int iterations = iterations(pbkdf2);
    if (pbkdf2.nextIs(Der.INTEGER)) {
      pbkdf2.element(); // the key's length, which the cipher fixes
    }
    String prf = pbkdf2.hasMore() ? pbkdf2.sequence().oid() : HMAC_SHA1;
    byte[] iv = encryption.octetString();
    byte[] key = derive(prf, password, salt, iterations, cipher);
    return cipher.run(Cipher.DECRYPT_MODE, key, iv, ciphertext);
  }

  static InvalidKeyException unsupported(String what) {
    return new InvalidKeyException(
        ("found a key encrypted with " + what + ", which is not supported; convert it with")
            + " 'openssl pkey -in FILE -aes256 -out key.pem' (for an old cipher, add"
            + " '-provider legacy -provider default')");
  }

  private static byte[] salt(DerReader in) throws DerException {
    byte[] salt = in.octetString();
    if (salt.length == 0) {
      throw new DerException("its salt is empty");
    }
    return salt;
  }

  private static int iterations(DerReader in) throws DerException, InvalidKeyException {
    int count = in.smallInteger();
    if (count < 1 || count > MAX_ITERATIONS) {
      throw new InvalidKeyException(
          String.format(
              Locale.ROOT,
              "the key's password takes %,d iterations, outside the limit of 1 to %,d; if you trust"
                  + " the file, convert it with 'openssl pkey -in FILE -aes256 -out key.pem'",
              count,
              MAX_ITERATIONS));
    }
    return count;
  }

  private static byte[] derive(
      String prf, char[] password, byte[] salt, int iterations, CbcCipher cipher)
      throws GeneralSecurityException {
    String name = DERIVATIONS.get(prf);
    if (name == null) {
      throw unsupported("the hash " + prf);
    }
    PBEKeySpec spec = new PBEKeySpec(password, salt, iterations, 8 * cipher.keyLength);
    try {
      return SecretKeyFactory.getInstance(name).generateSecret(spec).getEncoded();
    } finally {
      spec.clearPassword();
    }
  }
}
