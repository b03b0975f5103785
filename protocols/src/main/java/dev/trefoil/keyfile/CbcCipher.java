package dev.trefoil.keyfile;

import dev.trefoil.internal.io.Bytes;
import java.security.GeneralSecurityException;
import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** The ciphers that protect key files, by OpenSSL's names and their identifiers. */
enum CbcCipher {
  AES_128("AES-128-CBC", "2.16.840.1.101.3.4.1.2", "AES", 16),
  AES_192("AES-192-CBC", "2.16.840.1.101.3.4.1.22", "AES", 24),
  AES_256("AES-256-CBC", "2.16.840.1.101.3.4.1.42", "AES", 32),
  TRIPLE_DES("DES-EDE3-CBC", "1.2.840.113549.3.7", "DESede", 24),
  DES("DES-CBC", "1.3.14.3.2.7", "DES", 8);

  final String oid;
  final int keyLength;
  private final String openSslName;
  private final String algorithm;

  CbcCipher(String openSslName, String oid, String algorithm, int keyLength) {
    this.openSslName = openSslName;
    this.oid = oid;
    this.algorithm = algorithm;
    this.keyLength = keyLength;
  }

  static @Nullable CbcCipher withNameOrOid(String id) {
    for (CbcCipher cipher : values()) {
      if (cipher.openSslName.equals(id) || cipher.oid.equals(id)) {
        return cipher;
      }
    }
    return null;
  }

  /** Encrypts or decrypts, and wipes the key. */
  @SuppressWarnings("InsecureCryptoUsage") // The file formats fix the mode.
  byte[] run(int mode, byte[] key, byte[] iv, byte[] input) throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance(algorithm + "/CBC/PKCS5Padding");
    cipher.init(mode, new SecretKeySpec(key, 0, keyLength, algorithm), new IvParameterSpec(iv));
    Bytes.wipe(key);
    return cipher.doFinal(input);
  }
}
