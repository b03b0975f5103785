package dev.trefoil.internal.age;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.trefoil.hash.Hash;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.internal.scheme.HkdfScheme;
import java.security.GeneralSecurityException;
import java.security.ProviderException;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** The JDK's ChaCha20-Poly1305 under one key, in place, with age's nonces. For one thread. */
public final class ChaChaPoly {
  /** What encryption adds to a message. */
  public static final int TAG_BYTES = 16;

  private static final int KEY_BYTES = 32;
  private static final int NONCE_BYTES = 12;

  private final SecretKey key;
  private final Cipher cipher;

  public ChaChaPoly(SecretKey key) {
    this.key = key;
    try {
      cipher = Cipher.getInstance("ChaCha20-Poly1305");
    } catch (GeneralSecurityException e) {
      throw unusable(e);
    }
  }

  /** Derives a key with HKDF-SHA-256. */
  public static SecretKey deriveKey(byte[] material, byte[] salt, String info) {
    byte[] bytes =
        HkdfScheme.derive(Hash.SHA256, salt, material, info.getBytes(US_ASCII), KEY_BYTES);
    SecretKey key = new SecretKeySpec(bytes, "ChaCha20");
    Bytes.wipe(bytes);
    return key;
  }

  /** Encrypts the first bytes of a buffer that has room for the tag after them. */
  public void seal(long counter, boolean last, byte[] buffer, int length) {
    try {
      cipher.init(Cipher.ENCRYPT_MODE, key, nonce(counter, last));
      cipher.doFinal(buffer, 0, length, buffer, 0);
    } catch (GeneralSecurityException e) {
      throw unusable(e);
    }
  }

  /** Decrypts the first bytes of a buffer, tag included, and tells whether they are authentic. */
  public boolean open(long counter, boolean last, byte[] buffer, int length) {
    if (length < TAG_BYTES) {
      return false;
    }
    try {
      cipher.init(Cipher.DECRYPT_MODE, key, nonce(counter, last));
      cipher.doFinal(buffer, 0, length, buffer, 0);
      return true;
    } catch (BadPaddingException e) {
      return false;
    } catch (GeneralSecurityException e) {
      throw unusable(e);
    }
  }

  /** The counter has 11 bytes, but 2^63 chunks are out of reach. */
  private static IvParameterSpec nonce(long counter, boolean last) {
    byte[] nonce = new byte[NONCE_BYTES];
    for (int i = 0; i < Long.BYTES; i++) {
      nonce[NONCE_BYTES - 2 - i] = (byte) (counter >>> (8 * i));
    }
    nonce[NONCE_BYTES - 1] = (byte) (last ? 1 : 0);
    return new IvParameterSpec(nonce);
  }

  private static ProviderException unusable(GeneralSecurityException cause) {
    return new ProviderException("this Java runtime cannot run ChaCha20-Poly1305", cause);
  }
}
