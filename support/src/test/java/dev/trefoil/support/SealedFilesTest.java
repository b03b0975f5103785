package dev.trefoil.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.sealed.AgeIdentity;
import dev.trefoil.sealed.DamagedFileException;
import dev.trefoil.sealed.Opener;
import dev.trefoil.sealed.Sealer;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SealedFilesTest {
  private static final int CHUNK = 65536;
  private static final AgeIdentity KEY = AgeIdentity.generateX25519();
  private static final Sealer SEALER = Sealer.to(KEY.recipient());
  private static final Opener OPENER = Opener.with(KEY);
  private static final SealedFiles ENCRYPT = SealedFiles.encrypting(SEALER.onThreads(2));
  private static final SealedFiles DECRYPT = SealedFiles.decrypting(OPENER.onThreads(2));
  private static final Consumer<Progress> QUIET = progress -> {};
  private static final byte[] CONTENT = new byte[3 * CHUNK + 1];

  static {
    new Random(1).nextBytes(CONTENT);
  }

  @TempDir Path folder;
  private Path plain;
  private Path sealed;
  private Path output;

  @BeforeEach
  void makeFiles() throws IOException {
    plain = Files.write(folder.resolve("plain"), CONTENT);
    sealed = Files.write(folder.resolve("sealed"), SEALER.seal(CONTENT));
    output = folder.resolve("output");
  }

  @Test
  void goesBothWaysWithProgress() throws IOException {
    List<String> reports = new ArrayList<>();
    ENCRYPT.run(plain, output, false, now -> reports.add(now.done() + "/" + now.total()));
    assertThat(OPENER.open(Files.readAllBytes(output))).isEqualTo(CONTENT);
    assertThat(reports).endsWith("196609/196609");
    DECRYPT.run(sealed, output, true, QUIET);
    assertThat(output).hasBinaryContent(CONTENT);
    assertThat(names()).containsExactlyInAnyOrder("plain", "sealed", "output");
  }

  @Test
  void aDamagedFileLeavesNothingAndReplacesNothing() throws IOException {
    byte[] whole = Files.readAllBytes(sealed);
    for (int length : new int[] {whole.length - 17, whole.length + 1, 10}) {
      Files.write(sealed, Arrays.copyOf(whole, length));
      for (Path target : List.of(output, plain)) {
        assertThatThrownBy(() -> DECRYPT.run(sealed, target, true, QUIET))
            .isInstanceOf(DamagedFileException.class);
      }
    }
    assertThat(plain).hasBinaryContent(CONTENT);
    assertThat(names()).containsExactlyInAnyOrder("plain", "sealed");
  }

  @Test
  void cancellingAtTheStartOrTheVeryEndLeavesNothing() {
    for (boolean atStart : new boolean[] {true, false}) {
      Consumer<Progress> cancelAtEnd =
          now -> {
            if (now.fraction() == 1) {
              Thread.currentThread().interrupt();
            }
          };
      for (SealedFiles work : List.of(ENCRYPT, DECRYPT)) {
        if (atStart) {
          Thread.currentThread().interrupt();
        }
        assertThatThrownBy(() -> work.run(sealed, output, false, atStart ? QUIET : cancelAtEnd))
            .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
      }
    }
    assertThat(names()).containsExactlyInAnyOrder("plain", "sealed");
  }

  @Test
  void nothingIsOverwrittenUnasked() {
    assertThatThrownBy(() -> DECRYPT.run(sealed, plain, false, QUIET))
        .isInstanceOf(FileAlreadyExistsException.class);
    assertThatThrownBy(() -> ENCRYPT.run(plain, plain, true, QUIET))
        .hasMessageContaining("is also the input");
    assertThatThrownBy(() -> ENCRYPT.run(folder, output, true, QUIET))
        .hasMessageContaining("is a folder");
    assertThat(plain).hasBinaryContent(CONTENT);
  }

  @Test
  void suggestsNames() {
    assertThat(SealedFiles.sealedName(Path.of("a", "b.pdf"))).isEqualTo(Path.of("a", "b.pdf.age"));
    assertThat(SealedFiles.openedName(Path.of("a", "b.pdf.AGE"))).isEqualTo(Path.of("a", "b.pdf"));
    assertThat(SealedFiles.openedName(Path.of("b.txt"))).hasToString("b.txt.decrypted");
    assertThat(SealedFiles.openedName(Path.of("...age"))).hasToString("...age.decrypted");
  }

  private String[] names() {
    return folder.toFile().list();
  }
}
