package dev.trefoil.crypto;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.bouncycastle.util.Arrays.concatenate;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.hash.Hash;
import dev.trefoil.internal.encoding.CurveSpec;
import dev.trefoil.internal.encoding.Der;
import dev.trefoil.keyfile.KeyFile;
import dev.trefoil.keyfile.KeyWriter;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.oracle.Oracle;
import java.math.BigInteger;
import java.security.InvalidKeyException;
import java.security.SecureRandom;
import java.security.SignatureException;
import java.security.spec.ECParameterSpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.bouncycastle.math.ec.ECPoint;
import org.bouncycastle.util.BigIntegers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Kinds of fault that other libraries have had. Bouncy Castle's arithmetic builds each rare case.
 */
class KnownFaultsTest {
  private final SecureRandom random = Oracle.seeded(9);

  private BigInteger scalar(Oracle oracle) {
    return new BigInteger(oracle.n().bitLength() - 1, random);
  }

  /** Returns the first point whose x is at least this. */
  private static ECPoint pointFrom(Oracle oracle, BigInteger x) {
    byte[] bytes = BigIntegers.asUnsignedByteArray(oracle.curve().fieldBytes(), x);
    try {
      return oracle.point(concatenate(new byte[] {2}, bytes));
    } catch (IllegalArgumentException noPoint) {
      return pointFrom(oracle, x.add(ONE));
    }
  }

  /** Returns the digest that stands for z, also where the order's length is odd. */
  private static byte[] digestOf(Oracle oracle, BigInteger z) {
    return oracle.scalarBytes(z.mod(oracle.n()).shiftLeft(-oracle.n().bitLength() & 7));
  }

  /** Returns the key under which verifying (r, s) for z arrives at this sum. */
  private static EcPublicKey keyFor(
      Oracle oracle, ECPoint sum, BigInteger r, BigInteger s, BigInteger z) throws Exception {
    return oracle.publicKey(
        sum.multiply(s).subtract(oracle.times(z)).multiply(r.modInverse(oracle.n())));
  }

  private static void assertVerdict(
      boolean expected, Oracle oracle, EcPublicKey key, BigInteger z, BigInteger r, BigInteger s) {
    byte[] digest = digestOf(oracle, z);
    byte[] der = oracle.der(r, s);
    assertThat(oracle.verify(key.encode(), digest, der)).isEqualTo(expected);
    assertThat(Ecdsa.verifier(key).verifyDigest(digest, der)).isEqualTo(expected);
    assertThat(Ecdsa.verifier(key.prepared()).verifyDigest(digest, der)).isEqualTo(expected);
  }

  @ParameterizedTest
  @MethodSource(Oracle.EVERY_CURVE)
  void numbersThatAreOneOrSeveralBytesShort(Oracle oracle) throws Exception {
    EllipticCurve curve = oracle.curve();
    for (int missing : new int[] {1, 3, curve.fieldBytes() - 1}) {
      BigInteger small = ONE.shiftLeft(8 * (curve.fieldBytes() - missing) - 1);
      ECPoint point = pointFrom(oracle, small);
      BigInteger r = point.getAffineXCoord().toBigInteger();
      BigInteger z = scalar(oracle);
      assertVerdict(true, oracle, keyFor(oracle, point, r, small, z), z, r, small);
      byte[] fixed = concatenate(oracle.scalarBytes(r), oracle.scalarBytes(small));
      assertThat(Ecdsa.toFixedWidth(curve, oracle.der(r, small))).isEqualTo(fixed);
      assertThat(Ecdsa.toDer(curve, fixed)).isEqualTo(oracle.der(r, small));

      EcPublicKey shortX = oracle.publicKey(point);
      assertThat(EcPublicKey.of(shortX.getParams(), shortX.getW()).encode())
          .isEqualTo(point.getEncoded(false));
      assertThat(KeyFile.parse(KeyWriter.toPem(shortX)).publicKey().encodeCompressed())
          .isEqualTo(point.getEncoded(true));

      EcSecretKey shortSecret = KeyFile.parse(KeyWriter.toPem(oracle.secretKey(small))).secretKey();
      assertThat(shortSecret.exportSecret()).isEqualTo(oracle.scalarBytes(small));
      EcPublicKey peer = oracle.publicKey(point.multiply(small.modInverse(oracle.n())));
      assertThat(Ecdh.agree(shortSecret, peer))
          .startsWith(new byte[missing])
          .isEqualTo(point.getAffineXCoord().getEncoded());
    }
  }

