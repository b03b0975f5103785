package dev.trefoil.sealed;

import static dev.trefoil.sealed.Samples.CHUNK;
import static dev.trefoil.sealed.Samples.OPENER;
import static dev.trefoil.sealed.Samples.SEALER;
import static dev.trefoil.sealed.Samples.content;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FilterInputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The contracts of the two streams. */
class StreamsTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 1007, 1008, 1009, CHUNK - 1, CHUNK, CHUNK + 1, 2 * CHUNK, 40 * CHUNK})
  void anySizeSurvivesUnevenWritesAndReads(int size) throws IOException {
    byte[] content = content(size);
    Random random = new Random(size);
    for (Sealer sealer : List.of(SEALER, SEALER.onThreads(2), SEALER.armoured().onThreads(99))) {
      ByteArrayOutputStream sealed = new ByteArrayOutputStream();
      try (SealingStream out = sealer.seal(sealed)) {
        for (int at = 0, count; at < size; at += count) {
          count = Math.min(size - at, random.nextInt(1 << random.nextInt(19)));
          out.write(content, at, count);
          if (random.nextInt(20) == 0) {
            out.flush();
          }
        }
        out.finish();
      }
      InputStream uneven =
          new FilterInputStream(new ByteArrayInputStream(sealed.toByteArray())) {
            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
              return in.read(into, offset, Math.min(length, 1 << random.nextInt(17)));
            }
          };
      try (InputStream in = OPENER.onThreads(1 + random.nextInt(3)).open(uneven)) {
        assertThat(in.readAllBytes()).isEqualTo(content);
        assertThat(in.read()).isEqualTo(-1);
      }
    }
  }

  @Test
  void everyRecipientOpensTheFileAndNobodyElse() throws IOException {
    List<AgeIdentity> keys =
        Stream.of("X25519", "X25519", "P-256", "P-256", "dik256k1", "secp256k1", "P-521", "dik384")
            .map(Samples::identity)
            .toList();
    byte[] sealed = Sealer.to(keys.stream().map(AgeIdentity::recipient).toList()).seal(content(9));
    for (AgeIdentity key : keys) {
      assertThat(Opener.with(Samples.KEY, key).open(sealed)).isEqualTo(content(9));
    }
    assertThatThrownBy(() -> OPENER.open(sealed))
        .isInstanceOf(NoMatchingKeyException.class)
        .hasMessageContaining("8 others (X25519, P-256, secp256k1, ...)")
        .hasMessageEndingWith(Samples.KEY.recipient().toString());
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 5, CHUNK, CHUNK + 1, 3 * CHUNK})
  void anAbandonedStreamNeverLooksComplete(int size) throws IOException {
    for (Sealer sealer : List.of(SEALER, SEALER.armoured(), SEALER.onThreads(2))) {
      ByteArrayOutputStream sealed = new ByteArrayOutputStream();
      SealingStream out = sealer.seal(sealed);
      out.write(content(size));
      out.flush();
      assertThatThrownBy(out::close).hasMessageContaining("before finish()");
      assertThatThrownBy(out::finish).isInstanceOf(IOException.class);
      assertThatThrownBy(() -> OPENER.open(sealed.toByteArray()))
          .isInstanceOf(DamagedFileException.class);
    }
  }

  @Test
  void aStreamCannotBeFinishedAfterAFailedWrite() throws IOException {
    boolean[] full = {false};
    SealingStream out =
        SEALER.seal(
            new FilterOutputStream(new ByteArrayOutputStream()) {
              @Override
              public void write(byte[] bytes, int offset, int length) throws IOException {
                if (full[0]) {
                  throw new IOException("disk full");
                }
              }
            });
    full[0] = true;
    assertThatThrownBy(() -> out.write(content(2 * CHUNK))).hasMessage("disk full");
    full[0] = false;
    assertThatThrownBy(out::finish).hasMessageContaining("an earlier write failed");
    out.close();
  }

  @Test
  void aFailingSourceIsNotCalledDamageAndNeverSeemsToEnd() throws IOException {
    byte[] sealed = SEALER.seal(content(3 * CHUNK));
    InputStream failing =
        new FilterInputStream(new ByteArrayInputStream(sealed)) {
          @Override
          public int read(byte[] into, int offset, int length) throws IOException {
            if (in.available() < 2 * CHUNK) {
              throw new IOException("unplugged");
            }
            return in.read(into, offset, length);
          }
        };
    InputStream in = OPENER.open(failing);
    assertThatThrownBy(in::readAllBytes)
        .isExactlyInstanceOf(IOException.class)
        .hasMessage("unplugged");
    assertThatThrownBy(in::read).isExactlyInstanceOf(IOException.class);
  }
}
