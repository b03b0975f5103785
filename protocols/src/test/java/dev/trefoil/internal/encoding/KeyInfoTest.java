package dev.trefoil.internal.encoding;

import static dev.trefoil.internal.encoding.Der.bitString;
import static dev.trefoil.internal.encoding.Der.explicit;
import static dev.trefoil.internal.encoding.Der.integer;
import static dev.trefoil.internal.encoding.Der.octetString;
import static dev.trefoil.internal.encoding.Der.oid;
import static dev.trefoil.internal.encoding.Der.sequence;
import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TEN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.oracle.Oracle;
import java.security.GeneralSecurityException;
import java.security.spec.ECFieldF2m;
import java.security.spec.ECParameterSpec;
import java.security.spec.ECPoint;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.asn1.x9.X9ECPoint;
import org.junit.jupiter.api.Test;

/** The structures of RFC 5480, 5915 and 5958, built field by field. */
class KeyInfoTest {
  private static final byte[] EC = oid("1.2.840.10045.2.1");
  private static final byte[] P256 = oid("1.2.840.10045.3.1.7");
  private static final byte[] NULL = Der.element(Der.NULL);
  private static final byte[] SEC1 = sequence(integer(1), octetString(new byte[] {10}));
  private static final List<EllipticCurve> NONE = List.of();

  private static void refused(String reason, ThrowingCallable call) {
    assertThatThrownBy(call)
        .isInstanceOf(GeneralSecurityException.class)
        .hasMessageContaining(reason);
  }

  private static EllipticCurve curve(byte[] der, EllipticCurve... own) throws Exception {
    return CurveParameters.decode(new DerReader(der), List.of(own));
  }

  private static byte[] spelledOut(String name, boolean compressed) throws Exception {
    X9ECParameters x9 = ECNamedCurveTable.getByName(name);
    X9ECPoint base = new X9ECPoint(x9.getG(), compressed);
    return new X9ECParameters(x9.getCurve(), base, x9.getN(), x9.getH()).getEncoded();
  }

  /** Returns the sequence with one member replaced, or dropped if the replacement is empty. */
  private static byte[] with(byte[] der, int index, byte[] replacement) throws Exception {
    List<byte[]> members = new ArrayList<>();
    for (DerReader in = DerReader.ofSequence(der); in.hasMore(); ) {
      members.add(in.element());
    }
    members.add(new byte[0]);
    members.set(index, replacement);
    return sequence(members.toArray(byte[][]::new));
  }

  @Test
  void spelledOutParametersNameTheirCurve() throws Exception {
    // The base point's y is odd on the first and even on the second.
    for (String name : List.of("P-256", "secp256k1")) {
      EllipticCurve expected = EllipticCurve.named(name);
      assertThat(curve(spelledOut(name, false))).isSameAs(expected);
      assertThat(curve(spelledOut(name, true))).isSameAs(expected);
      assertThat(curve(with(spelledOut(name, true), 5, new byte[0]))).isSameAs(expected);
    }
    EllipticCurve dik = EllipticCurve.named("dik384");
    assertThat(curve(CurveParameters.encode(dik))).isSameAs(dik);
  }

  @Test
  void everyNumberOfSpelledOutParametersMustMatch() throws Exception {
    Oracle oracle = Oracle.of("P-256");
    EllipticCurve p256 = oracle.curve();
    byte[] good = spelledOut("P-256", false);
    byte[] a = octetString(p256.a().toByteArray());
    byte[] b = octetString(p256.b().toByteArray());
    for (byte[] bad :
        List.of(
            with(good, 1, sequence(oid("1.2.840.10045.1.1"), integer(p256.p().add(TEN)))),
            with(good, 2, sequence(b, b)),
            with(good, 2, sequence(a, a)),
            with(good, 3, octetString(new byte[0])),
            with(good, 3, octetString(oracle.times(ONE).negate().getEncoded(true))),
            with(good, 3, octetString(oracle.times(ONE).negate().getEncoded(false))),
            with(good, 4, integer(p256.order().add(TEN))),
            with(good, 5, integer(2)))) {
      refused("unknown parameters", () -> curve(bad));
    }
    refused("follow", () -> curve(with(good, 6, NULL)));
    refused("binary field", () -> curve(spelledOut("sect163k1", false)));
    refused("which curve", () -> curve(NULL));
    assertThat(curve(good, EllipticCurve.weierstrass(p256.p(), p256.a(), p256.b()))).isSameAs(p256);
  }

