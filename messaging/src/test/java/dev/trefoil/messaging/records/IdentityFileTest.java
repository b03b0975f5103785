package dev.trefoil.messaging.records;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.keyfile.KeyFile;
import java.io.IOException;
import java.security.InvalidKeyException;
import org.junit.jupiter.api.Test;

class IdentityFileTest {
  private final Identity identity = Identity.generate(Identity.DEFAULT_CURVE);

  @Test
  void aPasswordSealsTheSecretsAndLeavesTheFingerprintReadable() throws IOException {
    byte[] secret = identity.decryptionKey().exportSecret();
    byte[] bytes = IdentityFile.encode(identity, "pässword".toCharArray());
    assertThat(new String(bytes, ISO_8859_1)).doesNotContain(new String(secret, ISO_8859_1));
    IdentityFile file = IdentityFile.decode(bytes);
    assertThat(file.owner()).isEqualTo(identity.publicIdentity());
    assertThatThrownBy(() -> file.unlock("password".toCharArray()))
        .isInstanceOf(WrongPasswordException.class);
    assertThat(file.unlock("pässword".toCharArray()).decryptionKey().exportSecret())
        .isEqualTo(secret);
  }

  /** Without a password, nothing else in the file varies. */
  @Test
  void everyFileHasItsOwnSaltAndEverySealedRecordItsOwnNonce() {
    assertThat(IdentityFile.encode(identity, new char[0]))
        .isNotEqualTo(IdentityFile.encode(identity, new char[0]));
    Vault vault = new Vault(new byte[Vault.KEY_BYTES]);
    assertThat(vault.seal(new byte[1])).isNotEqualTo(vault.seal(new byte[1]));
  }

  @Test
  void damageIsNeverTakenForAnotherIdentity() {
    byte[] good = IdentityFile.encode(identity, new char[0]);
    for (int at = 0; at < good.length; at++) {
      byte[] changed = good.clone();
      changed[at] ^= 1;
      assertThatThrownBy(() -> IdentityFile.decode(changed)).isInstanceOf(FormatException.class);
    }
  }

  @Test
  void theKeyFileReaderRefusesIt() {
    assertThatThrownBy(() -> KeyFile.parse(IdentityFile.encode(identity, new char[0])))
        .isInstanceOf(InvalidKeyException.class);
  }

  @Test
  void aSmallCurveMakesNoIdentity() {
    assertThatThrownBy(() -> Identity.generate("secp192r1")).hasMessageContaining("too small");
  }
}
