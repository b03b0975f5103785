package dev.trefoil.crypto;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.oracle.Oracle;
import dev.trefoil.provider.TrefoilProvider;
import java.math.BigInteger;
import java.security.Signature;
import java.util.Arrays;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Signatures as wallets and careless signers write them. */
class ForeignSignaturesTest {
  private static final EllipticCurve CURVE = EllipticCurve.named("secp256k1");
  private static final EcSecretKey KEY = EcSecretKey.generate(CURVE, Oracle.seeded(27));

  @Test
  void recoveryTakesEthereumsLastByte() {
    Set<Integer> seen = new HashSet<>();
    for (int i = 0; i < 8; i++) {
      byte[] digest = Oracle.bytes(Oracle.seeded(i), 32);
      byte[] signature = Ecdsa.signer(KEY).deterministic().signDigestRecoverable(digest);
      signature[64] += 27;
      seen.add((int) signature[64]);
      assertThat(Ecdsa.recover(CURVE, digest, signature)).contains(KEY.publicKey());
      for (int wrong : new int[] {26, 29, 37, 255}) {
        signature[64] = (byte) wrong;
        assertThat(Ecdsa.recover(CURVE, digest, signature)).isEmpty();
      }
    }
    assertThat(seen).containsExactlyInAnyOrder(27, 28);
  }

  /** Here y² = x³ + x has p + 1 = 20 × 619 points, so the ids run up to 39. */
  @Test
  void withALargeCofactorThoseBytesAreIdsThemselves() throws Exception {
    EllipticCurve curve =
        EllipticCurve.weierstrass(BigInteger.valueOf(12379), BigInteger.ONE, BigInteger.ZERO)
            .withBasePoint(
                BigInteger.valueOf(10886),
                BigInteger.valueOf(350),
                BigInteger.valueOf(619),
                BigInteger.valueOf(20));
    EcSecretKey key = EcSecretKey.generate(curve, Oracle.seeded(1));
    Set<Integer> seen = new HashSet<>();
    for (int i = 0; i < 1000; i++) {
      byte[] digest = {(byte) (i >> 2), (byte) (i << 6)};
      byte[] signature = Ecdsa.signer(key).deterministic().signDigestRecoverable(digest);
      seen.add((int) signature[signature.length - 1]);
      assertThat(Ecdsa.recover(curve, digest, signature)).contains(key.publicKey());
    }
    assertThat(seen).contains(27, 28);
  }

  @Test
  void everyCandidateIsFoundFromEitherForm() throws Exception {
    byte[] digest = new byte[32];
    byte[] der = Ecdsa.signer(KEY).signDigest(digest);
    byte[] sideBySide = Ecdsa.toFixedWidth(CURVE, der);
    assertThat(Ecdsa.recoverAll(CURVE, digest, sideBySide))
        .contains(KEY.publicKey())
        .isEqualTo(Ecdsa.recoverAll(CURVE, digest, der));
    assertThat(Ecdsa.recoverAll(CURVE, digest, Arrays.copyOf(sideBySide, 63))).isEmpty();
    assertThat(Ecdsa.recoverAll(CURVE, digest, new byte[64])).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "'', it is empty",
    "0201, does not start as DER",
    "300702020001020101, needless leading zero",
    "308106020101020101, a length is padded",
    "3006020101020101 00, unexpected bytes follow",
    "30060201010201, ends too early",
  })
  void aRefusalNamesTheFault(String hex, String fault) throws Exception {
    byte[] bytes = HexFormat.of().parseHex(hex.replace(" ", ""));
    assertThatThrownBy(() -> Ecdsa.toFixedWidth(CURVE, bytes)).hasMessageContaining(fault);
    Signature verifier = Signature.getInstance("SHA256withECDSA", new TrefoilProvider());
    verifier.initVerify(KEY.publicKey());
    assertThatThrownBy(() -> verifier.verify(bytes))
        .hasMessageContaining(fault)
        .hasMessageNotContaining("P1363");
  }

  @Test
  void numbersOfAnotherCurveAreNotCalledDamaged() {
    byte[] wide = Ecdsa.sign(EcSecretKey.generate(EllipticCurve.named("P-384")), new byte[0]);
    assertThatThrownBy(() -> Ecdsa.toFixedWidth(CURVE, wide)).hasMessageContaining("too wide");
    assertThatThrownBy(() -> Ecdsa.toFixedWidth(CURVE, HexFormat.of().parseHex("3006020180020101")))
        .hasMessageContaining("negative");
    assertThatThrownBy(() -> Ecdsa.toDer(CURVE, new byte[96])).hasMessageContaining("96 bytes");
    assertThatThrownBy(() -> Ecdsa.toDer(CURVE, new byte[64])).hasMessageContaining("is 0");
  }
}
