package dev.trefoil.internal.scheme;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.hash.Hash;
import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.group.Group;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.io.Bytes;
import java.nio.charset.StandardCharsets;
import java.security.InvalidKeyException;

/**
 * The DHKEM and the base-mode key schedule of HPKE (RFC 9180, sections 4.1 and 5.1), under the
 * RFC's names. Both use HKDF with the hash that fits the curve.
 */
public final class HpkeScheme {
  private static final int MIN_ORDER_BITS = 256;
  private static final int NONCE_BYTES = 12;
  private static final byte[] MODE_BASE = {0};
  private static final byte[] EMPTY = {};

  /** What the AEAD needs for the first message. */
  @SuppressWarnings("ArrayRecordComponent") // Handed over once, and wiped by the receiver.
  public record Keys(byte[] key, byte[] nonce) {}

  private final Group group;
  private final Hash hash;
  private final int kemId;

  /**
   * Chooses the suite for a group.
   *
   * @throws IllegalArgumentException if its order has fewer than 256 bits
   */
  public HpkeScheme(Group group) {
    int bits = group.scalars().bits();
    if (bits < MIN_ORDER_BITS) {
      throw new IllegalArgumentException(
          "encryption needs a curve of at least 256 bits, such as P-256; this key has " + bits);
    }
    this.group = group;
    hash = Hash.fitting(bits);
    kemId = kemId(group.curve().weierstrass());
  }

  /** The ids from 0xff01 up are Trefoil's own and are not registered. */
  private static int kemId(EllipticCurve curve) {
    String[] registered = {"P-256", "P-384", "P-521"};
    for (int i = 0; i < registered.length; i++) {
      if (is(curve, registered[i])) {
        return 0x0010 + i;
      }
    }
    if (is(curve, "secp256k1")) {
      return 0x0016;
    }
    String[] own = {"brainpoolP256r1", "brainpoolP384r1", "brainpoolP512r1", "dik384", "dik512"};
    for (int i = 0; i < own.length; i++) {
      if (is(curve, own[i])) {
        return 0xff01 + i;
      }
    }
    return 0xffff;
  }

  private static boolean is(EllipticCurve curve, String name) {
    return curve.equals(EllipticCurve.named(name).weierstrass());
  }

  /** Returns the length of {@code enc}, an uncompressed point. */
  public int encLength() {
    return 1 + 2 * group.curve().fieldBytes();
  }

  /** Returns {@code enc} for an ephemeral secret. */
  public byte[] enc(Scalar ephemeral) {
    return group.multiplyBase(ephemeral).encode();
  }

  /** Returns the sender's shared secret. */
  public byte[] encap(Scalar ephemeral, byte[] enc, AffinePoint recipient) {
    return extractAndExpand(EcdhScheme.agree(group, ephemeral, recipient), enc, recipient);
  }

  /** Returns the recipient's shared secret, or throws if {@code enc} is not a valid point. */
  public byte[] decap(Scalar secret, byte[] enc, AffinePoint recipient) throws InvalidKeyException {
    return extractAndExpand(
        EcdhScheme.agree(group, secret, PointDecoder.decode(group, enc)), enc, recipient);
  }

  private byte[] extractAndExpand(byte[] dh, byte[] enc, AffinePoint recipient) {
    byte[] suite = Bytes.concat(ascii("KEM"), twoBytes(kemId));
    byte[] prk = labeledExtract(suite, EMPTY, "eae_prk", dh);
    byte[] context = Bytes.concat(enc, recipient.encode());
    byte[] sharedSecret = labeledExpand(suite, prk, "shared_secret", context, hash.length());
    Bytes.wipe(dh);
    Bytes.wipe(prk);
    return sharedSecret;
  }

  /** Derives the AEAD's key and nonce, and wipes the shared secret. */
  public Keys keySchedule(byte[] sharedSecret, byte[] info, int aeadId, int keyLength) {
    int kdfId = hash == Hash.SHA256 ? 1 : hash == Hash.SHA384 ? 2 : 3;
    byte[] suite = Bytes.concat(ascii("HPKE"), twoBytes(kemId), twoBytes(kdfId), twoBytes(aeadId));
    byte[] context =
        Bytes.concat(
            MODE_BASE,
            labeledExtract(suite, EMPTY, "psk_id_hash", EMPTY),
            labeledExtract(suite, EMPTY, "info_hash", info));
    byte[] secret = labeledExtract(suite, sharedSecret, "secret", EMPTY);
    Keys keys =
        new Keys(
            labeledExpand(suite, secret, "key", context, keyLength),
            labeledExpand(suite, secret, "base_nonce", context, NONCE_BYTES));
    Bytes.wipe(sharedSecret);
    Bytes.wipe(secret);
    return keys;
  }

  private byte[] labeledExtract(byte[] suite, byte[] salt, String label, byte[] material) {
    return HkdfScheme.extract(
        hash, salt, Bytes.concat(ascii("HPKE-v1"), suite, ascii(label), material));
  }

  private byte[] labeledExpand(byte[] suite, byte[] prk, String label, byte[] info, int length) {
    byte[] labeled = Bytes.concat(twoBytes(length), ascii("HPKE-v1"), suite, ascii(label), info);
    return HkdfScheme.expand(hash, prk, labeled, length);
  }

  private static byte[] twoBytes(int value) {
    return new byte[] {(byte) (value >> 8), (byte) value};
  }

  private static byte[] ascii(String text) {
    return text.getBytes(StandardCharsets.US_ASCII);
  }
}
