package dev.trefoil.keyfile;

import static dev.trefoil.keyfile.Samples.KEY;
import static dev.trefoil.keyfile.Samples.PUBLIC_PEM;
import static dev.trefoil.keyfile.Samples.SECRET_PEM;
import static java.math.BigInteger.ONE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.trefoil.crypto.Ecdsa;
import dev.trefoil.internal.encoding.Der;
import dev.trefoil.internal.encoding.Pem;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.oracle.Oracle;
import dev.trefoil.testkit.Slow;
import java.io.ByteArrayOutputStream;
import java.security.InvalidKeyException;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.asn1.x9.X9ECPoint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the reader refuses, and what it says. */
class UnreadableKeysTest {
  static Stream<Arguments> refused() throws Exception {
    byte[] empty = Der.sequence();
    byte[] secret = KEY.exportSecret();
    byte[] wrongPoint = Der.explicit(1, Der.bitString(Samples.key(2).publicKey().encode()));
    byte[] x25519 =
        KeyPairGenerator.getInstance("X25519").generateKeyPair().getPrivate().getEncoded();
    String[] lines = SECRET_PEM.split("\n");
    return Stream.of(
        arguments("is empty", ""),
        arguments("found no key", "0 apples"),
        arguments("found a public key", PUBLIC_PEM),
        arguments("found a certificate", Samples.certificate("a", "a", KEY)),
        arguments("found 2 keys", SECRET_PEM + KeyWriter.toPem(Samples.key(2))),
        arguments("found 17 keys", SECRET_PEM.repeat(17)),
        arguments("no END line", SECRET_PEM.substring(0, 150)),
        arguments("no END line", SECRET_PEM.substring(0, 150) + PUBLIC_PEM),
        arguments("not its BEGIN", SECRET_PEM.substring(40)),
        arguments("damaged", SECRET_PEM.replace(lines[2], "")),
        arguments("DER that is cut short", Arrays.copyOf(KEY.getEncoded(), 60)),
        arguments("give its password", Samples.legacyEncryptedPem()),
        arguments("cosign sign-blob", Pem.write("ENCRYPTED SIGSTORE PRIVATE KEY", secret)),
        arguments("found a signature", Pem.write("SSH SIGNATURE", secret)),
        arguments("--curve NAME", Base64.getUrlEncoder().encodeToString(secret)),
        arguments("do not match", Samples.sec1(secret, Samples.curveField(), wrongPoint)),
        arguments("above 0", Samples.sec1(new byte[32], Samples.curveField())),
        arguments("which curve", Samples.sec1(secret)),
        arguments("1.3.132.0.16", Samples.sec1(secret, Der.explicit(0, Der.oid("1.3.132.0.16")))),
        arguments("unknown parameters", Samples.sec1(secret, Der.explicit(0, ownGenerator()))),
        arguments("only a curve's", Pem.write("EC PARAMETERS", Der.oid("1.3.132.0.10"))),
        arguments("X25519", x25519),
        arguments("key for RSA", Pem.write("RSA PRIVATE KEY", secret)),
        arguments("found a public key", "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5 me@example.org"),
        arguments("kind 'OTHER THING'", SECRET_PEM.replace("PRIVATE KEY", "OTHER THING")),
        arguments("gpg --export", "-----BEGIN PGP PRIVATE KEY BLOCK-----"),
        arguments("ssh-keygen -i", "---- BEGIN SSH2 PUBLIC KEY ----"),
        arguments("puttygen", "PuTTY-User-Key-File-3: ecdsa-sha2-nistp256\nEncryption: none"),
        arguments("JSON Web Key", "{\"kty\":\"EC\",\"crv\":\"P-256\"}"),
        arguments("for X25519", "AGE-SECRET-KEY-1QQQQ"),
        arguments("bare number", "0x" + HexFormat.of().formatHex(secret)),
        arguments("found a signature", Ecdsa.sign(KEY, secret)),
        arguments("RSA or DSA", Der.sequence(Der.integer(0), Der.integer(1), Der.integer(2))),
        arguments("RSA or DSA", Der.sequence(Der.integer(ONE.shiftLeft(800)), Der.integer(3))),
        arguments("key for DSA", Pem.write("DSA PRIVATE KEY", secret)),
        arguments("PKCS#7", Der.sequence(Der.oid("1.2.840.113549.1.7.2"))),
        arguments("PKCS#7", Pem.write("PKCS7", secret)),
        arguments("PKCS#7", Pem.write("CMS", secret)),
        arguments("something else", Pem.write("PUBLIC KEY", Der.sequence(empty, Der.integer(1)))),
        arguments("something else", Pem.write("PRIVATE KEY", Der.sequence(Der.integer(0), empty))),
        arguments("changed or no key", Der.sequence(Der.sequence(Der.oid("1.2")), Der.integer(1))),
        arguments("missing from its base64", "-----BEGIN PUBLIC KEY-----\nA\n-----END PUBLIC KEY-"),
        arguments("found no key", "abc"),
        arguments("found no key", new byte[] {1, 2, 6, 6}),
        arguments("only a curve's", ownGenerator()),
        arguments("Trefoil home", "TRF\1"),
        arguments("openssl pkcs12", new byte[] {0x30, (byte) 0x80, 2, 1, 3}),
        arguments("openssl pkcs12", Der.sequence(Der.integer(3), empty)),
        arguments("1 MiB", new byte[KeyFile.MAX_BYTES + 1]));
  }

