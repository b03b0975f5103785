package dev.trefoil.messaging.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.keys.EcPublicKey;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class PublicIdentityTest {
  private final PublicIdentity sound = Identity.generate("P-256").publicIdentity();

  private PublicIdentity spelt(String curve, byte[] encryption) throws IOException {
    return PublicIdentity.decode(
        new RecordWriter(RecordKind.PUBLIC_IDENTITY)
            .text(curve)
            .bytes(sound.signingKey().encode())
            .bytes(encryption)
            .toBytes());
  }

  @Test
  void theSameKeysGetNoSecondFingerprint() throws IOException {
    EcPublicKey key = sound.encryptionKey();
    assertThat(spelt("P-256", key.encode())).isEqualTo(sound);
    sound.requireUsableKeys();
    assertThatThrownBy(spelt("secp256r1", key.encode())::requireUsableKeys)
        .hasMessageContaining("alias");
    assertThatThrownBy(spelt("P-256", key.encodeCompressed())::requireUsableKeys)
        .hasMessageContaining("compressed");
  }
}
