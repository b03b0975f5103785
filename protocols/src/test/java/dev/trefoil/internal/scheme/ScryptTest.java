package dev.trefoil.internal.scheme;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.trefoil.oracle.Oracle;
import java.io.InterruptedIOException;
import java.security.SecureRandom;
import java.util.HexFormat;
import org.bouncycastle.crypto.generators.SCrypt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScryptTest {
  /** Section 12, without the example that takes a gibibyte. */
  @ParameterizedTest
  @CsvSource({
    "'', '', 4, 1, 1, 77d6576238657b203b19ca42c18a0497f16b4844e3074ae8dfdffa3fede21442"
        + "fcd0069ded0948f8326a753a0fc81f17e8d3e0fb2e0d3628cf35e20c38d18906",
    "password, NaCl, 10, 8, 16, fdbabe1c9d3472007856e7190d01e9fe7c6ad7cbc8237830e77376634b373162"
        + "2eaf30d92e22a3886ff109279d9830dac727afb94a83ee6d8360cbdfa2cc0640",
    "pleaseletmein, SodiumChloride, 14, 8, 1, 7023bdcb3afd7348461c06cd81fd38ebfda8fbba904f8e3ea9b543f6545da1f2"
        + "d5432955613f0fcf62d49705242a9af9e61e85dc0d651e40dfcf017b45575887"
  })
  void theExamplesOfRfc7914(String passphrase, String salt, int logN, int r, int p, String key)
      throws Exception {
    assertThat(
            Scrypt.derive(passphrase.getBytes(US_ASCII), salt.getBytes(US_ASCII), logN, r, p, 64))
        .isEqualTo(HexFormat.of().parseHex(key));
  }

  @Test
  void agreesWithBouncyCastle() throws Exception {
    SecureRandom random = Oracle.seeded(7914);
    for (int i = 0; i < 150; i++) {
      byte[] passphrase = Oracle.bytes(random, i);
      byte[] salt = Oracle.bytes(random, random.nextInt(70));
      int logN = 1 + random.nextInt(7);
      int r = 1 + random.nextInt(9);
      int p = 1 + random.nextInt(3);
      int length = 1 + random.nextInt(100);
      assertThat(Scrypt.derive(passphrase, salt, logN, r, p, length))
          .isEqualTo(SCrypt.generate(passphrase, salt, 1 << logN, r, p, length));
    }
  }

  @Test
  void anInterruptStopsIt() {
    Thread.currentThread().interrupt();
    assertThrows(
        InterruptedIOException.class, () -> Scrypt.derive(new byte[1], new byte[1], 4, 8, 1, 32));
    assertThat(Thread.interrupted()).isTrue();
  }
}