  /** P-256 with a generator of the attacker's choice, as in CVE-2020-0601. */
  private static byte[] ownGenerator() throws Exception {
    Oracle oracle = Oracle.of("P-256");
    X9ECPoint generator = new X9ECPoint(oracle.times(KEY.getS()), false);
    return new X9ECParameters(
            oracle.domain().getCurve(), generator, oracle.n(), oracle.domain().getH())
        .getEncoded();
  }

  @ParameterizedTest
  @CsvSource({"PKCS12, give its password", "JKS, keytool -import", "JCEKS, keytool -import"})
  void aKeyStoreIsRecognised(String type, String advice) throws Exception {
    KeyStore store = KeyStore.getInstance(type);
    store.load(null, null);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    store.store(out, "secret".toCharArray());
    saysWhatItFound(advice, out.toByteArray());
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("refused")
  void saysWhatItFound(String reason, Object input) {
    byte[] bytes = input instanceof String text ? text.getBytes(UTF_8) : (byte[]) input;
    assertThatThrownBy(() -> KeyFile.parse(bytes).secretKey())
        .isInstanceOf(InvalidKeyException.class)
        .hasMessageContaining(reason);
  }

  @Test
  @Slow
  void aWrongPasswordIsCalledThatEvenWhenThePaddingHappensToFit() throws Exception {
    KeyFile file = KeyFile.parse(Samples.legacyEncryptedPem());
    for (int i = 0; i < 1000; i++) {
      char[] guess = Integer.toString(i).toCharArray();
      assertThatThrownBy(() -> file.secretKey(guess)).hasMessageContaining("password is wrong");
    }
  }

  @Test
  void anEndlessKeyDerivationIsRefusedBeforeItStarts() {
    byte[] parameters = Der.sequence(Der.octetString(new byte[8]), Der.integer(2_000_000_000));
    byte[] file =
        Der.sequence(
            Der.sequence(Der.oid("1.2.840.113549.1.5.3"), parameters),
            Der.octetString(new byte[8]));
    assertThatThrownBy(() -> KeyFile.parse(file).secretKey("ascii".toCharArray()))
        .hasMessageContaining("10,000,000");
  }

  @Test
  @Slow
  void damageNeverYieldsAnotherKeyOrAnotherException() throws Exception {
    Random random = new Random(13);
    byte[] der = Pem.base64(SECRET_PEM.replaceAll("-----.*-----", ""));
    byte[] legacy = Samples.legacyEncryptedPem().getBytes(UTF_8);
    for (byte[] clean : List.of(der, SECRET_PEM.getBytes(UTF_8))) {
      for (int at = 0; at < clean.length; at++) {
        byte[] changed = clean.clone();
        changed[at] = (byte) random.nextInt();
        assertThat(readOrNull(changed)).isIn(KEY, null);
        assertThat(readOrNull(Arrays.copyOf(clean, at))).isIn(KEY, null);
      }
    }
    for (int at = 0; at < legacy.length; at++) {
      assertThat(readOrNull(Arrays.copyOf(legacy, at))).isIn(KEY, null);
    }
  }

  private static EcSecretKey readOrNull(byte[] bytes) {
    try {
      return KeyFile.parse(bytes).secretKey(Samples.PASSWORD);
    } catch (InvalidKeyException refused) {
      return null;
    }
  }

  /** The limit is far above linear time, and far below quadratic. */
  @ParameterizedTest
  @ValueSource(
      strings = {"-", " ", "\\", "\" ", "A", "0", "-BEGIN A", "-BEGIN PUBLIC KEY-", "END "})
  @Timeout(60)
  @Slow
  void aFileOfTheLargestSizeIsRefusedQuickly(String unit) {
    String text = unit.repeat(KeyFile.MAX_BYTES / unit.length());
    assertThatThrownBy(() -> KeyFile.parse(text).publicKey())
        .isInstanceOf(InvalidKeyException.class);
  }
}
