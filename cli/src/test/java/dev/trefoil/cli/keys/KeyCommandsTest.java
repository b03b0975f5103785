package dev.trefoil.cli.keys;

import static dev.trefoil.cli.Run.trefoil;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.cli.Run;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.keyfile.KeyWriter;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.messaging.records.Identity;
import dev.trefoil.messaging.records.IdentityFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The key, message and signature are those of RFC 6979, appendix A.2.5. */
class KeyCommandsTest {
  private static final HexFormat HEX = HexFormat.of();
  private static final String SECRET =
      "c9afa9d845ba75166b5c215767b1d6934e50c3db36e89b127b8a622b120f6721";
  private static final String X =
      "60fed4ba255a9d31c961eb74c6356d68c049b8923b61fa6ce669622e60f29fb6";
  private static final String R =
      "efd48b2aacb6a8fd1140dd9cd45e81d69d2c877b56aaf991c34d0ea84eaf3716";
  private static final String S =
      "f7cb1c942d657c41d436c7a1b6e29f65f3e900dbb9aff4064dc4ab2f843acda8";
  private static final byte[] DER = HEX.parseHex("3046022100" + R + "022100" + S);

  @TempDir Path folder;
  private Path key;
  private Path message;
  private Path signature;

  @BeforeEach
  void writeFiles() throws Exception {
    key = folder.resolve("key.pem");
    KeyWriter.write(key, EcSecretKey.fromBytes(EllipticCurve.named("P-256"), HEX.parseHex(SECRET)));
    message = Files.writeString(folder.resolve("message"), "sample");
    signature = Files.write(folder.resolve("signature"), DER);
  }

  private static void assertRefused(Run run, int exit, String reason) {
    assertThat(run.err()).contains(reason).doesNotContain("Exception");
    assertThat(run.exit()).isEqualTo(exit);
    assertThat(run.out()).isEmpty();
  }

  @Test
  void signsAndVerifiesManyFiles() throws IOException {
    List<Object> files = new ArrayList<>();
    for (int i = 0; i < 130; i++) {
      files.add(Files.writeString(folder.resolve("file" + i), i == 7 ? "sample" : "text " + i));
    }
    assertThat(with(files, "sign", "-k", key, "--deterministic").exit()).isZero();
    assertThat(folder.resolve("file7.sig")).hasBinaryContent(DER);
    assertThat(with(files, "verify", "-p", key).out().lines()).hasSize(130);
    assertRefused(with(files, "sign", "-k", key), 2, "--force");
    assertRefused(with(files, "sign", "-k", key, "-o", signature), 2, "must be a folder");

    Files.writeString(folder.resolve("file3"), "changed");
    Files.writeString(folder.resolve("file4.sig"), "junk");
    Files.delete(folder.resolve("file5.sig"));
    Run mixed = with(files, "verify", "-p", key);
    assertThat(mixed.out().lines()).hasSize(127);
    assertThat(mixed.err()).contains("file3 was changed", "file4.sig", "file5.sig", "3 of 130");
    assertThat(mixed.exit()).isEqualTo(1);
  }

  @Test
  void signsIntoAFolderOnlyIfEveryFileCanBeSigned() throws IOException {
    Path out = Files.createDirectory(folder.resolve("out"));
    Path twin = Files.copy(message, Files.createDirectory(folder.resolve("b")).resolve("message"));
    assertRefused(trefoil("sign", "-k", key, "-o", out, message, twin), 2, "would share");
    assertRefused(
        trefoil("sign", "-k", key, "-o", out, message, folder.resolve("gone")), 2, "gone");
    assertThat(out).isEmptyDirectory();
    assertThat(trefoil("sign", "-k", key, "-o", out, message, signature).exit()).isZero();
    assertThat(trefoil("verify", "-p", key, "-s", out, message, signature).exit()).isZero();
  }

  private static Run with(List<Object> files, Object... arguments) {
    return trefoil(Stream.concat(Stream.of(arguments), files.stream()).toArray());
  }

  @Test
  void givesTheKnownAnswers() throws IOException {
    assertThat(trefoil("pubkey", "--format", "hex", key).out()).isEqualTo("03" + X + "\n");
    assertThat(trefoil("sign", "-k", key, "--deterministic", "-o", "-", message).bytes())
        .isEqualTo(DER);
    byte[] piped = "sample".getBytes(UTF_8);
    Run fixed =
        Run.withInput(piped, "sign", "-k", key, "--deterministic", "--fixed-width", "-o", "-", "-");
    assertThat(HEX.formatHex(fixed.bytes())).isEqualTo(R + S);
    Run verdict =
        Run.withInput(Files.readAllBytes(key), "verify", "-p", "-", "-s", signature, message);
    assertThat(verdict.out()).contains("Good signature", "P-256, SHA-256");
    assertThat(verdict.exit()).isZero();
  }

