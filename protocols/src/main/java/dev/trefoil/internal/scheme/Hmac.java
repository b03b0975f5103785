package dev.trefoil.internal.scheme;

import dev.trefoil.hash.Hash;
import java.security.DigestException;
import java.security.MessageDigest;
import java.security.ProviderException;
import java.util.Arrays;

/**
 * HMAC (RFC 2104) over one of the JDK's digests, for one thread.
 *
 * <p>A signature changes the key three times for five short messages. {@code javax.crypto.Mac}
 * would copy each key and result, search the providers, refuse an empty key, and load the JCE
 * framework before a program's first signature. This class allocates nothing after construction.
 */
public final class Hmac {
  private static final int INNER = 0x36;
  private static final int OUTER = 0x5c;
  private static final int KECCAK_STATE_BYTES = 200;

  private final MessageDigest digest;
  private final int length;
  private final byte[] innerPad;

  /** The outer pad, followed by room for the inner digest. */
  private final byte[] outerInput;

  private boolean started;

  public Hmac(Hash hash, byte[] key) {
    digest = hash.newDigest();
    length = hash.length();
    innerPad = new byte[blockLength(hash)];
    outerInput = new byte[innerPad.length + length];
    rekey(key);
  }

  private static int blockLength(Hash hash) {
    if (hash.name().startsWith("SHA3_")) {
      return KECCAK_STATE_BYTES - 2 * hash.length();
    }
    return hash.length() > 32 ? 128 : 64;
  }

  /** Sets the key, which may have any length. Call it between messages only. */
  public void rekey(byte[] key) {
    byte[] shortKey = key.length > innerPad.length ? digest.digest(key) : key;
    for (int i = 0; i < shortKey.length; i++) {
      innerPad[i] = (byte) (shortKey[i] ^ INNER);
      outerInput[i] = (byte) (shortKey[i] ^ OUTER);
    }
    Arrays.fill(innerPad, shortKey.length, innerPad.length, (byte) INNER);
    Arrays.fill(outerInput, shortKey.length, innerPad.length, (byte) OUTER);
  }

  /** Adds bytes to the message. */
  public Hmac update(byte[] bytes) {
    start();
    digest.update(bytes);
    return this;
  }

  /** Adds one byte to the message. */
  public Hmac update(byte value) {
    start();
    digest.update(value);
    return this;
  }

  /** Writes the tag to the start of {@code out} and begins a new message under the same key. */
  public void finishInto(byte[] out) {
    start();
    started = false;
    try {
      digest.digest(outerInput, innerPad.length, length);
      digest.update(outerInput);
      digest.digest(out, 0, length);
    } catch (DigestException e) {
      throw new ProviderException("the digest has an unexpected length", e);
    }
  }

  /** Returns the tag and begins a new message under the same key. */
  public byte[] finish() {
    byte[] tag = new byte[length];
    finishInto(tag);
    return tag;
  }

  private void start() {
    if (!started) {
      started = true;
      digest.update(innerPad);
    }
  }
}
