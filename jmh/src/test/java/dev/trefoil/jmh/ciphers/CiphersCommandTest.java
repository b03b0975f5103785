package dev.trefoil.jmh.ciphers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.jmh.Bench;
import java.security.GeneralSecurityException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CiphersCommandTest {
  @Test
  void printsTimeCpuMemoryAndSize() {
    Bench run = Bench.tiny("ciphers", "--only=shared-key,bulk", "--forks=0");
    assertThat(run.exit()).as(run.err()).isZero();
    assertThat(run.out())
        .containsPattern(
            "3DES-CBC +\\| encrypt +\\| 112 bits( \\| +[\\d.,]+ .?s){2} \\|.*B \\| +32 B")
        .contains("HPKE starts from a public key");
  }

  @ParameterizedTest
  @CsvSource({
    "AES_CBC,48",
    "TRIPLE_DES,32",
    "AES_GCM,44",
    "ELGAMAL_TUNED,131",
    "HPKE,97",
    "RSA_OAEP,384"
  })
  void eachCipherReallyDecrypts(CipherChoice choice, int size) throws GeneralSecurityException {
    try (Encrypter encrypter = choice.open(16)) {
      byte[] message = encrypter.decrypt();
      encrypter.encrypt();
      assertThat(encrypter.decrypt()).hasSize(16).isEqualTo(message);
      assertThat(encrypter.ciphertextBytes()).isEqualTo(size);
    }
  }

  @ParameterizedTest
  @CsvSource({"p224,80", "p256,91", "p256-jdk,91", "rsa2048,294"})
  void eachSchemeSignsAtItsStatedSize(String scheme, int keyBytes) throws GeneralSecurityException {
    SignatureBenchmark benchmark = new SignatureBenchmark();
    benchmark.scheme = scheme;
    benchmark.open();
    benchmark.verify();
    assertThat(benchmark.publicKeyBytes()).isEqualTo(keyBytes);
  }
}