  @ParameterizedTest
  @MethodSource(Oracle.EVERY_CURVE)
  void onlyStrictDerInRangeVerifies(Oracle oracle) throws Exception {
    EcSecretKey key = oracle.secretKey(scalar(oracle));
    byte[] good = Ecdsa.sign(key, new byte[1]);
    BigInteger n = oracle.n();
    BigInteger r = oracle.numbers(good)[0];
    BigInteger s = oracle.numbers(good)[1];
    byte[] body = concatenate(Der.integer(r), Der.integer(s));
    List<byte[]> bad = new ArrayList<>();
    for (int length = 0; length < good.length; length++) {
      bad.add(Arrays.copyOf(good, length));
    }
    bad.add(Arrays.copyOf(good, good.length + 1));
    bad.add(Der.sequence(body, Der.element(Der.NULL)));
    bad.add(concatenate(new byte[] {0x30, (byte) 0x82, 0, (byte) body.length}, body));
    bad.add(concatenate(new byte[] {0x30, (byte) 0x80}, body, new byte[2]));
    bad.add(Der.sequence(Der.element(Der.INTEGER, new byte[1], r.toByteArray()), Der.integer(s)));
    bad.add(Der.sequence(Der.integer(r), Der.element(Der.INTEGER, new byte[1], s.toByteArray())));
    byte[] sideBySide = Ecdsa.toFixedWidth(oracle.curve(), good);
    bad.add(sideBySide);
    BigInteger wrap = ONE.shiftLeft(8 * oracle.scalarBytes(n).length);
    for (BigInteger shift : List.of(n, n.negate(), wrap, wrap.negate())) {
      bad.add(Der.sequence(Der.integer(r.add(shift)), Der.integer(s)));
      bad.add(Der.sequence(Der.integer(r), Der.integer(s.add(shift))));
    }
    for (BigInteger edge : List.of(ZERO, n, s.negate())) {
      bad.add(Der.sequence(Der.integer(r), Der.integer(edge)));
      bad.add(Der.sequence(Der.integer(edge), Der.integer(s)));
      bad.add(Der.sequence(Der.integer(edge), Der.integer(edge)));
    }
    assertThat(Ecdsa.verify(key.publicKey(), new byte[1], good)).isTrue();
    for (byte[] signature : bad) {
      assertThat(Ecdsa.verify(key.publicKey(), new byte[1], signature)).isFalse();
      assertThat(Ecdsa.recoverAll(oracle.curve(), new byte[32], signature).isEmpty())
          .isEqualTo(!Arrays.equals(signature, sideBySide));
      assertThatThrownBy(() -> Ecdsa.toFixedWidth(oracle.curve(), signature))
          .isInstanceOf(SignatureException.class);
    }
    byte[] zeros = concatenate(oracle.scalarBytes(ZERO), oracle.scalarBytes(ZERO));
    assertThat(Ecdsa.verifier(key.publicKey()).fixedWidth().verify(new byte[1], zeros)).isFalse();
    assertThat(Ecdsa.recover(oracle.curve(), new byte[32], new byte[0])).isEmpty();
  }

  @Test
  void p521SignaturesTakeTheLongFormOfLength() throws Exception {
    Oracle oracle = Oracle.of("P-521");
    EcSecretKey key = oracle.secretKey(scalar(oracle));
    byte[] signature = Ecdsa.signer(key).deterministic().sign(new byte[1]);
    assertThat(signature).startsWith(0x30, 0x81, signature.length - 3);
    assertThat(Ecdsa.verify(key.publicKey(), new byte[1], signature)).isTrue();
    byte[] shortForm = Arrays.copyOfRange(signature, 1, signature.length);
    shortForm[0] = 0x30;
    assertThat(Ecdsa.verify(key.publicKey(), new byte[1], shortForm)).isFalse();
  }

