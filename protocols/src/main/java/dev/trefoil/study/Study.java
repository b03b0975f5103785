package dev.trefoil.study;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.engine.Engine;
import dev.trefoil.hash.Hash;
import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.group.Group;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.scheme.EcdhScheme;
import dev.trefoil.internal.scheme.EcdsaScheme;
import dev.trefoil.internal.scheme.EcdsaSignature;
import dev.trefoil.internal.scheme.ElGamalScheme;
import dev.trefoil.internal.scheme.EngineGroup;
import dev.trefoil.internal.scheme.Hedge;
import dev.trefoil.internal.scheme.KoblitzEmbedding;
import dev.trefoil.internal.scheme.PointDecoder;
import dev.trefoil.internal.scheme.Randomness;
import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Key generation, ECDH, ECDSA and EC-ElGamal on one engine and curve, with throwaway keys. Given
 * the same randomness, every engine, projection and method gives the same results.
 *
 * <p>Points are in the curve's own form. Bytes (secrets, signatures and encodings) are always those
 * of its short Weierstrass model, as with real keys. A point that is not a finite member of the
 * curve's group, or a key from another curve, gives an {@link IllegalArgumentException}.
 */
public final class Study {
  private static final int CIPHERTEXT_VERSION = 1;

  private final EllipticCurve curve;
  private final Group group;
  private final SecureRandom random;
  private final Hash hash;

  /** Uses the system's randomness. The caller still owns the engine, and closes it. */
  public Study(Engine engine, EllipticCurve curve) {
    this(engine, curve, Randomness.system());
  }

  /** Draws every key, mask and hedge from {@code random}. */
  public Study(Engine engine, EllipticCurve curve, SecureRandom random) {
    this.curve = curve;
    this.group = EngineGroup.on(engine, curve);
    this.random = random;
    this.hash = Hash.fitting(group.scalars().bits());
  }

  /** Returns the curve. */
  public EllipticCurve curve() {
    return curve;
  }

  /** Makes a key pair, with one multiplication. */
  public StudyKey generateKey() {
    return keyOf(group.scalars().random(random));
  }

  /** Makes the key pair with a chosen secret from 1 to n − 1, to follow a worked example. */
  public StudyKey key(BigInteger secret) {
    if (secret.signum() <= 0 || secret.compareTo(curve.order()) >= 0) {
      throw new IllegalArgumentException("a secret must be from 1 to n - 1");
    }
    return keyOf(group.scalars().ofVartime(secret));
  }

  private StudyKey keyOf(Scalar secret) {
    return new StudyKey(secret, point(group.multiplyBase(secret)));
  }

  /** Returns the ECDH secret, with one multiplication. */
  public byte[] agree(StudyKey own, Point peer) {
    return EcdhScheme.agree(group, secret(own), affine(peer));
  }

  /** Returns a hedged ECDSA signature in DER, with one multiplication. */
  public byte[] sign(StudyKey key, byte[] message) {
    return EcdsaScheme.sign(group, secret(key), hash.digest(message), hash, Hedge.from(random))
        .signature()
        .toDer();
  }

  /** Tells whether a DER signature is good, with two multiplications. */
  public boolean verify(Point signer, byte[] message, byte[] signature) {
    AffinePoint key = affine(signer);
    EcdsaSignature parsed = EcdsaSignature.fromDer(group.scalars(), signature);
    return parsed != null
        && EcdsaScheme.verifyVartime(
            group.scalars(), group.verifier(key), hash.digest(message), parsed);
  }

  /** Returns how many bytes of a message one point holds; 0 if the field is too small. */
  public int blockBytes() {
    return KoblitzEmbedding.capacity(group);
  }

  /** Returns the points that stand for a message, by Koblitz's method, before any masking. */
  public List<Point> embed(byte[] message) {
    return KoblitzEmbedding.embedVartime(group, message).stream().map(this::point).toList();
  }

  /**
   * Undoes {@link #embed}.
   *
   * @throws GeneralSecurityException if a point holds no message
   */
  public byte[] extract(List<Point> points) throws GeneralSecurityException {
    return KoblitzEmbedding.extractVartime(
        group,
        points.stream().map(p -> p.isInfinity() ? AffinePoint.INFINITY : affine(p)).toList());
  }

