package dev.trefoil.sealed;

import static dev.trefoil.sealed.Samples.content;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.internal.age.Header;
import dev.trefoil.internal.age.LookAheadStream;
import dev.trefoil.internal.age.Preamble;
import dev.trefoil.internal.age.Stanza;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A file with a constant key opens as well as any other, so only comparing files shows one. */
class FreshnessTest {
  private static final int TRIES = 20;

  @ParameterizedTest
  @ValueSource(strings = {"X25519", "P-256", "secp256k1"})
  void everyFileHasItsOwnKeySaltAndEphemeralKey(String curve) throws IOException {
    AgeIdentity identity = Samples.identity(curve);
    Sealer sealer = Sealer.to(identity.recipient());
    List<byte[]> fileKeys = new ArrayList<>();
    List<byte[]> salts = new ArrayList<>();
    List<String> ephemeralKeys = new ArrayList<>();
    int arguments = curve.equals("X25519") ? 1 : 2;
    for (int i = 0; i < TRIES; i++) {
      LookAheadStream file = Preamble.open(new ByteArrayInputStream(sealer.seal(content(3))));
      Stanza stanza = Header.read(file, 1024).stanzas().get(0);
      fileKeys.add(identity.unwrapper.unwrap(stanza));
      ephemeralKeys.add(stanza.arguments(arguments).get(arguments - 1));
      salts.add(new byte[16]);
      assertThat(file.readFully(salts.get(i))).isTrue();
    }
    assertThat(ephemeralKeys).doesNotHaveDuplicates();
    assertThat(Stream.concat(fileKeys.stream(), salts.stream()).map(HexFormat.of()::formatHex))
        .doesNotHaveDuplicates();
    for (int at = 0; at < 16; at++) {
      int place = at;
      assertThat(fileKeys).anyMatch(key -> key[place] != fileKeys.get(0)[place]);
      assertThat(salts).anyMatch(salt -> salt[place] != salts.get(0)[place]);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"X25519", "P-256"})
  void everyIdentityIsNew(String curve) {
    assertThat(Stream.generate(() -> Samples.identity(curve).recipient()).limit(TRIES))
        .doesNotHaveDuplicates();
  }
}
