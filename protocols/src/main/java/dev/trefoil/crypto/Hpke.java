package dev.trefoil.crypto;

import dev.trefoil.internal.group.Group;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.internal.scheme.HpkeScheme;
import dev.trefoil.internal.scheme.KeyAccess;
import dev.trefoil.internal.scheme.Randomness;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import java.security.GeneralSecurityException;
import java.security.ProviderException;
import java.util.Arrays;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/**
 * Public-key encryption of one message: HPKE (RFC 9180) in base mode. The sender is not
 * authenticated; sign the message for that.
 *
 * <p>The KEM is DHKEM on the key's curve, whose order must have at least 256 bits. The KDF is HKDF
 * with SHA-256, SHA-384 or SHA-512, whichever fits the curve. P-256, P-384 and P-521 have the RFC's
 * KEM ids, and secp256k1 has 0x0016. The other ids are Trefoil's own: 0xff01 to 0xff03 for
 * brainpoolP256r1, P384r1 and P512r1, 0xff04 and 0xff05 for dik384 and dik512, and 0xffff for any
 * other curve.
 */
public final class Hpke {
  private static final int TAG_BYTES = 16;

  /** The cipher. Both sides must choose the same. */
  public enum Aead {
    /** AEAD id 1. */
    AES_128_GCM(1, 16),
    /** AEAD id 2, and the default. */
    AES_256_GCM(2, 32),
    /** AEAD id 3. */
    CHACHA20_POLY1305(3, 32);

    private final int id;
    private final int keyLength;

    Aead(int id, int keyLength) {
      this.id = id;
      this.keyLength = keyLength;
    }
  }

  private Hpke() {}

  /** Seals with AES-256-GCM; see {@link #seal(Aead, EcPublicKey, byte[], byte[], byte[])}. */
  public static byte[] seal(EcPublicKey recipient, byte[] info, byte[] aad, byte[] plaintext) {
    return seal(Aead.AES_256_GCM, recipient, info, aad, plaintext);
  }

  /**
   * Returns the encapsulated key (an uncompressed point), followed by the ciphertext, which is 16
   * bytes longer than the plaintext.
   *
   * @param info names the application and purpose; may be empty
   * @param aad data that is authenticated but not sent; may be empty
   * @throws IllegalArgumentException if the curve is too small
   */
  public static byte[] seal(
      Aead aead, EcPublicKey recipient, byte[] info, byte[] aad, byte[] plaintext) {
    KeyAccess keys = KeyAccess.get();
    Group group = keys.group(recipient);
    HpkeScheme scheme = new HpkeScheme(group);
    Scalar ephemeral = group.scalars().random(Randomness.system());
    byte[] enc = scheme.enc(ephemeral);
    byte[] shared = scheme.encap(ephemeral, enc, keys.point(recipient));
    byte[] sealed = Arrays.copyOf(enc, Math.addExact(enc.length + TAG_BYTES, plaintext.length));
    try {
      Cipher cipher = cipher(Cipher.ENCRYPT_MODE, aead, scheme, shared, info);
      cipher.updateAAD(aad);
      cipher.doFinal(plaintext, 0, plaintext.length, sealed, enc.length);
      return sealed;
    } catch (GeneralSecurityException e) {
      throw new ProviderException("this Java runtime cannot encrypt with " + aead, e);
    }
  }

  /** Opens with AES-256-GCM; see {@link #open(Aead, EcSecretKey, byte[], byte[], byte[])}. */
  public static byte[] open(EcSecretKey recipient, byte[] info, byte[] aad, byte[] sealed)
      throws GeneralSecurityException {
    return open(Aead.AES_256_GCM, recipient, info, aad, sealed);
  }

  /**
   * Returns the plaintext.
   *
   * @throws GeneralSecurityException if the message was changed or cut, or was sealed with another
   *     key, cipher, {@code info} or {@code aad}
   * @throws IllegalArgumentException if the curve is too small
   */
  public static byte[] open(
      Aead aead, EcSecretKey recipient, byte[] info, byte[] aad, byte[] sealed)
      throws GeneralSecurityException {
    KeyAccess keys = KeyAccess.get();
    HpkeScheme scheme = new HpkeScheme(keys.group(recipient));
    int start = scheme.encLength();
    if (sealed.length < start + TAG_BYTES) {
      throw new AEADBadTagException("the sealed message is cut short");
    }
    byte[] enc = Arrays.copyOf(sealed, start);
    byte[] shared = scheme.decap(keys.scalar(recipient), enc, keys.point(recipient.publicKey()));
    Cipher cipher = cipher(Cipher.DECRYPT_MODE, aead, scheme, shared, info);
    cipher.updateAAD(aad);
    try {
      return cipher.doFinal(sealed, start, sealed.length - start);
    } catch (AEADBadTagException e) {
      throw new AEADBadTagException(
          "the message was changed, or sealed for another key or purpose");
    }
  }

  private static Cipher cipher(int mode, Aead aead, HpkeScheme scheme, byte[] shared, byte[] info)
      throws GeneralSecurityException {
    HpkeScheme.Keys keys = scheme.keySchedule(shared, info, aead.id, aead.keyLength);
    boolean aes = aead != Aead.CHACHA20_POLY1305;
    Cipher cipher = Cipher.getInstance(aes ? "AES/GCM/NoPadding" : "ChaCha20-Poly1305");
    cipher.init(
        mode,
        new SecretKeySpec(keys.key(), aes ? "AES" : "ChaCha20"),
        aes
            ? new GCMParameterSpec(8 * TAG_BYTES, keys.nonce())
            : new IvParameterSpec(keys.nonce()));
    Bytes.wipe(keys.key());
    return cipher;
  }
}
