package dev.trefoil.messaging.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.crypto.Ecdsa;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.hash.Hash;
import dev.trefoil.internal.scheme.HkdfScheme;
import dev.trefoil.keys.EcSecretKey;
import java.security.InvalidKeyException;
import java.util.Arrays;
import java.util.function.Consumer;

/** One side's secret keys: one that signs records, and one that decrypts messages. */
public final class Identity {
  /** The curve of a new identity, unless another is asked for. */
  public static final String DEFAULT_CURVE = "dik256k1";

  private static final int LEAST_ORDER_BITS = 256;

  private final EcSecretKey signing;
  private final EcSecretKey decryption;
  private final PublicIdentity publicIdentity;

  private Identity(EcSecretKey signing, EcSecretKey decryption, PublicIdentity publicIdentity) {
    this.signing = signing;
    this.decryption = decryption;
    this.publicIdentity = publicIdentity;
  }

  /** Makes a new identity on a named curve. */
  public static Identity generate(String curveName) {
    EllipticCurve curve = curveNamed(curveName);
    EcSecretKey signing = EcSecretKey.generate(curve);
    EcSecretKey decryption = EcSecretKey.generate(curve);
    return new Identity(
        signing,
        decryption,
        PublicIdentity.of(curve.name(), signing.publicKey(), decryption.publicKey()));
  }

  static EllipticCurve curveNamed(String name) {
    EllipticCurve curve = EllipticCurve.named(name);
    if (curve.order().bitLength() < LEAST_ORDER_BITS) {
      throw new IllegalArgumentException(
          name + " is too small for an identity; choose a curve of 256 bits or more");
    }
    return curve;
  }

  static Identity fromSecrets(PublicIdentity owner, byte[] record) throws FormatException {
    RecordReader in = RecordReader.of(RecordKind.SECRET_KEYS, record);
    try {
      EllipticCurve curve = curveNamed(owner.curve());
      EcSecretKey signing = EcSecretKey.fromBytes(curve, in.bytes());
      EcSecretKey decryption = EcSecretKey.fromBytes(curve, in.bytes());
      in.end();
      return new Identity(signing, decryption, owner);
    } catch (InvalidKeyException | IllegalArgumentException e) {
      throw new FormatException("its secret keys are unusable");
    }
  }

  byte[] exportSecrets() {
    return new RecordWriter(RecordKind.SECRET_KEYS)
        .bytes(signing.exportSecret())
        .bytes(decryption.exportSecret())
        .toBytes();
  }

  public PublicIdentity publicIdentity() {
    return publicIdentity;
  }

  public Fingerprint fingerprint() {
    return publicIdentity.fingerprint();
  }

  /** Returns the key that opens what was sealed to this identity. */
  public EcSecretKey decryptionKey() {
    return decryption;
  }

  /**
   * Returns a signed record: the kind, this identity, the caller's fields, and a signature of all
   * those bytes. The signing key signs nothing else, so no record can pass for another kind.
   */
  public byte[] sign(RecordKind kind, Consumer<RecordWriter> fields) {
    RecordWriter record = new RecordWriter(kind).bytes(publicIdentity.encode());
    fields.accept(record);
    return record.bytes(Ecdsa.sign(signing, record.toBytes())).toBytes();
  }

  /** Returns the symmetric key that seals this home's own records. */
  public Vault vault() {
    byte[] secret = decryption.exportSecret();
    byte[] label = "trefoil/1 storage key".getBytes(UTF_8);
    Vault vault =
        new Vault(HkdfScheme.derive(Hash.SHA256, new byte[0], secret, label, Vault.KEY_BYTES));
    Arrays.fill(secret, (byte) 0);
    return vault;
  }

  @Override
  public String toString() {
    return "Identity " + fingerprint().brief();
  }
}
