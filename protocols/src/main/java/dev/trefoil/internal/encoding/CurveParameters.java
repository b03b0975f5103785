package dev.trefoil.internal.encoding;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.internal.io.Bytes;
import java.math.BigInteger;
import java.security.InvalidKeyException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** ECParameters (SEC 1, appendix C.2): a curve's identifier, or all its numbers if it has none. */
public final class CurveParameters {
  private static final String PRIME_FIELD = "1.2.840.10045.1.1";

  /** Holds named curves only, so it stays small. */
  private static final Map<String, byte[]> ENCODED_OIDS = new ConcurrentHashMap<>();

  private CurveParameters() {}

  /** Returns the parameters of the curve's Weierstrass model. */
  public static byte[] encode(EllipticCurve curve) {
    EllipticCurve model = curve.weierstrass();
    Optional<String> oid = model.oid();
    if (oid.isPresent()) {
      byte[] encoded = ENCODED_OIDS.get(oid.get());
      if (encoded == null) {
        encoded = Der.oid(oid.get());
        ENCODED_OIDS.put(oid.get(), encoded);
      }
      return encoded.clone();
    }
    int width = model.fieldBytes();
    return Der.sequence(
        Der.integer(1),
        Der.sequence(Der.oid(PRIME_FIELD), Der.integer(model.p())),
        Der.sequence(
            Der.octetString(Bytes.fixedWidth(model.a(), width)),
            Der.octetString(Bytes.fixedWidth(model.b(), width))),
        Der.octetString(basePoint(model, 4)),
        Der.integer(model.order()),
        Der.integer(model.cofactor()));
  }

  /**
   * Reads the next element. Explicit numbers are never trusted: they must all equal those of a
   * named curve or of one of the caller's own.
   */
  public static EllipticCurve decode(DerReader in, List<EllipticCurve> own)
      throws DerException, InvalidKeyException {
    if (in.nextIs(Der.OID)) {
      String oid = in.oid();
      try {
        return EllipticCurve.named(oid).weierstrass();
      } catch (IllegalArgumentException e) {
        throw unsupported("the curve with the identifier " + oid);
      }
    }
    if (!in.nextIs(Der.SEQUENCE)) {
      throw new InvalidKeyException("the key does not say which curve it is on");
    }
    return decodeExplicit(in.sequence(), own);
  }

  private static EllipticCurve decodeExplicit(DerReader in, List<EllipticCurve> own)
      throws DerException, InvalidKeyException {
    in.smallInteger();
    DerReader field = in.sequence();
    if (!field.oid().equals(PRIME_FIELD)) {
      throw unsupported("a curve over a binary field");
    }
    BigInteger p = field.integer();
    DerReader coefficients = in.sequence();
    BigInteger a = new BigInteger(1, coefficients.octetString());
    BigInteger b = new BigInteger(1, coefficients.octetString());
    byte[] base = PublicKeyInfo.withoutHybrid(in.octetString());
    BigInteger order = in.integer();
    Optional<BigInteger> cofactor = in.hasMore() ? Optional.of(in.integer()) : Optional.empty();
    in.end();
    List<EllipticCurve> candidates = new ArrayList<>(own);
    for (String name : EllipticCurve.names()) {
      EllipticCurve named = EllipticCurve.named(name);
      candidates.add(named.oid().isPresent() ? named.weierstrass() : named);
    }
    for (EllipticCurve candidate : candidates) {
      EllipticCurve model = candidate.weierstrass();
      if (model.hasOrder()
          && List.of(p, a, b, order).equals(List.of(model.p(), model.a(), model.b(), model.order()))
          && cofactor.orElse(model.cofactor()).equals(model.cofactor())
          && base.length > 0
          && Arrays.equals(base, basePoint(model, base[0]))) {
        return candidate;
      }
    }
    throw unsupported("a curve of " + p.bitLength() + " bits with unknown parameters");
  }

  /** Encodes G uncompressed if the prefix is 4, and otherwise compressed. */
  private static byte[] basePoint(EllipticCurve model, int prefix) {
    Point base = model.basePoint();
    byte[] x = Bytes.fixedWidth(base.x(), model.fieldBytes());
    return prefix == 4
        ? Bytes.concat(new byte[] {4}, x, Bytes.fixedWidth(base.y(), model.fieldBytes()))
        : Bytes.concat(new byte[] {(byte) (base.y().testBit(0) ? 3 : 2)}, x);
  }

  /** Returns the refusal of a key that is on {@code what}. */
  public static InvalidKeyException unsupported(String what) {
    return new InvalidKeyException(
        "the key is on "
            + what
            + ", which is not supported; use a key on one of "
            + String.join(", ", EllipticCurve.names()));
  }
}
