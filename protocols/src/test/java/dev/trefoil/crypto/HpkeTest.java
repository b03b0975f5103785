package dev.trefoil.crypto;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.oracle.Oracle;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Arrays;
import org.bouncycastle.crypto.hpke.HPKE;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class HpkeTest {
  private static final byte[] INFO = {1, 2, 3};
  private static final byte[] AAD = {4, 5};

  private final SecureRandom random = Oracle.seeded(3);

  @ParameterizedTest
  @CsvSource({"P-256, 16, 1", "P-384, 17, 2", "P-521, 18, 3"})
  void goesBothWaysWithBouncyCastle(String curve, short kem, short kdf) throws Exception {
    EcSecretKey key = EcSecretKey.generate(EllipticCurve.named(curve), random);
    byte[] point = key.publicKey().encode();
    for (Hpke.Aead aead : Hpke.Aead.values()) {
      HPKE theirs = new HPKE(HPKE.mode_base, kem, kdf, (short) (aead.ordinal() + 1));
      var pair = theirs.deserializePrivateKey(key.exportSecret(), point);
      byte[] message = Oracle.bytes(random, 50 * aead.ordinal());

      byte[] sealed = Hpke.seal(aead, key.publicKey(), INFO, AAD, message);
      byte[] enc = Arrays.copyOf(sealed, point.length);
      byte[] ciphertext = Arrays.copyOfRange(sealed, point.length, sealed.length);
      assertThat(theirs.setupBaseR(enc, pair, INFO).open(AAD, ciphertext)).isEqualTo(message);

      var sender = theirs.setupBaseS(pair.getPublic(), INFO);
      byte[] fromThem =
          org.bouncycastle.util.Arrays.concatenate(
              sender.getEncapsulation(), sender.seal(AAD, message));
      assertThat(Hpke.open(aead, key, INFO, AAD, fromThem)).isEqualTo(message);
    }
  }

  @ParameterizedTest
  @MethodSource(Oracle.EVERY_CURVE)
  void servesEveryCurveOfAtLeast256Bits(Oracle oracle) throws Exception {
    EcSecretKey key = EcSecretKey.generate(oracle.curve(), random);
    if (oracle.n().bitLength() < 256) {
      assertThatThrownBy(() -> Hpke.seal(key.publicKey(), INFO, AAD, INFO))
          .hasMessageContaining("at least 256 bits");
      return;
    }
    EcSecretKey twin = EcSecretKey.fromBytes(oracle.curve().weierstrass(), key.exportSecret());
    byte[] sealed = Hpke.seal(key.publicKey(), INFO, AAD, INFO);
    assertThat(Hpke.open(twin, INFO, AAD, sealed)).isEqualTo(INFO);
    assertThat(Hpke.seal(key.publicKey(), INFO, AAD, INFO)).isNotEqualTo(sealed);
  }

  @Test
  void anyChangeIsRefused() {
    EllipticCurve curve = EllipticCurve.named("dik256k1");
    EcSecretKey key = EcSecretKey.generate(curve, random);
    byte[] sealed = Hpke.seal(key.publicKey(), INFO, AAD, new byte[9]);
    for (int i = 0; i < sealed.length; i++) {
      byte[] changed = sealed.clone();
      changed[i] ^= 1;
      assertRefused(key, INFO, AAD, changed);
      assertRefused(key, INFO, AAD, Arrays.copyOf(sealed, i));
    }
    assertRefused(key, INFO, AAD, Arrays.copyOf(sealed, sealed.length + 1));
    assertRefused(key, AAD, AAD, sealed);
    assertRefused(key, INFO, INFO, sealed);
    assertRefused(EcSecretKey.generate(curve, random), INFO, AAD, sealed);
  }

  private static void assertRefused(EcSecretKey key, byte[] info, byte[] aad, byte[] sealed) {
    assertThatThrownBy(() -> Hpke.open(key, info, aad, sealed))
        .isInstanceOf(GeneralSecurityException.class);
  }

  @Test
  void aMessageWithoutRoomForItsTagIsCalledCutShort() {
    EcSecretKey key = EcSecretKey.generate(EllipticCurve.named("P-256"), random);
    byte[] sealed = Hpke.seal(key.publicKey(), INFO, AAD, new byte[0]);
    assertThatThrownBy(() -> Hpke.open(key, INFO, AAD, Arrays.copyOf(sealed, sealed.length - 1)))
        .hasMessageContaining("cut short");
  }
}
