package dev.trefoil.system.sealed;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.cli.Main;
import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.hash.Hash;
import dev.trefoil.internal.scheme.HkdfScheme;
import dev.trefoil.keyfile.KeyWriter;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.sealed.AgeKeyFile;
import dev.trefoil.testkit.Needs;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Files and keys go both ways between the trefoil command and age itself, and ssh-keygen, whose
 * keys age takes.
 */
class RealAgeTest {
  private static final int[] SIZES = {0, 1, 65536, 65537, 1_500_000};

  @TempDir Path folder;

  @Test
  void x25519GoesBothWaysWithEitherSidesKey() throws Exception {
    Path age = Needs.program("age");
    Path keygen = Needs.program("age-keygen");
    Path theirs = folder.resolve("theirs.txt");
    Path ours = folder.resolve("ours.txt");
    Child.run(folder, keygen, "-o", theirs);
    trefoil("age-keygen", "-o", ours);
    for (Path key : new Path[] {theirs, ours}) {
      String recipient = trefoil("pubkey", "--format", "age", key);
      assertThat(Child.run(folder, keygen, "-y", key).strip()).isEqualTo(recipient);
      bothWays(age, recipient, key, "--identity=" + key);
    }
  }

  @Test
  void sshEd25519GoesBothWaysWithEitherSidesKey() throws Exception {
    Path age = Needs.program("age");
    Path theirs = sshKey("ed25519", "");
    Path ours = folder.resolve("ours.pem");
    trefoil("keygen", "--curve", "ed25519", "-o", ours);
    bothWays(
        age, Files.readString(Path.of(theirs + ".pub")).strip(), theirs, "--identity=" + theirs);
    bothWays(age, trefoil("pubkey", "--format", "age", ours), ours, "--identity=" + ours);
  }

  @ParameterizedTest
  @ValueSource(strings = {"ed25519", "ecdsa"})
  void aKeyOfSshKeygenSignsAndItsLineIsPrinted(String type) throws Exception {
    Path key = sshKey(type, "");
    Path line = Path.of(key + ".pub");
    assertThat(line).hasContent(trefoil("pubkey", "--format", "ssh", key) + " me@host");
    trefoil("sign", "-k", key, line);
    assertThat(trefoil("verify", "-p", line, line)).startsWith("Good signature");
  }

  @Test
  void theWayOutOfAnSshPassphraseWorks() throws Exception {
    Path key = sshKey("ed25519", "sesame");
    assertThatThrownBy(() -> AgeKeyFile.read(key).identities())
        .hasMessageContaining("ssh-keygen -p -f COPY");
    Child.run(folder, Needs.program("ssh-keygen"), "-p", "-P", "sesame", "-N", "", "-f", key);
    assertThat(AgeKeyFile.read(key).recipients())
        .isEqualTo(AgeKeyFile.read(Path.of(key + ".pub")).recipients());
  }

  private Path sshKey(String type, String passphrase) throws Exception {
    Path key = folder.resolve("id_" + type);
    Child.run(
        folder,
        Needs.program("ssh-keygen"),
        "-t",
        type,
        "-a",
        1,
        "-N",
        passphrase,
        "-C",
        "me@host",
        "-f",
        key);
    return key;
  }

  /** age encrypts to p256tag from version 1.3, and decrypts through its test plugin's one key. */
  @Test
  void p256tagGoesBothWays() throws Exception {
    Path age = Needs.program("age-plugin-tagtest").resolveSibling("age");
    Needs.require(Files.isExecutable(age), "age 1.3 beside age-plugin-tagtest");
    Path key = Files.writeString(folder.resolve("key.pem"), KeyWriter.toPem(pluginKey()));
    String recipient = trefoil("pubkey", "--format", "age", key);
    assertThat(recipient)
        .isEqualTo("age1tag1qwe0kafsjrar4txm6heqnhpfuggzr0gvznz7fvygxrlq90u5mq2pysxtw6h");
    bothWays(age, recipient, key, "-j=tagtest");
  }

  /** Each of our files also has a stanza of Trefoil's own, which age must pass over. */
  private void bothWays(Path age, String recipient, Path key, String ageIdentity) throws Exception {
    Path other = folder.resolve("other.pem");
    Path plain = folder.resolve("plain");
    Path sealed = folder.resolve("sealed");
    Path opened = folder.resolve("opened");
    trefoil("keygen", "--curve", "dik256k1", "--force", "-o", other);
    for (int size : SIZES) {
      byte[] content = new byte[size];
      new Random(size).nextBytes(content);
      Files.write(plain, content);
      String armour = "--armor=" + (size == 1 || size == 65536);

      trefoil("encrypt", armour, "-r", other, "-r", recipient, "--force", "-o", sealed, plain);
      Files.write(opened, new byte[0]);
      Child.run(folder, age, "-d", ageIdentity, "-o", opened, sealed);
      assertThat(Files.mismatch(plain, opened)).isEqualTo(-1);

      Files.delete(sealed);
      Files.delete(opened);
      Child.run(folder, age, armour, "-r", recipient, "-o", sealed, plain);
      trefoil("decrypt", "-k", key, "-o", opened, sealed);
      assertThat(Files.mismatch(plain, opened)).isEqualTo(-1);
    }
  }

  /** DeriveKeyPair (RFC 9180, section 7.1.3) of the plugin's name. The first candidate serves. */
  private static EcSecretKey pluginKey() throws Exception {
    String suite = "HPKE-v1KEM\0\20";
    byte[] material = (suite + "dkp_prkage-plugin-tagtest").getBytes(US_ASCII);
    byte[] info = ("\0\40" + suite + "candidate\0").getBytes(US_ASCII);
    return EcSecretKey.fromBytes(
        EllipticCurve.named("P-256"),
        HkdfScheme.derive(Hash.SHA256, new byte[0], material, info, 32));
  }

  private static String trefoil(Object... words) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    String[] arguments = Stream.of(words).map(Object::toString).toArray(String[]::new);
    int exit = Main.run(Terminal.of(InputStream.nullInputStream(), out, err), arguments);
    assertThat(exit).as(err.toString(UTF_8)).isZero();
    return out.toString(UTF_8).strip();
  }
}
