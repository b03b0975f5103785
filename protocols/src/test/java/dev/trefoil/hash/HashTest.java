package dev.trefoil.hash;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.trefoil.oracle.Oracle;
import java.io.ByteArrayInputStream;
import java.security.MessageDigest;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HashTest {
  @Test
  void namesMayDifferInCaseAndDashes() {
    assertThat(Stream.of("sha256", "SHA-384", "sha3_512").map(Hash::named))
        .containsExactly(Hash.SHA256, Hash.SHA384, Hash.SHA3_512);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Hash.named("MD5"))
        .withMessageContaining("SHA-256");
  }

  @Test
  void theShortestHashThatCoversTheOrderFits() {
    assertThat(Stream.of(192, 256, 257, 384, 385).map(Hash::fitting))
        .containsExactly(Hash.SHA256, Hash.SHA256, Hash.SHA384, Hash.SHA384, Hash.SHA512);
  }

  @Test
  void aStreamIsReadToItsEnd() throws Exception {
    byte[] message = Oracle.bytes(Oracle.seeded(1), 70_000);
    assertThat(Hash.SHA256.digest(new ByteArrayInputStream(message)))
        .isEqualTo(MessageDigest.getInstance("SHA-256").digest(message));
  }
}
