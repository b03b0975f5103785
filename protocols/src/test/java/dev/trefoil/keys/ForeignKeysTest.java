package dev.trefoil.keys;

import static java.math.BigInteger.TEN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.oracle.Oracle;
import java.math.BigInteger;
import java.security.InvalidKeyException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.interfaces.ECPrivateKey;
import java.security.interfaces.ECPublicKey;
import java.security.spec.ECParameterSpec;
import java.security.spec.ECPoint;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.function.Supplier;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Keys as other providers and hardware tokens present them. */
class ForeignKeysTest {
  private record Opaque(String getAlgorithm, String getFormat, byte[] getEncoded)
      implements PublicKey, PrivateKey {}

  private record Numbers(
      ECParameterSpec getParams,
      ECPoint getW,
      Supplier<BigInteger> secret,
      String getAlgorithm,
      String getFormat,
      byte[] getEncoded)
      implements ECPublicKey, ECPrivateKey {
    @Override
    public BigInteger getS() {
      return secret.get();
    }
  }

  private final Oracle oracle = Oracle.of("P-256");
  private EcSecretKey key;

  @BeforeEach
  void makeKey() throws Exception {
    key = oracle.secretKey(TEN);
  }

  private Numbers numbers(Supplier<BigInteger> secret) {
    return new Numbers(key.getParams(), key.publicKey().getW(), secret, "EC", null, null);
  }

  private static void refused(String reason, ThrowingCallable call) {
    assertThatThrownBy(call).isInstanceOf(InvalidKeyException.class).hasMessageContaining(reason);
  }

  @Test
  void eitherNumbersOrAnEncodingSuffice() throws Exception {
    EcPublicKey point = key.publicKey();
    assertThat(EcSecretKey.from(key)).isSameAs(key);
    assertThat(EcPublicKey.from(point)).isSameAs(point);
    assertThat(EcSecretKey.from(numbers(() -> TEN))).isEqualTo(key);
    assertThat(EcPublicKey.from(numbers(() -> TEN))).isEqualTo(point);
    assertThat(EcSecretKey.from(new Opaque("EC", "pkcs#8", key.getEncoded()))).isEqualTo(key);
    assertThat(EcPublicKey.from(new Opaque("EC", "X.509", point.getEncoded()))).isEqualTo(point);
  }

  @Test
  void aKeyThatHidesItsValueIsLeftToItsProvider() {
    Supplier<BigInteger> locked =
        () -> {
          throw new UnsupportedOperationException();
        };
    refused("own provider", () -> EcSecretKey.from(numbers(locked)));
    refused("own provider", () -> EcSecretKey.from(numbers(() -> null)));
    refused("own provider", () -> EcSecretKey.from(new Opaque("EC", "PKCS#8", null)));
    refused("own provider", () -> EcSecretKey.from(new Opaque("EC", "RAW", key.getEncoded())));
    refused("is null", () -> EcPublicKey.from(null));
    refused("malformed", () -> EcPublicKey.from(new Opaque("EC", "X.509", new byte[3])));
    refused("malformed", () -> EcSecretKey.from(new Opaque("EC", "PKCS#8", new byte[3])));
  }

  @Test
  void numbersAreNeitherCutNorStrippedOfTheirSign() {
    ECParameterSpec spec = key.getParams();
    BigInteger x = key.publicKey().getW().getAffineX();
    BigInteger y = key.publicKey().getW().getAffineY();
    BigInteger wrap = BigInteger.ONE.shiftLeft(256);
    for (BigInteger shift : new BigInteger[] {wrap, wrap.negate()}) {
      refused("not on P-256", () -> EcPublicKey.of(spec, new ECPoint(x.add(shift), y)));
      refused("not on P-256", () -> EcPublicKey.of(spec, new ECPoint(x, y.add(shift))));
      refused("below the order", () -> EcSecretKey.of(spec, wrap.shiftRight(1).add(shift)));
    }
    refused("infinity", () -> EcPublicKey.of(spec, null));
    refused("infinity", () -> EcPublicKey.of(spec, ECPoint.POINT_INFINITY));
    refused("unknown curve", () -> EcSecretKey.of(null, TEN));
    refused("32 bytes, not 1", () -> EcSecretKey.fromBytes(key.curve(), new byte[] {1}));
  }

  @Test
  void keysDescribeAndCompareThemselvesAsSunEcsDo() throws Exception {
    KeyFactory sun = KeyFactory.getInstance("EC", "SunEC");
    PrivateKey secret = sun.generatePrivate(new PKCS8EncodedKeySpec(key.getEncoded()));
    PublicKey point = sun.generatePublic(new X509EncodedKeySpec(key.publicKey().getEncoded()));
    assertThat(key.getAlgorithm() + key.getFormat())
        .isEqualTo(secret.getAlgorithm() + secret.getFormat());
    assertThat(key.publicKey().getAlgorithm() + key.publicKey().getFormat())
        .isEqualTo(point.getAlgorithm() + point.getFormat());
    EcSecretKey other = oracle.secretKey(BigInteger.TWO);
    assertThat(key).isEqualTo(secret).isNotEqualTo(other).isNotEqualTo(point);
    assertThat(key.publicKey())
        .isEqualTo(point)
        .isNotEqualTo(other.publicKey())
        .isNotEqualTo(secret);
    assertThat(key).doesNotHaveSameHashCodeAs(other);
    assertThat(key.publicKey()).isSameAs(key.publicKey());
    assertThat(key.publicKey().getParams().getOrder()).isEqualTo(oracle.n());
    assertThat(key.publicKey().toString())
        .endsWith(HexFormat.of().formatHex(oracle.times(TEN).getEncoded(true)));
  }

  @Test
  void aPointMayHaveZeroForItsX() throws Exception {
    var theirs = oracle.point(Arrays.copyOf(new byte[] {2}, 33));
    ECPoint point = new ECPoint(BigInteger.ZERO, theirs.getAffineYCoord().toBigInteger());
    EcPublicKey zero = EcPublicKey.of(key.getParams(), point);
    assertThat(zero.encode()).isEqualTo(theirs.getEncoded(false));
  }
}
