package dev.trefoil.crypto;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.keys.Ed25519SecretKey;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Signing a file reads it twice. */
class Ed25519FilesTest {
  private final Ed25519SecretKey key = Ed25519SecretKey.generate();
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 65_536, 200_001})
  void aFileSignsAsItsBytesDo(int length) throws IOException {
    byte[] content = new byte[length];
    new Random(length).nextBytes(content);
    assertThat(Ed25519.sign(key, Files.write(folder.resolve("file"), content)))
        .isEqualTo(Ed25519.sign(key, content));
  }

  @ParameterizedTest
  @ValueSource(strings = {"pay 900", "pay 1000", "pay 10", ""})
  void oneThatChangesBetweenTheReadingsIsNotSigned(String later) throws IOException {
    Path file = Files.writeString(folder.resolve("order"), "pay 100");
    try (SeekableByteChannel real = Files.newByteChannel(file)) {
      SeekableByteChannel changing =
          (SeekableByteChannel)
              Proxy.newProxyInstance(
                  getClass().getClassLoader(),
                  new Class<?>[] {SeekableByteChannel.class},
                  (proxy, method, arguments) -> {
                    if (method.getName().equals("position")
                        && arguments != null
                        && real.position() > 0) {
                      Files.writeString(file, later);
                    }
                    return method.invoke(real, arguments);
                  });
      assertThatThrownBy(() -> Ed25519.sign(key, changing, "order"))
          .isInstanceOf(IOException.class)
          .hasMessageStartingWith("order changed while");
    }
  }

  @Test
  void whatCannotBeReadTwiceIsRefused() {
    assertThatThrownBy(() -> Ed25519.sign(key, folder)).hasMessageContaining("no regular file");
  }
}