  @ParameterizedTest
  @MethodSource(Oracle.EVERY_CURVE)
  void digestsLongerAndShorterThanTheOrder(Oracle oracle) throws Exception {
    EcSecretKey key = oracle.secretKey(scalar(oracle));
    int width = key.exportSecret().length;
    byte[] ones = new byte[width];
    Arrays.fill(ones, (byte) 0xff);
    List<byte[]> digests = new ArrayList<>(List.of(ones, new byte[width]));
    for (int length : new int[] {0, 1, width - 1, width, width + 1, 2 * width}) {
      digests.add(Oracle.bytes(random, length));
    }
    for (byte[] digest : digests) {
      byte[] expected = oracle.der(oracle.sign(key.getS(), Hash.SHA256, digest));
      assertThat(Ecdsa.signer(key).withHash(Hash.SHA256).deterministic().signDigest(digest))
          .isEqualTo(expected);
      assertThat(Ecdsa.verifier(key.publicKey()).verifyDigest(digest, expected)).isTrue();
    }
  }

  @ParameterizedTest
  @MethodSource(Oracle.EVERY_CURVE)
  void pointsOffTheCurveAtInfinityOrFromAnotherCurve(Oracle oracle) throws Exception {
    EllipticCurve curve = oracle.curve();
    int width = curve.fieldBytes();
    ECPoint small = pointFrom(oracle, ONE);
    byte[] good = small.getEncoded(false);
    List<byte[]> bad = new ArrayList<>(List.of(new byte[0], new byte[1], new byte[good.length]));
    bad.add(concatenate(new byte[] {4}, new byte[2 * width]));
    bad.add(Arrays.copyOf(good, good.length - 1));
    bad.add(Arrays.copyOf(good, good.length + 1));
    for (int flipped : new int[] {0, width, 2 * width}) {
      bad.add(good.clone());
      bad.get(bad.size() - 1)[flipped] ^= 2;
    }
    byte[] unreduced =
        BigIntegers.asUnsignedByteArray(
            width, small.getAffineXCoord().toBigInteger().add(curve.p()));
    bad.add(concatenate(new byte[] {4}, unreduced, small.getAffineYCoord().getEncoded()));
    bad.add(concatenate(new byte[] {2}, unreduced));
    for (Oracle other : Oracle.all()) {
      if (!other.n().equals(oracle.n())) {
        bad.add(other.times(TWO).getEncoded(false));
        EcPublicKey stranger = other.publicKey(other.times(TWO));
        assertThatThrownBy(() -> Ecdh.agree(oracle.secretKey(TWO), stranger))
            .hasMessageContaining("one curve");
      }
    }
    for (byte[] point : bad) {
      assertThatThrownBy(() -> EcPublicKey.decode(curve, point))
          .isInstanceOf(InvalidKeyException.class);
    }
    java.security.spec.ECPoint w = oracle.publicKey(small).getW();
    for (java.security.spec.ECPoint point :
        List.of(
            java.security.spec.ECPoint.POINT_INFINITY,
            new java.security.spec.ECPoint(w.getAffineX(), w.getAffineY().negate()),
            new java.security.spec.ECPoint(w.getAffineX().setBit(8 * width), w.getAffineY()))) {
      assertThatThrownBy(() -> EcPublicKey.of(new CurveSpec(curve), point))
          .isInstanceOf(InvalidKeyException.class);
    }
  }

