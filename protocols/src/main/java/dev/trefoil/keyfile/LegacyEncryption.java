package dev.trefoil.keyfile;

import dev.trefoil.internal.io.Bytes;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Objects;
import javax.crypto.Cipher;
import org.jspecify.annotations.Nullable;

/**
 * OpenSSL's older way to protect a key, with a {@code DEK-Info: CIPHER,IV} header. The key is one
 * round of MD5 (EVP_BytesToKey), which is quick to attack, so it is only ever read.
 */
final class LegacyEncryption {
  private static final int SALT_BYTES = 8;

  private LegacyEncryption() {}

  static boolean supports(String dekInfo) {
    return cipher(dekInfo) != null;
  }

  private static @Nullable CbcCipher cipher(String dekInfo) {
    return CbcCipher.withNameOrOid(dekInfo.substring(0, dekInfo.indexOf(',')));
  }

  static byte[] decrypt(String dekInfo, byte[] ciphertext, char[] password)
      throws GeneralSecurityException {
    CbcCipher cipher = Objects.requireNonNull(cipher(dekInfo));
    byte[] iv = HexFormat.of().parseHex(dekInfo.substring(dekInfo.indexOf(',') + 1));
    ByteBuffer encoded = StandardCharsets.UTF_8.encode(CharBuffer.wrap(password));
    byte[] utf8 = new byte[encoded.remaining()];
    encoded.get(utf8).rewind().put(new byte[utf8.length]);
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
