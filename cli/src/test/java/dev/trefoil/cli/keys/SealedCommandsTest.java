package dev.trefoil.cli.keys;

import static dev.trefoil.cli.Run.trefoil;
import static dev.trefoil.cli.Run.withInput;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.cli.Run;
import dev.trefoil.sealed.Sealer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SealedCommandsTest {
  @TempDir Path folder;
  private final byte[] content = new byte[140_000];
  private Path key;
  private Path plain;
  private Path sealed;
  private Path opened;

  @BeforeEach
  void makeFiles() throws IOException {
    new Random(1).nextBytes(content);
    key = folder.resolve("key.pem");
    plain = Files.write(folder.resolve("plain"), content);
    sealed = folder.resolve("plain.age");
    opened = folder.resolve("opened");
    ok(trefoil("keygen", "-o", key));
  }

  @Test
  void eachWayOfNamingARecipientLetsThatKeyDecrypt() throws IOException {
    Path x25519 = folder.resolve("x25519.txt");
    Path listed = folder.resolve("listed.pem");
    String announced = ok(trefoil("age-keygen", "-o", x25519)).err();
    ok(trefoil("keygen", "--curve", "dik256k1", "-o", listed));
    assertThat(announced).isEqualToIgnoringNewLines("Public key: " + recipient(x25519));
    Path list = Files.writeString(folder.resolve("team"), "# Team\r\n" + recipient(listed));

    ok(trefoil("encrypt", "-r", key, "-r", recipient(x25519), "-R", list, "-o", sealed, plain));
    for (Path each : List.of(key, x25519, listed)) {
      ok(trefoil("decrypt", "-k", each, "--force", "-o", opened, sealed));
      assertThat(opened).hasBinaryContent(content);
    }
    if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      for (Path secret : List.of(opened, x25519)) {
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(secret)))
            .isEqualTo("rw-------");
      }
    }
  }

  @Test
  void mistakesWithPassphrasesAreNamedAndLeaveNoOutput() throws IOException {
    Path words = Files.writeString(folder.resolve("words"), "\ufeffgrüne Tür\r\n");
    Path wrong = Files.writeString(folder.resolve("wrong"), "grüne Tür \n");
    Files.write(sealed, Sealer.withPassphrase("grüne Tür".toCharArray(), 4).seal(content));
    assertThat(ok(trefoil("decrypt", "--password-file", words, sealed)).bytes()).isEqualTo(content);

    refused(1, "passphrase is wrong", "decrypt", "--password-file", wrong, "-o", opened, sealed);
    refused(1, "sealed with a passphrase", "decrypt", "-k", key, "-o", opened, sealed);
    refused(2, "--password-file", "decrypt", "-o", opened, sealed);
    refused(2, "--password-file", "encrypt", "-p", "-o", opened, plain);
    refused(2, "never both", "encrypt", "-p", "-r", key, "-o", opened, plain);
    refused(2, "or --passphrase", "encrypt", "--password-file", words, "-o", opened, plain);
    ok(trefoil("encrypt", "-r", key, "--force", "-o", sealed, plain));
    refused(2, "give -k KEY", "decrypt", "-o", opened, sealed);
  }

  private void refused(int exit, String reason, Object... arguments) {
    Run run = trefoil(arguments);
    assertThat(run.err()).contains(reason);
    assertThat(run.exit()).isEqualTo(exit);
    assertThat(opened).doesNotExist();
  }

  @Test
  void pipesAndArmour() throws IOException {
    Run armoured = ok(withInput(content, "encrypt", "--armor", "-r", recipient(key)));
    assertThat(armoured.out()).startsWith("-----BEGIN AGE ENCRYPTED FILE-----\n");
    assertThat(ok(withInput(armoured.bytes(), "decrypt", "-k", key)).bytes()).isEqualTo(content);
    Files.write(sealed, armoured.bytes());
    assertThat(ok(withInput(Files.readAllBytes(key), "decrypt", "-k", "-", sealed)).bytes())
        .isEqualTo(content);
  }

  @Test
  void aKeyUnderAPasswordServesBothWays() throws IOException {
    Path password = Files.writeString(folder.resolve("password"), "secret\n");
    ok(trefoil("keygen", "--password-file", password, "--force", "-o", key));
    refused(trefoil("encrypt", "-r", key, plain), 2, "needs a password");
    ok(trefoil("encrypt", "-r", key, "--password-file", password, "-o", sealed, plain));
    assertThat(ok(trefoil("decrypt", "-k", key, "--password-file", password, sealed)).bytes())
        .isEqualTo(content);
  }

  @Test
  void aCutExtendedOrChangedFileFailsAndLeavesNoOutput() throws IOException {
    byte[] whole = ok(trefoil("encrypt", "-r", key, plain)).bytes();
    byte[] changed = whole.clone();
    changed[100_000] ^= 1;
    int lastChunk = content.length % 65536 + 16;
    for (byte[] damaged :
        List.of(
            Arrays.copyOf(whole, whole.length - lastChunk),
            Arrays.copyOf(whole, whole.length + 1),
            changed)) {
      Files.write(sealed, damaged);
      refused(trefoil("decrypt", "-k", key, "-o", opened, sealed), 1, "is damaged");
      refused(trefoil("decrypt", "-k", key, "--force", "-o", plain, sealed), 1, "is damaged");
    }
    assertThat(plain).hasBinaryContent(content);
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("key.pem", "plain", "plain.age");
  }

  @Test
  void mistakesAreExplained() throws IOException {
    ok(trefoil("encrypt", "-r", key, "-o", sealed, plain));
    Path other = folder.resolve("other.txt");
    ok(trefoil("age-keygen", "-o", other));
    String secret = Files.readAllLines(other).get(2);
    String cut = recipient(key).substring(0, 50);

    refused(trefoil("decrypt", "-k", other, sealed), 1, "not sealed to this key but to another");
    refused(trefoil("decrypt", "-k", key, plain), 1, "not a sealed file");
    refused(trefoil("decrypt", "-k", sealed, key), 2, "check the order of the files");
    refused(trefoil("decrypt", "-k", "-"), 2, "only one input");
    refused(trefoil("decrypt", "-k", key, "-o", plain, sealed), 2, "already exists");
    refused(trefoil("decrypt", "-k", key, "-f", "-o", key, sealed), 2, "also an input");
    refused(trefoil("encrypt", "-r", key, "-f", "-o", plain, plain), 2, "also an input");
    refused(trefoil("encrypt", "-r", key, "-r", cut, plain), 2, "recipient 2: the key is mistyped");
    refused(trefoil("encrypt", "-r", "", plain), 2, "recipient 1 is empty");
    refused(trefoil("encrypt", "-r", "ssh-ed25519 AAAAC3Nz me@host", plain), 2, "damaged");
    refused(trefoil("encrypt", "-r", key, "--threads", 0, plain), 2, "at least 1");
    for (Run run : List.of(trefoil("decrypt", "-k", secret), trefoil("encrypt", "-r", secret))) {
      refused(run, 2, "does not belong on the command line");
      assertThat(run.err()).doesNotContain(secret);
    }
  }

  private static String recipient(Path key) {
    return ok(trefoil("pubkey", "--format", "age", key)).out().strip();
  }

  private static Run ok(Run run) {
    assertThat(run.exit()).as(run.err()).isZero();
    return run;
  }

  static void refused(Run run, int exit, String reason) {
    assertThat(run.err()).contains(reason);
    assertThat(run.exit()).isEqualTo(exit);
    assertThat(run.bytes()).isEmpty();
  }
}
