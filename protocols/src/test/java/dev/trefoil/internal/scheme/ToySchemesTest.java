package dev.trefoil.internal.scheme;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.valueOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.hash.Hash;
import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.group.Group;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.group.ScalarField;
import dev.trefoil.internal.weierstrass.TunedGroup;
import dev.trefoil.oracle.Oracle;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Cases that a real curve meets once in 2^128 tries, and a toy curve all the time. */
class ToySchemesTest {
  private static final EllipticCurve TOY = EllipticCurve.named("toy103");
  private static final EllipticCurve SEVEN_OF_28 =
      EllipticCurve.weierstrass(valueOf(23), ONE, ONE)
          .withBasePoint(valueOf(17), valueOf(3), valueOf(7), valueOf(4));

  private static Scalar scalar(Group group, int value) {
    return group.scalars().ofVartime(valueOf(value));
  }

  @Test
  void recoveryFindsExactlyTheKeysUnderWhichASignatureHolds() {
    for (EllipticCurve curve : List.of(TOY, SEVEN_OF_28)) {
      Group group = TunedGroup.of(curve);
      EllipticCurve model = curve.weierstrass();
      int n = curve.order().intValue();
      int[] xOf = new int[n];
      for (int k = 1; k < n; k++) {
        xOf[k] = model.multiply(model.basePoint(), valueOf(k)).x().intValue();
      }
      // With s = 1 and z = 3, the key d fits if the x of (3 + r d) G is r modulo n.
      byte[] digest = {(byte) (3 << (8 - curve.order().bitLength()))};
      for (int r : IntStream.range(1, n).toArray()) {
        EcdsaSignature signature = new EcdsaSignature(scalar(group, r), scalar(group, 1));
        List<AffinePoint> found = new ArrayList<>();
        for (int id = 0; id < KeyRecovery.idCount(group); id++) {
          found.add(
              KeyRecovery.recoverVartime(
                  group, EcdsaScheme.digestToScalar(group.scalars(), digest), signature, id));
        }
        assertThat(found.stream().filter(key -> key != null))
            .containsExactlyInAnyOrderElementsOf(
                IntStream.range(1, n)
                    .filter(d -> xOf[(3 + r * d) % n] % n == r)
                    .mapToObj(d -> group.multiplyBase(scalar(group, d)))
                    .toList());
      }
    }
  }

  @Test
  void aRecoveryIdCountsOrdersInXAndAddsTheParityOfY() {
    Group group = TunedGroup.of(SEVEN_OF_28);
    assertThat(KeyRecovery.idVartime(group, point("11", "03"))).isEqualTo(2 * (17 / 7) + 1);
    assertThat(KeyRecovery.idVartime(group, point("037f", "0014"))).isEqualTo(254);
    assertThatThrownBy(() -> KeyRecovery.idVartime(group, point("0380", "0014")))
        .hasMessageContaining("cofactor is too large");
  }

  @Test
  void aSignatureNeverHasAZeroInIt() {
    Group group = TunedGroup.of(TOY);
    Scalar one = scalar(group, 1);
    assertThat(EcdsaScheme.complete(one, one, one, scalar(group, 0))).isNull();
    assertThat(EcdsaScheme.complete(one, one, one, scalar(group, -1))).isNull();
    assertThat(EcdsaScheme.complete(one, one, one, one).toFixedWidth()).containsExactly(1, 2);
  }

  /** Both points of this group have r = 2, so with d = 1 and z = 1 every s is 0. */
  @Test
  void aGroupWithoutAnySignatureIsRefused() {
    Group group =
        TunedGroup.of(
            EllipticCurve.weierstrass(valueOf(5), ONE, ONE)
                .withBasePoint(valueOf(2), ONE, valueOf(3), valueOf(3)));
    assertThatThrownBy(
            () ->
                EcdsaScheme.sign(
                    group, scalar(group, 1), new byte[] {0x40}, Hash.SHA256, Hedge.none()))
        .hasMessageContaining("too small");
  }

  @Test
  void aMaskThatCancelsTheMessageIsDrawnAgain() {
    Group group = TunedGroup.of(SEVEN_OF_28);
    AffinePoint key = group.multiplyBase(scalar(group, 3));
    SecureRandom random = Oracle.seeded(1);
    for (int i = 0; i < 30; i++) {
      ElGamalScheme.MaskedPoint block = ElGamalScheme.encryptVartime(group, key, key, random);
      assertThat(block.masked().isInfinity()).isFalse();
      assertThat(ElGamalScheme.decryptVartime(group, scalar(group, 3), block)).isEqualTo(key);
    }
  }

  @Test
  void onlyWholeMarkedBlocksAreAMessage() throws Exception {
    Group group = TunedGroup.of(EllipticCurve.named("P-521"));
    String full = "01" + "07".repeat(63);
    assertThat(KoblitzEmbedding.extractVartime(group, blocks(full, "0108")))
        .hasSize(64)
        .endsWith(7, 8);
    for (List<AffinePoint> bad :
        List.of(
            blocks(full, ""),
            blocks(full, "01"),
            blocks(full, "0208"),
            blocks(full, full + "07"),
            blocks(full, "0108", "0108"),
            List.of(blocks(full).get(0), AffinePoint.INFINITY))) {
      assertThatThrownBy(() -> KoblitzEmbedding.extractVartime(group, bad))
          .isInstanceOf(GeneralSecurityException.class)
          .hasMessageStartingWith("block 2 holds no message");
    }
  }

  @Test
  void hedgesNeverRepeatThoughTheirCounterWraps() {
    List<BigInteger> hedges =
        Stream.generate(Hedge::fresh).limit(600).map(BigInteger::new).toList();
    assertThat(hedges.stream().distinct()).hasSize(600);
  }

  private static AffinePoint point(String x, String y) {
    return AffinePoint.trusted(HexFormat.of().parseHex(x), HexFormat.of().parseHex(y));
  }

  /** Returns stand-ins for points of P-521 whose x is the given bytes and a counter of 0. */
  private static List<AffinePoint> blocks(String... contents) {
    return Stream.of(contents)
        .map(hex -> point("0".repeat(130 - hex.length()) + hex + "00", "00".repeat(66)))
        .toList();
  }

  /** Of this curve's million points, 10 are in the group, and none has an x of 0x0100xx. */
  @Test
  void aBlockThatNoPointOfTheGroupHoldsIsRefused() {
    Group group =
        TunedGroup.of(
            EllipticCurve.weierstrass(valueOf(1_000_003), ONE, valueOf(2))
                .withBasePoint(valueOf(493_640), valueOf(862_526), valueOf(11), valueOf(90_848)));
    assertThatThrownBy(() -> KoblitzEmbedding.embedVartime(group, new byte[1]))
        .hasMessageContaining("smaller cofactor");
  }

  @Test
  void aDigestKeepsAsManyLeadingBitsAsTheOrderHas() {
    ScalarField thirteenBits = new ScalarField(valueOf(8191));
    assertThat(
            EcdsaScheme.digestToScalar(thirteenBits, HexFormat.of().parseHex("abcdef")).toBytes())
        .asHexString()
        .isEqualTo("%04X", 0xabcd >> 3);
  }
}
