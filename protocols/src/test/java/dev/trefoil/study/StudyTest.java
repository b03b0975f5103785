package dev.trefoil.study;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Method;
import dev.trefoil.curve.Point;
import dev.trefoil.curve.Strategy;
import dev.trefoil.engine.Engine;
import dev.trefoil.formula.Projection;
import dev.trefoil.hash.Hash;
import dev.trefoil.oracle.Oracle;
import dev.trefoil.testkit.Slow;
import dev.trefoil.threads.EngineKind;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StudyTest {
  private static final byte[] MESSAGE = "مرحبا 👋".getBytes(UTF_8);
  private static final EllipticCurve CURVE = EllipticCurve.named("dik256k1");

  private final Study study = new Study(Engine.tuned(), CURVE, Oracle.seeded(4));

  /** Runs every scheme from one seed and returns all that it produced. */
  private static List<String> transcript(Engine engine, EllipticCurve curve, byte[] message)
      throws Exception {
    try (engine) {
      Study study = new Study(engine, curve, Oracle.seeded(5));
      StudyKey key = study.generateKey();
      byte[] signature = study.sign(key, message);
      ElGamalCiphertext ciphertext = study.encrypt(key.publicPoint(), message);
      assertThat(study.verify(key.publicPoint(), message, signature)).isTrue();
      assertThat(study.decrypt(key, ciphertext)).isEqualTo(message);
      byte[] secret = study.agree(key, key.publicPoint());
      return Stream.of(study.encode(key.publicPoint()), secret, signature, study.encode(ciphertext))
          .map(HexFormat.of()::formatHex)
          .toList();
    }
  }

  @Test
  @Slow
  void theSameRandomnessGivesTheSameBytesInEveryProjectionAndMethod() throws Exception {
    List<String> expected = transcript(Engine.tuned(), CURVE, MESSAGE);
    for (Projection projection : Projection.values()) {
      for (Method method : Method.values()) {
        Strategy strategy = new Strategy(projection, method);
        assertThat(transcript(Engine.sequential(strategy), CURVE, MESSAGE))
            .as("%s", strategy)
            .isEqualTo(expected);
      }
    }
  }

  /** An 18-bit curve, because one thread for each product is slow. */
  @Test
  @Slow
  void theSameRandomnessGivesTheSameBytesOnEveryEngine() throws Exception {
    EllipticCurve small =
        EllipticCurve.dik(BigInteger.valueOf(131_413), BigInteger.valueOf(17))
            .withBasePoint(
                BigInteger.TWO,
                BigInteger.valueOf(21_838),
                BigInteger.valueOf(131_743),
                BigInteger.ONE);
    byte[] message = {42};
    for (EngineKind kind : EngineKind.values()) {
      EllipticCurve curve = kind == EngineKind.LANES ? EllipticCurve.named("dik256k1") : small;
      assertThat(transcript(kind.open(Strategy.DEFAULT), curve, message))
          .as("%s", kind)
          .isEqualTo(transcript(Engine.tuned(), curve, message));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"dik256k1", "dik384", "dik512", "P-521"})
  void everySchemeAgreesWithBouncyCastle(String name) throws Exception {
    Oracle oracle = Oracle.of(name);
    Study study = new Study(Engine.sequential(Strategy.DEFAULT), oracle.curve(), Oracle.seeded(6));
    StudyKey key = study.generateKey();
    byte[] encoded = study.encode(key.publicPoint());
    assertThat(key.publicPoint().curve()).isEqualTo(oracle.curve());
    assertThat(encoded).isEqualTo(oracle.times(key.secret()).getEncoded(false));

    Point peer = study.decodePoint(oracle.times(BigInteger.TEN).getEncoded(true));
    assertThat(study.agree(key, peer)).isEqualTo(oracle.agree(BigInteger.TEN, encoded));

    Hash hash = Hash.fitting(oracle.n().bitLength());
    byte[] digest = hash.digest(MESSAGE);
    assertThat(oracle.verify(encoded, digest, study.sign(key, MESSAGE))).isTrue();
    byte[] theirs = oracle.der(oracle.sign(BigInteger.TEN, hash, digest));
    assertThat(study.verify(peer, MESSAGE, theirs)).isTrue();
    assertThat(study.verify(key.publicPoint(), MESSAGE, theirs)).isFalse();

    ElGamalCiphertext.Block block = study.encrypt(peer, MESSAGE).blocks().get(0);
    var plain =
        oracle
            .point(study.encode(block.c2()))
            .subtract(oracle.point(study.encode(block.c1())).multiply(BigInteger.TEN))
            .normalize();
    assertThat(plain.getEncoded(false)).isEqualTo(study.encode(study.embed(MESSAGE).get(0)));
    assertThat(plain.getAffineXCoord().toBigInteger().shiftRight(8).toByteArray())
        .startsWith(1)
        .endsWith(MESSAGE)
        .hasSize(1 + MESSAGE.length);
  }

  @Test
  void anyBytesSurviveAroundTheBlockSize() throws Exception {
    StudyKey key = study.generateKey();
    assertThat(study.blockBytes()).isEqualTo(30);
    for (int length : new int[] {0, 1, 29, 30, 31, 60, 61}) {
      for (int fill : new int[] {0, 1, 0xff}) {
        byte[] message = new byte[length];
        Arrays.fill(message, (byte) fill);
        byte[] sent = study.encode(study.encrypt(key.publicPoint(), message));
        assertThat(sent).hasSize(1 + 130 * ((length + 29) / 30));
        assertThat(study.decrypt(key, study.decodeCiphertext(sent))).isEqualTo(message);
      }
    }
  }

  @Test
  void equalBlocksGetDifferentMasks() {
    byte[] message = new byte[60];
    assertThat(study.embed(message).get(0)).isEqualTo(study.embed(message).get(1));
    var blocks = study.encrypt(study.generateKey().publicPoint(), message).blocks();
    assertThat(blocks.get(0).c1()).isNotEqualTo(blocks.get(1).c1());
    assertThat(blocks.get(0).c2()).isNotEqualTo(blocks.get(1).c2());
  }

  @Test
  void wrongKeysAndDamagedCiphertextsAreRefused() {
    StudyKey key = study.generateKey();
    ElGamalCiphertext ciphertext = study.encrypt(key.publicPoint(), new byte[90]);
    assertThatThrownBy(() -> study.decrypt(study.generateKey(), ciphertext))
        .hasMessageContaining("key is wrong");
    byte[] sent = study.encode(ciphertext);
    byte[] offCurve = sent.clone();
    offCurve[40] ^= 1;
    byte[] newer = sent.clone();
    newer[0] = 2;
    for (byte[] bad : List.of(new byte[0], Arrays.copyOf(sent, 130), offCurve, newer)) {
      assertThatThrownBy(() -> study.decodeCiphertext(bad))
          .isInstanceOf(GeneralSecurityException.class);
    }
    for (Point bad : List.of(CURVE.infinity(), EllipticCurve.named("P-256").basePoint())) {
      assertThatThrownBy(() -> study.agree(key, bad)).isInstanceOf(IllegalArgumentException.class);
    }
  }

  @Test
  void everyKeyOfAToyCurveSignsThoughNoncesAreOftenRejected() {
    EllipticCurve curve = EllipticCurve.named("toy103");
    Study toy = new Study(Engine.sequential(Strategy.DEFAULT), curve, Oracle.seeded(7));
    BigInteger n = curve.order();
    BigInteger z = new BigInteger(1, Hash.SHA256.digest(MESSAGE)).shiftRight(256 - n.bitLength());
    for (int d = 1; d < 97; d++) {
      StudyKey key = toy.key(BigInteger.valueOf(d));
      byte[] der = toy.sign(key, MESSAGE);
      BigInteger r = BigInteger.valueOf(der[4]);
      BigInteger k =
          z.add(r.multiply(key.secret())).multiply(BigInteger.valueOf(der[7]).modInverse(n));
      Point noncePoint = curve.toWeierstrass(curve.multiply(curve.basePoint(), k));
      assertThat(noncePoint.x().mod(n)).isEqualTo(r).isPositive();
      assertThat(toy.verify(key.publicPoint(), MESSAGE, der)).isTrue();
    }
    assertThatThrownBy(() -> toy.embed(MESSAGE)).hasMessageContaining("too small");
  }

  @Test
  void secretsKeysAndSignaturesFromElsewhereAreChecked() {
    for (BigInteger bad : List.of(BigInteger.ZERO, CURVE.order())) {
      assertThatThrownBy(() -> study.key(bad)).hasMessageContaining("from 1 to n - 1");
    }
    StudyKey stranger = new Study(Engine.tuned(), EllipticCurve.named("toy103")).generateKey();
    assertThatThrownBy(() -> study.sign(stranger, MESSAGE)).hasMessageContaining("not on dik256k1");
    assertThat(study.verify(CURVE.basePoint(), MESSAGE, new byte[3])).isFalse();
    assertThat(study.curve()).isSameAs(CURVE);
  }
}
