package dev.trefoil.internal.age;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.trefoil.crypto.Hpke;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.hash.Hash;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.internal.scheme.HkdfScheme;
import dev.trefoil.keys.EcPublicKey;
import java.security.InvalidKeyException;
import java.util.Arrays;

/**
 * Wraps a file key with HPKE, as age's {@code p256tag} for P-256 and as {@code trefoil-hpke-v1} for
 * other curves. Both stanzas have a selector and then the encapsulated key. The selector of the
 * first is a tag that points to the recipient; that of the second only names the curve.
 */
public final class HpkeWrapper implements Wrapper {
  /** The Bech32 prefix of a P-256 recipient. */
  public static final String TAGGED_PREFIX = "age1tag";

  /** The Bech32 prefix of a recipient on another curve. */
  public static final String OWN_PREFIX = "age1trefoil";

  static final String TAGGED_TYPE = "p256tag";
  static final String OWN_TYPE = "trefoil-hpke-v1";
  static final String UNNAMED = "custom";
  static final int TAG_BYTES = 4;
  static final Hpke.Aead AEAD = Hpke.Aead.CHACHA20_POLY1305;

  private static final String P256 = "P-256";
  private static final int MIN_ORDER_BITS = 256;
  private static final byte TEXT_VERSION = 1;

  private final EcPublicKey key;
  private final String curveName;

  /**
   * Wraps to a key.
   *
   * @throws IllegalArgumentException if HPKE does not serve its curve
   */
  public HpkeWrapper(EcPublicKey key) {
    if (key.curve().order().bitLength() < MIN_ORDER_BITS) {
      throw new IllegalArgumentException(
          key.curve().name() + " is too small for encryption; make a P-256 key instead");
    }
    this.key = key;
    curveName = nameOf(key.curve().weierstrass());
  }

  /** Twins share a name, that of the Weierstrass curve if it has one, since they share keys. */
  private static String nameOf(EllipticCurve model) {
    if (EllipticCurve.names().contains(model.name())) {
      return model.name();
    }
    String found = UNNAMED;
    for (String name : EllipticCurve.names()) {
      EllipticCurve named = EllipticCurve.named(name);
      if (named.equals(model)) {
        return name;
      }
      found = named.weierstrass().equals(model) ? name : found;
    }
    return found;
  }

  /** Reads and validates a text with the {@link #TAGGED_PREFIX}. */
  public static HpkeWrapper parseTagged(String text) throws InvalidKeyException {
    return decode(EllipticCurve.named(P256), Bech32.decode(text, TAGGED_PREFIX));
  }

  /** Reads and validates a text with the {@link #OWN_PREFIX}. */
  public static HpkeWrapper parseOwn(String text) throws InvalidKeyException {
    byte[] data = Bech32.decode(text, OWN_PREFIX);
    int start = data.length > 2 && data[0] == TEXT_VERSION ? 2 + (data[1] & 0xff) : data.length;
    String name = start < data.length ? new String(data, 2, start - 2, US_ASCII) : "";
    if (!EllipticCurve.names().contains(name)) {
      throw new InvalidKeyException(
          "the recipient is of a newer version, or on a curve without a name; use its key file");
    }
    return decode(EllipticCurve.named(name), Arrays.copyOfRange(data, start, data.length));
  }

  private static HpkeWrapper decode(EllipticCurve curve, byte[] compressed)
      throws InvalidKeyException {
    if (compressed.length != 1 + curve.fieldBytes()) {
      throw Bech32.mistyped();
    }
    try {
      return new HpkeWrapper(EcPublicKey.decode(curve, compressed));
    } catch (IllegalArgumentException e) {
      throw new InvalidKeyException(e.getMessage(), e);
    }
  }

  @Override
  public Stanza wrap(byte[] fileKey) {
    byte[] sealed = Hpke.seal(AEAD, key, info(), new byte[0], fileKey);
    byte[] enc = Arrays.copyOf(sealed, encLength());
    String selector = isTagged() ? Stanza.encode(tag(enc)) : curveName;
    return new Stanza(
        type() + " " + selector + " " + Stanza.encode(enc),
        Arrays.copyOfRange(sealed, enc.length, sealed.length));
  }

  @Override
  public String text() {
    if (isTagged()) {
      return Bech32.encode(TAGGED_PREFIX, key.encodeCompressed());
    }
    byte[] start = {TEXT_VERSION, (byte) curveName.length()};
    return Bech32.encode(
        OWN_PREFIX, Bytes.concat(start, curveName.getBytes(US_ASCII), key.encodeCompressed()));
  }

  @Override
  public String curveName() {
    return curveName;
  }

  public EcPublicKey key() {
    return key;
  }

  boolean isTagged() {
    return curveName.equals(P256);
  }

  String type() {
    return isTagged() ? TAGGED_TYPE : OWN_TYPE;
  }

  byte[] info() {
    return (isTagged() ? "age-encryption.org/" + TAGGED_TYPE : OWN_TYPE).getBytes(US_ASCII);
  }

  int encLength() {
    return 1 + 2 * key.curve().fieldBytes();
  }

  byte[] tag(byte[] enc) {
    byte[] hint = Arrays.copyOf(Hash.SHA256.digest(key.encodeCompressed()), TAG_BYTES);
    return Arrays.copyOf(
        HkdfScheme.extract(Hash.SHA256, info(), Bytes.concat(enc, hint)), TAG_BYTES);
  }
}