  /** Encrypts any bytes, with a fresh mask and two multiplications for each block. */
  public ElGamalCiphertext encrypt(Point recipient, byte[] message) {
    AffinePoint key = affine(recipient);
    List<ElGamalCiphertext.Block> blocks = new ArrayList<>();
    for (AffinePoint plain : KoblitzEmbedding.embedVartime(group, message)) {
      ElGamalScheme.MaskedPoint block = ElGamalScheme.encryptVartime(group, key, plain, random);
      blocks.add(new ElGamalCiphertext.Block(point(block.hint()), point(block.masked())));
    }
    return new ElGamalCiphertext(blocks);
  }

  /**
   * Decrypts, with one multiplication for each block. ElGamal does not authenticate: a changed
   * ciphertext may well decrypt to other bytes.
   *
   * @throws GeneralSecurityException if a block gives a point that holds no message
   */
  public byte[] decrypt(StudyKey key, ElGamalCiphertext ciphertext)
      throws GeneralSecurityException {
    List<AffinePoint> points = new ArrayList<>();
    for (ElGamalCiphertext.Block block : ciphertext.blocks()) {
      ElGamalScheme.MaskedPoint pair =
          new ElGamalScheme.MaskedPoint(affine(block.c1()), affine(block.c2()));
      points.add(ElGamalScheme.decryptVartime(group, secret(key), pair));
    }
    return KoblitzEmbedding.extractVartime(group, points);
  }

  /** Returns a point in SEC 1's uncompressed encoding. */
  public byte[] encode(Point point) {
    return affine(point).encode();
  }

  /**
   * Reads a point in either SEC 1 encoding.
   *
   * @throws InvalidKeyException unless it is a finite member of the curve's group
   */
  public Point decodePoint(byte[] encoded) throws InvalidKeyException {
    return point(PointDecoder.decode(group, encoded));
  }

  /** Returns the version byte 1, followed by c1 and c2 of each block, uncompressed. */
  public byte[] encode(ElGamalCiphertext ciphertext) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.write(CIPHERTEXT_VERSION);
    for (ElGamalCiphertext.Block block : ciphertext.blocks()) {
      out.writeBytes(encode(block.c1()));
      out.writeBytes(encode(block.c2()));
    }
    return out.toByteArray();
  }

  /**
   * Reads what {@link #encode(ElGamalCiphertext)} wrote.
   *
   * @throws GeneralSecurityException if the version, the length or a point is wrong
   */
  public ElGamalCiphertext decodeCiphertext(byte[] encoded) throws GeneralSecurityException {
    int size = 1 + 2 * curve.fieldBytes();
    if (encoded.length > 0 && encoded[0] != CIPHERTEXT_VERSION) {
      throw new GeneralSecurityException(
          "this is no ElGamal ciphertext of version 1; if a newer Trefoil made it, upgrade");
    }
    if (encoded.length % (2 * size) != 1) {
      throw new GeneralSecurityException("this is no ElGamal ciphertext on " + curve.name());
    }
    List<ElGamalCiphertext.Block> blocks = new ArrayList<>();
    for (int at = 1; at < encoded.length; at += 2 * size) {
      blocks.add(
          new ElGamalCiphertext.Block(
              decodePoint(Arrays.copyOfRange(encoded, at, at + size)),
              decodePoint(Arrays.copyOfRange(encoded, at + size, at + 2 * size))));
    }
    return new ElGamalCiphertext(blocks);
  }

  private Scalar secret(StudyKey key) {
    if (!key.publicPoint().curve().weierstrass().equals(curve.weierstrass())) {
      throw new IllegalArgumentException("the key is not on " + curve.name());
    }
    return key.scalar();
  }

  private AffinePoint affine(Point point) {
    return group.decode(AffinePoint.ofVartime(point).encode());
  }

  private Point point(AffinePoint affine) {
    return affine.toPointVartime(curve);
  }
}
