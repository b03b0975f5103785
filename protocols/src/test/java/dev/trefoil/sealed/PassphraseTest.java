package dev.trefoil.sealed;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class PassphraseTest {
  private static final byte[] CONTENT = {1, 2, 3};

  private final char[] words = "grüne Tür 🔐".toCharArray();
  private final Sealer sealer = Sealer.withPassphrase(words, 6);
  private final byte[] sealed = sealer.seal(CONTENT);

  @Test
  void eachFileHasOneStanzaWithAFreshSalt() {
    String first = new String(sealed, ISO_8859_1);
    assertThat(first).matches("(?s)age-encryption.org/v1\n-> scrypt \\S{22} 6\n\\S{43}\n--- .*");
    assertThat(new String(sealer.seal(CONTENT), ISO_8859_1))
        .doesNotContain(first.lines().toList().get(1));
  }

  @Test
  void theCallerMayWipeItsArrayAndUseBothObjectsAgain() throws Exception {
    Opener opener = Opener.withPassphrase(words).onThreads(2).withHeaderLimit(200);
    Arrays.fill(words, '\0');
    assertThat(opener.open(sealed)).isEqualTo(CONTENT);
    assertThat(opener.open(sealer.armoured().onThreads(2).seal(CONTENT))).isEqualTo(CONTENT);
  }

  @Test
  void aPassphraseIsAskedForOnlyWhenItIsNeededAndThenWiped() throws Exception {
    Opener never =
        Opener.withPassphrase(
            () -> {
              throw new AssertionError();
            });
    byte[] toKey = Sealer.to(AgeIdentity.generateX25519().recipient()).seal(CONTENT);
    assertThatThrownBy(() -> never.open(toKey))
        .isInstanceOf(NoMatchingKeyException.class)
        .hasMessageContaining("not with a passphrase");
    assertThatThrownBy(() -> never.withWorkLimit(5).open(sealed))
        .isInstanceOf(DamagedFileException.class)
        .hasMessageContaining("work factor of 6, past the limit of 5");
    assertThat(Opener.withPassphrase(() -> words).withWorkLimit(6).open(sealed)).isEqualTo(CONTENT);
    assertThat(words).containsOnly('\0');
  }

  @Test
  void refusalsNameTheirCause() {
    assertThatThrownBy(() -> Opener.withPassphrase("grune".toCharArray()).open(sealed))
        .isInstanceOf(NoMatchingKeyException.class)
        .hasMessageContaining("passphrase is wrong");
    assertThrows(IllegalArgumentException.class, () -> Sealer.withPassphrase(new char[0]));
    assertThrows(IllegalArgumentException.class, () -> Opener.withPassphrase(new char[0]));
    for (int work : new int[] {0, 23}) {
      assertThrows(IllegalArgumentException.class, () -> Sealer.withPassphrase(words, work));
      assertThrows(
          IllegalArgumentException.class, () -> Opener.withPassphrase(words).withWorkLimit(work));
    }
  }
}
