package dev.trefoil.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.keys.Ed25519SecretKey;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Signature;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Ed25519 reads a message twice: a file in place, and a pipe from a spool. The JDK signs the same
 * bytes.
 */
class TwoReadingsTest {
  private final Ed25519SecretKey key = Ed25519SecretKey.generate();

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      ints = {
        0,
        Ed25519Files.IN_MEMORY,
        Ed25519Files.IN_MEMORY + 1,
        2 * Ed25519Files.IN_MEMORY + 77
      })
  void aStreamSignsAsItsBytesDoAndLeavesNothing(int length) throws Exception {
    byte[] content = new byte[length];
    new Random(length).nextBytes(content);
    Signature jdk = Signature.getInstance("Ed25519");
    jdk.initSign(key);
    jdk.update(content);
    byte[] expected = jdk.sign();
    assertThat(Ed25519Files.sign(key, new ByteArrayInputStream(content), "pipe", folder))
        .isEqualTo(expected);
    assertThat(folder).isEmptyDirectory();
    assertThat(Ed25519Files.sign(key, Files.write(folder.resolve("file"), content), Meter.NONE))
        .isEqualTo(expected);
  }

  @Test
  void onlyALongStreamNeedsTheFolder() throws IOException {
    Path missing = folder.resolve("missing");
    byte[] content = new byte[Ed25519Files.IN_MEMORY + 1];
    assertThat(
            Ed25519Files.sign(
                key, new ByteArrayInputStream(content, 1, content.length), "pipe", missing))
        .hasSize(64);
    assertThatThrownBy(
            () -> Ed25519Files.sign(key, new ByteArrayInputStream(content), "pipe", missing))
        .hasMessageContainingAll("pipe cannot be kept in " + missing, "TMPDIR");
  }

  @Test
  void aFileThatChangesAfterTheFirstReadingIsRefused() throws IOException {
    Path file = Files.writeString(folder.resolve("order"), "pay 100");
    Meter meddler =
        new Meter(
            progress -> {
              try {
                Files.writeString(file, "pay 900");
              } catch (IOException e) {
                throw new AssertionError(e);
              }
            });
    assertThatThrownBy(() -> Ed25519Files.sign(key, file, meddler))
        .hasMessage(file + " changed while it was being signed; sign it when it is complete");
  }
}
