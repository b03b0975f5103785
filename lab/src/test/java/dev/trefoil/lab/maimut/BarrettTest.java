package dev.trefoil.lab.maimut;

import static dev.trefoil.support.Meter.NONE;
import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.lab.counting.Equation;
import dev.trefoil.lab.counting.Pari;
import dev.trefoil.lab.counting.Seed;
import dev.trefoil.study.Study;
import dev.trefoil.study.StudyKey;
import java.io.IOException;
import java.math.BigInteger;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.crypto.params.ECDomainParameters;
import org.bouncycastle.crypto.params.ECPublicKeyParameters;
import org.bouncycastle.crypto.signers.ECDSASigner;
import org.bouncycastle.math.ec.ECCurve;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BarrettTest {
  private static final Seed SEED = new Seed("barrett");
  private static final EllipticCurve CURVE = BarrettCurves.byComplexMultiplication(SEED, 256, NONE);

  @ParameterizedTest
  @EnumSource(names = {"SPECIAL_BARRETT", "BARRETT", "MONTGOMERY"})
  void agreesWithBigIntegerAtEveryLimbBoundary(Reduction reduction) {
    Random random = new Random(1);
    for (int bits : List.of(16, 26, 28, 30, 54, 56, 58, 84, 256, 384)) {
      BigInteger special = BarrettCurves.firstPrime(SEED, bits);
      BigInteger nearTop = ONE.shiftLeft(bits).subtract(BigInteger.valueOf(4000));
      for (BigInteger p :
          List.of(
              special, nearTop.nextProbablePrime(), BigInteger.probablePrime(bits + 1, random))) {
        List<BigInteger> values = new ArrayList<>(List.of(ZERO, ONE, p.subtract(ONE)));
        values.add(p.shiftRight(1));
        values.add(ONE.shiftLeft(bits - 1));
        while (values.size() < 20) {
          values.add(new BigInteger(2 * bits, random).mod(p));
        }
        checkPairs(reduction.limbField(p), p, values);
      }
    }
  }

  private static void checkPairs(LimbField field, BigInteger p, List<BigInteger> all) {
    for (BigInteger x : all) {
      int[] left = field.of(x);
      for (BigInteger y : all) {
        int[] right = field.of(y);
        assertThat(field.multiply(left, right)).isEqualTo(field.of(x.multiply(y).mod(p)));
        assertThat(field.add(left, right)).isEqualTo(field.of(x.add(y).mod(p)));
        assertThat(field.subtract(left, right)).isEqualTo(field.of(x.subtract(y).mod(p)));
      }
      assertThat(field.toBigInteger(left)).isEqualTo(x);
      assertThat(field.isZero(left)).isEqualTo(x.signum() == 0);
    }
  }

  @Test
  void theSpecialFormHalvesTheLimbProductsForPAndN() {
    for (BigInteger modulus : List.of(CURVE.p(), CURVE.order())) {
      assertThat(Reduction.BARRETT.limbProducts(modulus)).isEqualTo("200");
      assertThat(Reduction.SPECIAL_BARRETT.limbProducts(modulus)).isEqualTo("100");
    }
  }

  @Test
  void generatedCurvesObeyLemmaOneAndHaveTheOrderThatPariFinds() throws IOException {
    List<EllipticCurve> curves =
        List.of(
            BarrettCurves.byCounting(SEED, 16, NONE),
            BarrettCurves.byCounting(SEED, 48, NONE),
            BarrettCurves.byComplexMultiplication(SEED, 16, NONE),
            CURVE);
    for (EllipticCurve curve : curves) {
      int bits = curve.p().bitLength();
      BigInteger floor = ONE.shiftLeft(bits - 1);
      BigInteger gap = BigInteger.valueOf(7 * (bits - 1) / 10 + 1);
      BigInteger q = floor.setBit(bits / 2 + 1).setBit(bits / 2).add(gap);
      assertThat(curve.p()).isStrictlyBetween(floor.setBit(bits / 2 + 1), q);
      assertThat(curve.order()).isStrictlyBetween(floor, q.add(ONE).add(q.shiftLeft(2).sqrt()));
    }
    assertThat(curves).map(curve -> curve.p().bitLength()).containsExactly(16, 48, 16, 256);
    assertThat(Pari.orders(curves.stream().map(Equation::of).toList()))
        .isEqualTo(curves.stream().map(EllipticCurve::order).toList());
  }

  @ParameterizedTest
  @EnumSource
  void bouncyCastleAcceptsItsSignatures(Reduction reduction) throws Exception {
    Study study = new Study(reduction.engine(), CURVE);
    StudyKey key = study.generateKey();
    byte[] message = {1, 2, 3};
    byte[] signature = study.sign(key, message);
    assertThat(study.verify(key.publicPoint(), message, signature)).isTrue();
    assertThat(study.verify(key.publicPoint(), new byte[1], signature)).isFalse();

    ECCurve peer = new ECCurve.Fp(CURVE.p(), CURVE.a(), CURVE.b(), CURVE.order(), ONE);
    var g = peer.decodePoint(study.encode(CURVE.basePoint()));
    var domain = new ECDomainParameters(peer, g, CURVE.order());
    ECDSASigner verifier = new ECDSASigner();
    verifier.init(
        false,
        new ECPublicKeyParameters(peer.decodePoint(study.encode(key.publicPoint())), domain));
    ASN1Sequence pair = ASN1Sequence.getInstance(signature);
    BigInteger r = ASN1Integer.getInstance(pair.getObjectAt(0)).getValue();
    BigInteger s = ASN1Integer.getInstance(pair.getObjectAt(1)).getValue();
    assertThat(verifier.verifySignature(MessageDigest.getInstance("SHA-256").digest(message), r, s))
        .isTrue();
  }

  @Test
  void refusesOddAndHugeSizes() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> BarrettCurves.byCounting(SEED, 33, NONE))
        .withMessageContaining("even");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> BarrettCurves.byCounting(SEED, 384, NONE))
        .withMessageContaining("to 256");
  }
}
