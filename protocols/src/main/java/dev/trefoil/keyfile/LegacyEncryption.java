package dev.trefoil.keyfile;

import dev.trefoil.internal.io.Bytes;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.HexFormat;
import javax.crypto.Cipher;

/**
 * OpenSSL's older way to protect a key, with a {@code DEK-Info: CIPHER,IV} header. The key is one
 * round of MD5 (EVP_BytesToKey), which is quick to attack, so it is only ever read.
 */
final class LegacyEncryption {
  private static final int SALT_BYTES = 8;

  private LegacyEncryption() {}

  static byte[] decrypt(String dekInfo, byte[] ciphertext, char[] password)
      throws GeneralSecurityException {
    String name = dekInfo.substring(0, dekInfo.indexOf(','));
    CbcCipher cipher = CbcCipher.withNameOrOid(name);
    if (cipher == null) {
      throw EncryptedPkcs8.unsupported("the cipher " + name);
    }
    byte[] iv = HexFormat.of().parseHex(dekInfo.substring(dekInfo.indexOf(',') + 1));
    byte[] utf8 = new PbePassword(password).getEncoded();
    MessageDigest md5 = MessageDigest.getInstance("MD5");
    byte[] key = {};
    byte[] block = {};
    while (key.length < cipher.keyLength) {
      md5.update(block);
      md5.update(utf8);
      md5.update(iv, 0, SALT_BYTES);
      block = md5.digest();
      key = Bytes.concat(key, block);
    }
    Bytes.wipe(utf8);
    return cipher.run(Cipher.DECRYPT_MODE, key, iv, ciphertext);
  }
}
