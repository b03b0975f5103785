package dev.trefoil.lab.ravikumar;

import dev.trefoil.hash.Hash;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.group.ScalarField;
import dev.trefoil.internal.group.Verifier;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.internal.scheme.EcdsaScheme;
import dev.trefoil.internal.scheme.EcdsaSignature;
import dev.trefoil.internal.scheme.Hedge;
import dev.trefoil.internal.scheme.Nonces;
import java.math.BigInteger;
import java.security.SecureRandom;

/** Key generation, ECDH and ECDSA on a binary curve, from the library's steps. For study only. */
public final class BinaryScheme {
  /** A throwaway key pair. */
  public record BinaryKey(BigInteger secret, BinaryPoint publicPoint) {
    @Override
    public String toString() {
      return "study key " + publicPoint;
    }
  }

  private final BinaryGroup group;
  private final BinaryCurve curve;
  private final ScalarField scalars;
  private final SecureRandom random;

  /** Draws every key and hedge from {@code random}. */
  public BinaryScheme(BinaryGroup group, SecureRandom random) {
    this.group = group;
    this.random = random;
    curve = group.curve();
    scalars = new ScalarField(curve.order());
  }

  /** Makes a key pair, with one multiplication. */
  public BinaryKey generateKey() {
    Scalar secret = scalars.random(random);
    return new BinaryKey(secret.toBigIntegerVartime(), times(secret, curve.basePoint()));
  }

  /** Returns the x of dQ, after checking Q. */
  public byte[] agree(BinaryKey own, BinaryPoint peer) {
    return x(group.multiplyVartime(group.validated(peer), own.secret()));
  }

  /** Returns an ECDSA signature with SHA-256, in DER. */
  public byte[] sign(BinaryKey key, byte[] message) {
    Scalar secret = scalars.ofVartime(key.secret());
    Scalar z = EcdsaScheme.digestToScalar(scalars, Hash.SHA256.digest(message));
    Nonces nonces = new Nonces(scalars, Hash.SHA256, secret, z, Hedge.from(random));
    EcdsaSignature signature;
    do {
      Scalar k = nonces.next();
      Scalar r = scalars.fromBytes(x(times(k, curve.basePoint())));
      signature = EcdsaScheme.complete(secret, z, k.invert(), r);
    } while (signature == null);
    return signature.toDer();
  }

  /** Checks a public key once, with one multiplication, for {@link #verify}. */
  public Verifier verifier(BinaryPoint signer) {
    BinaryPoint q = group.validated(signer);
    return (u, v, r) -> {
      BinaryPoint sum = group.add(times(u, curve.basePoint()), times(v, q));
      return !sum.isInfinity() && scalars.fromBytes(x(sum)).subtract(r).isZero();
    };
  }

  /** Tells whether a DER signature is good, with two multiplications. */
  public boolean verify(Verifier signer, byte[] message, byte[] der) {
    EcdsaSignature signature = EcdsaSignature.fromDer(scalars, der);
    return signature != null
        && EcdsaScheme.verifyVartime(scalars, signer, Hash.SHA256.digest(message), signature);
  }

  /** Returns SEC 1's uncompressed encoding. */
  byte[] encode(BinaryPoint point) {
    return Bytes.concat(new byte[] {4}, x(point), Bytes.fixedWidth(point.y(), curve.fieldBytes()));
  }

  private BinaryPoint times(Scalar k, BinaryPoint point) {
    return group.multiplyVartime(point, k.toBigIntegerVartime());
  }

  private byte[] x(BinaryPoint point) {
    return Bytes.fixedWidth(point.x(), curve.fieldBytes());
  }
}
