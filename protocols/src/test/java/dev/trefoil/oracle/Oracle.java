package dev.trefoil.oracle;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.hash.Hash;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.security.InvalidKeyException;
import java.security.SecureRandom;
import java.util.List;
import java.util.Random;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.crypto.params.ECDomainParameters;
import org.bouncycastle.crypto.params.ECPrivateKeyParameters;
import org.bouncycastle.crypto.params.ECPublicKeyParameters;
import org.bouncycastle.crypto.signers.ECDSASigner;
import org.bouncycastle.crypto.signers.HMacDSAKCalculator;
import org.bouncycastle.crypto.signers.StandardDSAEncoding;
import org.bouncycastle.jcajce.provider.util.DigestFactory;
import org.bouncycastle.math.ec.ECCurve;
import org.bouncycastle.math.ec.ECPoint;
import org.bouncycastle.util.BigIntegers;

/** Bouncy Castle's answers on one of our curves, from its own constants where it has them. */
public record Oracle(EllipticCurve curve, ECDomainParameters domain) {
  /** For {@code @MethodSource}. */
  public static final String EVERY_CURVE = "dev.trefoil.oracle.Oracle#all";

  public static List<Oracle> all() {
    return EllipticCurve.names().stream().map(Oracle::of).toList();
  }

  public static Oracle of(String name) {
    return of(EllipticCurve.named(name));
  }

  public static Oracle of(EllipticCurve curve) {
    EllipticCurve model = curve.weierstrass();
    X9ECParameters known = ECNamedCurveTable.getByName(model.name());
    if (known != null) {
      return new Oracle(curve, new ECDomainParameters(known));
    }
    ECCurve theirs =
        new ECCurve.Fp(model.p(), model.a(), model.b(), model.order(), model.cofactor());
    ECPoint base = theirs.createPoint(model.basePoint().x(), model.basePoint().y());
    return new Oracle(curve, new ECDomainParameters(theirs, base, model.order(), model.cofactor()));
  }

  /** Returns the order of a curve that either library knows. */
  public static BigInteger orderOf(String name) {
    X9ECParameters known = ECNamedCurveTable.getByName(name);
    return known != null ? known.getN() : of(name).n();
  }

  /** Returns a repeatable source for code that takes a SecureRandom. */
  public static SecureRandom seeded(long seed) {
    Random source = new Random(seed);
    return new SecureRandom() {
      @Override
      public void nextBytes(byte[] bytes) {
        source.nextBytes(bytes);
      }
    };
  }

  public static byte[] bytes(Random random, int length) {
    byte[] bytes = new byte[length];
    random.nextBytes(bytes);
    return bytes;
  }

  public BigInteger n() {
    return domain.getN();
  }

  public byte[] scalarBytes(BigInteger value) {
    return BigIntegers.asUnsignedByteArray((n().bitLength() + 7) / 8, value);
  }

  public EcSecretKey secretKey(BigInteger secret) throws InvalidKeyException {
    return EcSecretKey.fromBytes(curve, scalarBytes(secret));
  }

  public EcPublicKey publicKey(ECPoint point) throws InvalidKeyException {
    return EcPublicKey.decode(curve, point.getEncoded(false));
  }

  public ECPoint times(BigInteger k) {
    return domain.getG().multiply(k).normalize();
  }

  public ECPoint point(byte[] encoded) {
    return domain.getCurve().decodePoint(encoded);
  }

  public byte[] agree(BigInteger secret, byte[] peer) {
    return point(peer).multiply(secret).normalize().getAffineXCoord().getEncoded();
  }

  /** Returns r and s by RFC 6979. */
  public BigInteger[] sign(BigInteger secret, Hash hash, byte[] digest) {
    ECDSASigner signer =
        new ECDSASigner(new HMacDSAKCalculator(DigestFactory.getDigest(hash.toString())));
    signer.init(true, new ECPrivateKeyParameters(secret, domain));
    return signer.generateSignature(digest);
  }

  public boolean verify(byte[] key, byte[] digest, byte[] der) {
    ECDSASigner verifier = new ECDSASigner();
    verifier.init(false, new ECPublicKeyParameters(point(key), domain));
    BigInteger[] rs = numbers(der);
    return verifier.verifySignature(digest, rs[0], rs[1]);
  }

  public byte[] der(BigInteger... rs) {
    try {
      return StandardDSAEncoding.INSTANCE.encode(null, rs[0], rs[1]);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public BigInteger[] numbers(byte[] der) {
    try {
      return StandardDSAEncoding.INSTANCE.decode(n(), der);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public String toString() {
    return curve.name();
  }
}
