package dev.trefoil.jmh.ciphers;

import java.security.GeneralSecurityException;

/** One cipher with its key and one message, ready to be timed. */
interface Encrypter extends AutoCloseable {
  /** Encrypts the message, with whatever must be fresh each time. */
  Object encrypt() throws GeneralSecurityException;

  /** Decrypts a ciphertext of the message that was made beforehand. */
  byte[] decrypt() throws GeneralSecurityException;

  /** Returns the length of all that the recipient needs besides the key. */
  int ciphertextBytes();

  @Override
  default void close() {}
}