  @ParameterizedTest
  @MethodSource(Oracle.EVERY_CURVE)
  void secretsAtAndNextToZeroAndTheOrder(Oracle oracle) throws Exception {
    BigInteger n = oracle.n();
    ECParameterSpec spec = new CurveSpec(oracle.curve());
    for (BigInteger bad : List.of(ZERO, n, n.add(ONE), ONE.negate(), ONE.setBit(600))) {
      assertThatThrownBy(() -> EcSecretKey.of(spec, bad)).isInstanceOf(InvalidKeyException.class);
    }
    for (byte[] bad : List.of(oracle.scalarBytes(ZERO), oracle.scalarBytes(n), new byte[] {1})) {
      assertThatThrownBy(() -> EcSecretKey.fromBytes(oracle.curve(), bad))
          .isInstanceOf(InvalidKeyException.class);
    }
    EcPublicKey peer = oracle.publicKey(oracle.times(scalar(oracle)));
    for (int distance = 1; distance <= 3; distance++) {
      for (BigInteger d :
          List.of(BigInteger.valueOf(distance), n.subtract(BigInteger.valueOf(distance)))) {
        EcSecretKey key = oracle.secretKey(d);
        assertThat(key.publicKey().encode()).isEqualTo(oracle.times(d).getEncoded(false));
        assertThat(Ecdh.agree(key, peer))
            .isEqualTo(oracle.agree(d.min(n.subtract(d)), peer.encode()));
      }
    }
  }

  @ParameterizedTest
  @MethodSource(Oracle.EVERY_CURVE)
  void verificationsWhoseSumDoublesOrCancels(Oracle oracle) throws Exception {
    BigInteger n = oracle.n();
    // With Q = ±G and equal multipliers, every partial sum of an interleaved method is special too.
    for (BigInteger d : List.of(ONE, n.subtract(ONE), scalar(oracle))) {
      EcPublicKey key = oracle.publicKey(oracle.times(d));
      for (BigInteger v : List.of(ONE, scalar(oracle))) {
        BigInteger r =
            oracle.times(v.multiply(d).shiftLeft(1).mod(n)).getAffineXCoord().toBigInteger().mod(n);
        BigInteger s = r.multiply(v.modInverse(n)).mod(n);
        assertVerdict(true, oracle, key, r.multiply(d), r, s);
        assertVerdict(false, oracle, key, r.multiply(d).negate(), r, s);
      }
    }
  }

  @ParameterizedTest
  @MethodSource(Oracle.EVERY_CURVE)
  void verificationsWhoseXIsAtLeastTheOrder(Oracle oracle) throws Exception {
    BigInteger n = oracle.n();
    BigInteger z = scalar(oracle);
    BigInteger s = scalar(oracle);
    ECPoint large = pointFrom(oracle, n.add(ONE));
    BigInteger r = large.getAffineXCoord().toBigInteger().subtract(n);
    EcPublicKey key = keyFor(oracle, large, r, s, z);
    assertVerdict(true, oracle, key, z, r, s);
    assertThat(Ecdsa.recoverAll(oracle.curve(), digestOf(oracle, z), oracle.der(r, s)))
        .contains(key);

    // Here r + n equals x only modulo p, which a comparison in the field must not accept.
    ECPoint small = pointFrom(oracle, ONE);
    BigInteger wrapped = small.getAffineXCoord().toBigInteger().add(oracle.curve().p()).subtract(n);
    assertVerdict(false, oracle, keyFor(oracle, small, wrapped, s, z), z, wrapped, s);
  }

  @Test
  void aNumberWithoutItsSignByteIsNegativeNotTheSameNumber() throws Exception {
    Oracle oracle = Oracle.of("P-256");
    byte[] high = Der.element(Der.INTEGER, oracle.scalarBytes(ONE.shiftLeft(255)));
    assertThatThrownBy(() -> Ecdsa.toFixedWidth(oracle.curve(), Der.sequence(high, Der.integer(1))))
        .isInstanceOf(SignatureException.class);
  }

  @Test
  void aStrictVerifierAlsoAnswersFalseToGarbage() throws Exception {
    EcPublicKey key = Oracle.of("P-256").secretKey(ONE).publicKey();
    assertThat(Ecdsa.verifier(key).lowS().verify(new byte[1], new byte[3])).isFalse();
  }
}