  @Test
  void aPublicKeyHasNothingAfterItsFields() throws Exception {
    byte[] good = sequence(sequence(EC, P256), bitString(new byte[] {9}));
    assertThat(PublicKeyInfo.decode(good, NONE).point()).containsExactly(9);
    refused("follow", () -> PublicKeyInfo.decode(with(good, 2, NULL), NONE));
    refused("follow", () -> PublicKeyInfo.decode(with(good, 0, sequence(EC, P256, NULL)), NONE));
  }

  @Test
  void anotherAlgorithmIsNamed() {
    Map.of(
            "1.2.840.113549.1.1.1", "for RSA",
            "1.2.840.10040.4.1", "for DSA",
            "1.3.101.113", "for Ed448",
            "1.2.3", "algorithm 1.2.3")
        .forEach(
            (id, name) ->
                refused(name, () -> PublicKeyInfo.decode(sequence(sequence(oid(id), P256)), NONE)));
  }

  @Test
  void pkcs8TakesBothVersionsAndTheirOptionalFieldsOnly() throws Exception {
    byte[] plain = sequence(integer(0), sequence(EC, P256), octetString(SEC1));
    byte[] attributes = explicit(0, new byte[0]);
    byte[] point = Der.element(0x81, new byte[1]);
    for (byte[] good :
        List.of(
            plain,
            with(plain, 3, attributes),
            with(with(plain, 3, point), 0, integer(1)),
            with(with(plain, 3, attributes), 4, point))) {
      assertThat(SecretKeyInfo.fromPkcs8(good, NONE).secret())
          .isEqualTo(Oracle.of("P-256").scalarBytes(TEN));
    }
    refused("version", () -> SecretKeyInfo.fromPkcs8(with(plain, 0, integer(2)), NONE));
    refused("follow", () -> SecretKeyInfo.fromPkcs8(with(plain, 3, NULL), NONE));
  }

  @Test
  void sec1HasOneVersionAndOneCurve() throws Exception {
    EllipticCurve p256 = EllipticCurve.named("P-256");
    byte[] named = with(SEC1, 2, explicit(0, P256));
    assertThat(SecretKeyInfo.fromSec1(named, p256, NONE).curve()).isSameAs(p256);
    refused(
        "two different", () -> SecretKeyInfo.fromSec1(named, EllipticCurve.named("P-384"), NONE));
    refused("version", () -> SecretKeyInfo.fromSec1(with(named, 0, integer(0)), null, NONE));
    refused("follow", () -> SecretKeyInfo.fromSec1(with(named, 3, NULL), null, NONE));
  }

  @Test
  void aSecretLongerThanTheOrderIsRefusedNotCutAndIsWiped() {
    for (int place : new int[] {0, 1}) {
      byte[] number = new byte[34];
      number[place] = 1;
      number[33] = 10;
      refused(
          "too large",
          () -> SecretKeyInfo.ofNumber(EllipticCurve.named("P-256"), number, new byte[0]));
      assertThat(number).containsOnly(0);
    }
  }

  @Test
  void aSpecIsACurveOfOursOnlyOverAPrimeFieldAndWithItsGenerator() {
    EllipticCurve p256 = EllipticCurve.named("P-256");
    ECParameterSpec own = new CurveSpec(p256);
    assertThat(own).hasToString("P-256 (256 bits)");
    assertThat(Stream.of(own.getGenerator(), ECPoint.POINT_INFINITY))
        .map(base -> CurveSpec.curveOf(new ECParameterSpec(own.getCurve(), base, p256.order(), 1)))
        .containsExactly(p256, null);
    var binary = new java.security.spec.EllipticCurve(new ECFieldF2m(163), ONE, ONE);
    assertThat(CurveSpec.curveOf(new ECParameterSpec(binary, new ECPoint(ONE, ONE), TEN, 1)))
        .isNull();
    assertThat(CurveSpec.curveOf(null)).isNull();
  }

  @Test
  void aWrittenSecretKeyCarriesItsPointIfItIsGivenOne() throws Exception {
    for (byte[] point : List.of(new byte[0], new byte[] {7})) {
      byte[] inner = point.length == 0 ? SEC1 : with(SEC1, 2, explicit(1, bitString(point)));
      assertThat(new SecretKeyInfo(EllipticCurve.named("P-256"), new byte[] {10}, point).toPkcs8())
          .isEqualTo(sequence(integer(0), sequence(EC, P256), octetString(inner)));
    }
  }
}
