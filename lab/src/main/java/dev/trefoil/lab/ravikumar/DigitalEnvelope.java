package dev.trefoil.lab.ravikumar;

import dev.trefoil.hash.Hash;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.internal.scheme.Hmac;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Arrays;
import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/**
 * The signed digital envelope of the paper's Algorithm 2. The paper names no primitives, so these
 * are standard ones: AES-256 in counter mode, SHA-256, SEC 1's ECIES, and ECDSA. It is for study:
 * the signature does not name the recipient, and anyone may replace it with their own.
 *
 * @param body the message under a new symmetric key
 * @param ephemeral ECIES's one-time public key
 * @param wrapped the symmetric key, its hash and the message's hash, masked, and then a tag
 * @param signature of the encoded ephemeral key and {@code wrapped}
 */
@SuppressWarnings("ArrayRecordComponent") // Left open, so that a study can tamper with them.
public record DigitalEnvelope(
    byte[] body, BinaryPoint ephemeral, byte[] wrapped, byte[] signature) {
  private static final int PART = 32;
  private static final int CONTENTS = 3 * PART;

  /** Runs steps 1 to 4. */
  public static DigitalEnvelope seal(
      BinaryScheme scheme, BinaryScheme.BinaryKey sender, BinaryPoint recipient, byte[] message)
      throws GeneralSecurityException {
    byte[] key = new byte[PART];
    new SecureRandom().nextBytes(key);
    byte[] contents = Bytes.concat(key, Hash.SHA256.digest(key), Hash.SHA256.digest(message));
    BinaryScheme.BinaryKey once = scheme.generateKey();
    byte[] keys = derive(scheme.agree(once, recipient));
    byte[] masked = mask(contents, keys);
    byte[] wrapped = Bytes.concat(masked, tag(masked, keys));
    byte[] signed = Bytes.concat(scheme.encode(once.publicPoint()), wrapped);
    return new DigitalEnvelope(
        counterMode(key, message), once.publicPoint(), wrapped, scheme.sign(sender, signed));
  }

  /**
   * Runs steps 5 to 10, and returns the message.
   *
   * @throws GeneralSecurityException naming the step whose check failed
   */
  public byte[] open(BinaryScheme scheme, BinaryScheme.BinaryKey recipient, BinaryPoint sender)
      throws GeneralSecurityException {
    byte[] keys;
    try {
      keys = derive(scheme.agree(recipient, ephemeral));
    } catch (IllegalArgumentException e) {
      throw new GeneralSecurityException("step 6: the one-time key is invalid", e);
    }
    byte[] signed = Bytes.concat(scheme.encode(ephemeral), wrapped);
    if (!scheme.verify(scheme.verifier(sender), signed, signature)) {
      throw new GeneralSecurityException("step 5: the signature is not the sender's");
    }
    byte[] masked = Arrays.copyOf(wrapped, CONTENTS);
    expect(wrapped, Bytes.concat(masked, tag(masked, keys)), "step 6: it is not for this key");
    byte[] contents = mask(masked, keys);
    byte[] key = part(contents, 0);
    expect(part(contents, 1), Hash.SHA256.digest(key), "step 7: the key's hash is wrong");
    byte[] message = counterMode(key, body);
    expect(part(contents, 2), Hash.SHA256.digest(message), "step 10: the message's hash is wrong");
    return message;
  }

  private static void expect(byte[] given, byte[] right, String failure)
      throws GeneralSecurityException {
    if (!MessageDigest.isEqual(given, right)) {
      throw new GeneralSecurityException(failure);
    }
  }

  /** ANSI X9.63's key derivation: three blocks of mask, and then the tag's key. */
  private static byte[] derive(byte[] secret) {
    ByteBuffer keys = ByteBuffer.allocate(CONTENTS + PART);
    for (byte counter = 1; keys.hasRemaining(); counter++) {
      keys.put(Hash.SHA256.digest(Bytes.concat(secret, new byte[] {0, 0, 0, counter})));
    }
    return keys.array();
  }

  private static byte[] mask(byte[] contents, byte[] keys) {
    byte[] masked = new byte[CONTENTS];
    for (int i = 0; i < CONTENTS; i++) {
      masked[i] = (byte) (contents[i] ^ keys[i]);
    }
    return masked;
  }

  private static byte[] tag(byte[] masked, byte[] keys) {
    return new Hmac(Hash.SHA256, part(keys, 3)).update(masked).finish();
  }

  private static byte[] part(byte[] bytes, int index) {
    return Arrays.copyOfRange(bytes, index * PART, (index + 1) * PART);
  }

  /** Each key encrypts one message, so the counter may start from 0. */
  private static byte[] counterMode(byte[] key, byte[] input) throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance("AES/CTR/NoPadding");
    cipher.init(
        Cipher.ENCRYPT_MODE, new SecretKeySpec(key, "AES"), new IvParameterSpec(new byte[16]));
    return cipher.doFinal(input);
  }
}