  @Test
  void deriveWithTheBasePointGivesTheOwnX() throws Exception {
    byte[] one = new byte[32];
    one[31] = 1;
    Path base = folder.resolve("base.pub");
    KeyWriter.write(base, EcSecretKey.fromBytes(EllipticCurve.named("P-256"), one).publicKey());
    assertThat(trefoil("derive", "-k", key, "-p", base).out().strip()).isEqualTo(X);

    Path other = folder.resolve("other.pem");
    trefoil("keygen", "--curve", "SECP384R1", "-o", other);
    assertRefused(
        trefoil("derive", "-k", key, "-p", other), 2, "P-256 but the public key is on P-384");
    assertRefused(trefoil("derive", "-k", base, "-p", base), 2, "base.pub: found a public key");
  }

  @Test
  void aSignatureReadsTheSameInEveryWrapping() throws IOException {
    String base64 = Base64.getMimeEncoder().encodeToString(DER);
    for (byte[] saved :
        List.of(
            HEX.parseHex(R + S),
            ("0x" + R + S + "\n").getBytes(UTF_8),
            ("EC-SHA2-256(a (1).txt)= " + HEX.formatHex(DER)).getBytes(UTF_8),
            base64.getBytes(UTF_16),
            ("\uFEFF# by Alice\r\n" + base64).getBytes(UTF_8),
            Base64.getUrlEncoder().withoutPadding().encode(HEX.parseHex(R + S)))) {
      Files.write(signature, saved);
      assertThat(trefoil("verify", "-p", key, "-s", signature, message).exit()).isZero();
    }
  }

  @Test
  void aBadSignatureExitsWithOneAndAReason() throws IOException {
    assertRefused(trefoil("verify", "-p", key, "-s", signature, key), 1, "was changed");
    assertRefused(
        trefoil("verify", "-p", key, "-s", signature, "--hash", "sha3-256", message),
        1,
        "SHA3-256");
    assertRefused(trefoil("verify", "-p", key, "-s", signature, "--low-s", message), 1, "is high");
    for (int length : new int[] {0, DER.length - 1, DER.length + 1}) {
      Files.write(signature, Arrays.copyOf(DER, length));
      assertRefused(trefoil("verify", "-p", key, "-s", signature, message), 1, "holds no ECDSA");
    }
    trefoil("sign", "-k", key, "--deterministic", "--low-s", "--force", "-o", signature, message);
    assertThat(trefoil("verify", "-p", key, "-s", signature, "--low-s", message).exit()).isZero();
  }

  @Test
  void keygenWritesAPrivateFileThatNeedsItsPassword() throws IOException {
    Path made = folder.resolve("made.pem");
    Path password = Files.writeString(folder.resolve("password"), "pâss\r\n");
    assertThat(trefoil("keygen", "--password-file", password, "-o", made).exit()).isZero();
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(made)))
        .isEqualTo("rw-------");
    assertRefused(trefoil("pubkey", made), 2, "--password-file");
    assertThat(trefoil("pubkey", "--password-file", password, made).out())
        .startsWith("-----BEGIN PUBLIC KEY-----\n");
  }

  @Test
  void aBareSecretIsConvertedOnceItsCurveIsNamed() throws IOException {
    Path hex = Files.writeString(folder.resolve("hex"), "0x" + SECRET + "\r\n", UTF_16);
    assertRefused(trefoil("pubkey", hex), 2, "--curve");
    assertRefused(trefoil("keygen", "--from-hex", hex, "-o", "-"), 2, "give --curve");
    assertRefused(
        trefoil("keygen", "--curve", "p384", "--from-hex", hex, "-o", "-"), 2, "48 bytes");
    assertThat(key)
        .hasContent(trefoil("keygen", "--curve", "p256", "--from-hex", hex, "-o", "-").out());
  }

  @Test
  void anIdentityCannotBeMadeToSignOrDerive() throws IOException {
    Files.write(key, IdentityFile.encode(Identity.generate("dik256k1"), new char[0]));
    assertRefused(trefoil("sign", "-k", key, "-o", "-", message), 2, "its identity");
    assertRefused(trefoil("derive", "-k", key, "-p", key), 2, "its identity");
  }

  @Test
  void mistakesLoseNothing() throws IOException {
    String before = Files.readString(key);
    Path out = folder.resolve("out");
    assertRefused(trefoil("keygen", "-o", key), 2, "--force");
    assertRefused(trefoil("keygen", "--curve", "toy103", "-o", out), 2, "too small");
    assertRefused(trefoil("keygen", "--curve", "ed448", "-o", out), 2, "brainpoolP256r1");
    assertRefused(trefoil("sign", "-k", key, "--force", "-o", key, message), 2, "also an input");
    assertRefused(trefoil("pubkey", "--force", "-o", key, key), 2, "also an input");
    assertRefused(trefoil("sign", "-k", "-", "-o", out, "-"), 2, "only one input");
    assertRefused(
        trefoil("sign", "-k", key, "--password-file", "-", "-o", out, "-"), 2, "only one");
    assertRefused(trefoil("sign", "-k", key, "--hash", "md5", "-o", out, message), 2, "SHA-256");
    assertRefused(trefoil("sign", "-k", key, "-o", out, folder), 2, "is a folder");
    assertRefused(trefoil("verify", "-p", signature, "-s", key, message), 2, "found a signature");
    assertThat(key).hasContent(before);
    assertThat(out).doesNotExist();
  }
}
