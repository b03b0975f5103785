package dev.trefoil.messaging.records;

import java.security.GeneralSecurityException;
import java.security.ProviderException;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** Seals small records with AES-256-GCM under random nonces. Safe for many threads. */
public final class Vault {
  static final int KEY_BYTES = 32;

  private static final int NONCE_BYTES = 12;
  private static final int TAG_BYTES = 16;

  private final SecretKeySpec key;

  Vault(byte[] key) {
    this.key = new SecretKeySpec(key, "AES");
  }

  /** Returns a SEALED record that holds the given one. */
  public byte[] seal(byte[] record) {
    byte[] nonce = Randoms.bytes(NONCE_BYTES);
    try {
      byte[] ciphertext = cipher(Cipher.ENCRYPT_MODE, nonce).doFinal(record);
      return new RecordWriter(RecordKind.SEALED).bytes(nonce).bytes(ciphertext).toBytes();
    } catch (GeneralSecurityException e) {
      throw new ProviderException("this Java runtime has no AES-GCM", e);
    }
  }

  /** Returns the record inside a SEALED one. */
  public byte[] open(byte[] sealed) throws FormatException {
    RecordReader in = RecordReader.of(RecordKind.SEALED, sealed);
    byte[] nonce = in.bytes(NONCE_BYTES);
    byte[] ciphertext = in.bytes();
    in.end();
    if (ciphertext.length < TAG_BYTES) {
      throw new FormatException("it is cut short");
    }
    try {
      return cipher(Cipher.DECRYPT_MODE, nonce).doFinal(ciphertext);
    } catch (GeneralSecurityException e) {
      throw new FormatException("it was changed, or sealed with another key");
    }
  }

  private Cipher cipher(int mode, byte[] nonce) throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
    cipher.init(mode, key, new GCMParameterSpec(TAG_BYTES * Byte.SIZE, nonce));
    return cipher;
  }
}
