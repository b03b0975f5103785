package dev.trefoil.lab.padma;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.formula.PointOperation;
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
import dev.trefoil.support.Bounds;
import dev.trefoil.support.Curves;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * Key exchange, encryption and signing on the paper's curve, by one technique, with a count of the
 * point operations. With 2,027 points it protects nothing.
 */
public final class TinySystem {
  /** y² = x³ + 9x + 7 modulo 2011, with G = (2010, 1600). */
  public static final EllipticCurve CURVE = Curves.parse(Curves.WEIERSTRASS_TOY);

  private static final ByteTable TABLE = new ByteTable(CURVE);

  private final Group group;
  private long doublings;
  private long additions;

  /** Works on {@link #CURVE}, or on the same curve with another base point. */
  public TinySystem(Technique technique, EllipticCurve curve) {
    group = EngineGroup.on(technique.engine(this::count), curve);
  }

  static BigInteger big(long value) {
    return BigInteger.valueOf(value);
  }

  private void count(PointOperation operation) {
    if (operation == PointOperation.DOUBLING) {
      doublings++;
    } else {
      additions++;
    }
  }

  /** Returns the doublings so far. Repeated addition's first step, P + P, is one. */
  public long doublings() {
    return doublings;
  }

  /** Returns the additions so far. */
  public long additions() {
    return additions;
  }

  private Scalar scalar(int value) {
    return group.scalars().ofVartime(big(Bounds.within("a key or k", value, 1, 2026)));
  }

  /** Returns dG. */
  public AffinePoint publicKey(int secret) {
    return group.multiplyBase(scalar(secret));
  }

  /** Returns the Diffie–Hellman secret. */
  public byte[] agree(int secret, AffinePoint peer) {
    return EcdhScheme.agree(group, scalar(secret), peer);
  }

  /**
   * Encrypts each byte as (kG, M + kQ). As in the paper's cases, k is given and the same for every
   * byte, so equal bytes show; and both multiples are computed for each byte.
   */
  public List<ElGamalScheme.MaskedPoint> encrypt(AffinePoint recipient, int k, byte[] message) {
    Scalar mask = scalar(k);
    List<ElGamalScheme.MaskedPoint> blocks = new ArrayList<>();
    for (byte value : message) {
      AffinePoint masked = group.addVartime(TABLE.point(value), group.multiply(mask, recipient));
      blocks.add(new ElGamalScheme.MaskedPoint(group.multiplyBase(mask), masked));
    }
    return blocks;
  }

  /** Undoes {@link #encrypt}. */
  public byte[] decrypt(int secret, List<ElGamalScheme.MaskedPoint> blocks) {
    Scalar key = scalar(secret);
    byte[] message = new byte[blocks.size()];
    for (int i = 0; i < message.length; i++) {
      message[i] = TABLE.value(ElGamalScheme.decryptVartime(group, key, blocks.get(i)));
    }
    return message;
  }

  /** Signs by ECDSA with RFC 6979's nonce, so that both techniques multiply by the same number. */
  public EcdsaSignature sign(int secret, byte[] message) {
    byte[] digest = Hash.SHA256.digest(message);
    return EcdsaScheme.sign(group, scalar(secret), digest, Hash.SHA256, Hedge.none()).signature();
  }

  /** Tells whether a signature is good. */
  public boolean verify(AffinePoint signer, byte[] message, EcdsaSignature signature) {
    return EcdsaScheme.verifyVartime(
        group.scalars(), group.verifier(signer), Hash.SHA256.digest(message), signature);
  }
}
