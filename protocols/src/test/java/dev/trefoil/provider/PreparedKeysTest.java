package dev.trefoil.provider;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.crypto.Ecdsa;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.scheme.KeyAccess;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.oracle.Oracle;
import dev.trefoil.testkit.Slow;
import java.security.SecureRandom;
import java.security.Signature;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PreparedKeysTest {
  private static final EllipticCurve CURVE = EllipticCurve.named("P-256");

  private final SecureRandom random = Oracle.seeded(11);
  private final Set<EcPublicKey> tablesBuilt = Collections.newSetFromMap(new IdentityHashMap<>());

  private List<EcPublicKey> keys(int count) {
    return Stream.generate(() -> EcSecretKey.generate(CURVE, random).publicKey())
        .limit(count)
        .toList();
  }

  private static boolean holds(PreparedKeys cache, EcPublicKey key) {
    return KeyAccess.get().isPrepared(cache.find(key));
  }

  /** Uses the keys in turn, as the provider would for good signatures. */
  private void rotate(PreparedKeys cache, List<EcPublicKey> keys, int rounds) {
    for (int round = 0; round < rounds; round++) {
      for (EcPublicKey key : keys) {
        if (holds(cache, key)) {
          tablesBuilt.add(cache.find(key));
        } else {
          cache.countMiss(key);
        }
      }
    }
  }

  @Test
  void aKeyIsFoundByValueOnceItHasEarnedItsTables() throws Exception {
    PreparedKeys cache = new PreparedKeys(4);
    EcPublicKey key = keys(1).get(0);
    rotate(cache, List.of(key), PreparedKeys.ADMISSION - 1);
    assertThat(holds(cache, key)).isFalse();
    rotate(cache, List.of(key), 1);
    EcPublicKey equal = EcPublicKey.decode(CURVE, key.encode());
    assertThat(holds(cache, equal)).isTrue();
    assertThat(cache.find(equal)).isEqualTo(key);

    byte[] negated = key.encodeCompressed();
    negated[0] ^= 1;
    assertThat(holds(cache, EcPublicKey.decode(CURVE, negated))).isFalse();
  }

  @Test
  void theSameBytesOnAnotherCurveAreAnotherKey() throws Exception {
    PreparedKeys cache = new PreparedKeys(4);
    EllipticCurve other = EllipticCurve.named("secp256k1");
    EcPublicKey key =
        keys(40).stream()
            .filter(k -> other.pointWithX(k.getW().getAffineX(), true).isPresent())
            .findFirst()
            .orElseThrow();
    rotate(cache, List.of(key), PreparedKeys.ADMISSION);
    assertThat(holds(cache, key)).isTrue();
    assertThat(holds(cache, EcPublicKey.decode(other, key.encodeCompressed()))).isFalse();
  }

  @Test
  @Slow
  void keysThatAreSeldomSeenAreNeverPrepared() {
    rotate(new PreparedKeys(4), keys(2000), 200);
    assertThat(tablesBuilt).isEmpty();
  }

  @Test
  void moreKeysInRotationThanFitDoNotThrash() {
    rotate(new PreparedKeys(4), keys(40), 3000);
    assertThat(tablesBuilt).hasSize(4);
  }

  @Test
  void retiredKeysMakeWayButBusyOnesStay() {
    PreparedKeys cache = new PreparedKeys(2);
    List<EcPublicKey> keys = keys(3);
    rotate(cache, keys.subList(0, 2), 100);
    rotate(cache, keys.subList(1, 3), PreparedKeys.IDLE + 100);
    assertThat(keys.stream().map(key -> holds(cache, key))).containsExactly(false, true, true);
    assertThat(tablesBuilt).hasSize(3);
  }

  @Test
  void aCapacityOfZeroSwitchesItOff() {
    rotate(new PreparedKeys(0), keys(1), 1000);
    assertThat(tablesBuilt).isEmpty();
  }

  @Test
  void theProviderCountsOnlyGoodSignaturesAndKeepsItsVerdicts() throws Exception {
    EcSecretKey key = EcSecretKey.generate(CURVE, random);
    byte[] signature = Ecdsa.sign(key, new byte[] {1});
    Signature verifier = Signature.getInstance("SHA256withECDSA", new TrefoilProvider());
    for (byte message : new byte[] {0, 1, 0, 1}) {
      boolean before = holds(PreparedKeys.SHARED, key.publicKey());
      for (int i = 0; i < 2 * PreparedKeys.ADMISSION; i++) {
        verifier.initVerify(EcPublicKey.decode(CURVE, key.publicKey().encode()));
        verifier.update(message);
        assertThat(verifier.verify(signature)).isEqualTo(message == 1);
      }
      assertThat(holds(PreparedKeys.SHARED, key.publicKey())).isEqualTo(before || message == 1);
    }
  }
}
