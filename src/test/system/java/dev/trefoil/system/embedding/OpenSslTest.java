package dev.trefoil.system.embedding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.cli.Main;
import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.hash.Hash;
import dev.trefoil.keyfile.KeyFile;
import dev.trefoil.keyfile.KeyWriter;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.sealed.AgeRecipient;
import dev.trefoil.testkit.Needs;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Keys, signatures and secrets go to and from the openssl command. */
class OpenSslTest {
  private static final String PASSWORD = "pâss€";

  @TempDir Path folder;

  static List<String> curves() {
    return EllipticCurve.names();
  }

  private String openssl(String words) throws Exception {
    return new Programs(folder).run(Needs.program("openssl"), words);
  }

  /** Runs our command, in which a word with a dot names a file in the folder. */
  private String trefoil(String words) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    String[] args =
        Stream.of(words.split(" "))
            .map(word -> word.contains(".") ? folder.resolve(word).toString() : word)
            .toArray(String[]::new);
    int exit = Main.run(Terminal.of(InputStream.nullInputStream(), out, out), args);
    assertThat(exit).as("trefoil %s printed %s", words, out).isZero();
    return out.toString(StandardCharsets.UTF_8);
  }

  private KeyFile read(String name) throws Exception {
    return KeyFile.read(folder.resolve(name));
  }

  @ParameterizedTest
  @MethodSource("curves")
  void bothWaysOnEveryNamedCurve(String curve) throws Exception {
    Files.write(folder.resolve("message.bin"), new byte[200_000]);
    trefoil("keygen --curve " + curve + " -o ours.pem");
    trefoil("pubkey -o ours.pub ours.pem");
    assertThat(openssl("pkey -check -noout -in ours.pem")).contains("Key is valid");
    assertThat(openssl("pkey -in ours.pem"))
        .isEqualTo(Files.readString(folder.resolve("ours.pem")));

    openssl("ec -in ours.pem -param_out -out curve.pem");
    openssl("ecparam -in curve.pem -genkey -out theirs.pem");
    assertThat(trefoil("pubkey -o theirs.pub theirs.pem")).isEmpty();
    assertThat(folder.resolve("theirs.pub")).hasContent(openssl("pkey -in theirs.pem -pubout"));

    trefoil("sign -k ours.pem -o ours.sig message.bin");
    Hash hash = Hash.fitting(EllipticCurve.named(curve).order().bitLength());
    assertThat(
            openssl("dgst -" + hash.name() + " -verify ours.pub -signature ours.sig message.bin"))
        .contains("Verified OK");
    openssl("dgst -sha3-384 -sign theirs.pem -out theirs.sig message.bin");
    assertThat(trefoil("verify -p theirs.pub -s theirs.sig --hash sha3-384 message.bin"))
        .contains("Good signature");

    openssl("pkeyutl -derive -inkey theirs.pem -peerkey ours.pub -out secret.bin");
    assertThat(trefoil("derive -k ours.pem -p theirs.pub").strip())
        .isEqualTo(HexFormat.of().formatHex(Files.readAllBytes(folder.resolve("secret.bin"))));
  }

  @ParameterizedTest
  @ValueSource(strings = {"ed25519", "x25519"})
  void bothWaysOnCurve25519(String curve) throws Exception {
    trefoil("keygen --curve " + curve + " -o ours.pem");
    trefoil("pubkey -o ours.pub ours.pem");
    assertThat(folder.resolve("ours.pem")).hasContent(openssl("pkey -in ours.pem"));
    assertThat(folder.resolve("ours.pub")).hasContent(openssl("pkey -in ours.pem -pubout"));
    Files.writeString(folder.resolve("password.txt"), PASSWORD);
    String password = " --password-file password.txt ";
    openssl("genpkey -algorithm " + curve + " -aes128 -pass file:password.txt -out locked.pem");
    openssl("pkey -in locked.pem -passin file:password.txt -outform DER -out theirs.der");
    openssl("pkey -in theirs.der -pubout -out theirs.pub");
    assertThat(folder.resolve("theirs.pub"))
        .hasContent(trefoil("pubkey" + password + "locked.pem"));
    if (curve.equals("x25519")) {
      openssl("pkeyutl -derive -inkey theirs.der -peerkey ours.pub -out secret.bin");
      assertThat(trefoil("derive -k ours.pem -p theirs.pub").strip())
          .isEqualTo(HexFormat.of().formatHex(Files.readAllBytes(folder.resolve("secret.bin"))));
      return;
    }
    Files.write(folder.resolve("message.bin"), new byte[200_000]);
    trefoil("sign -k ours.pem -o ours.sig message.bin");
    assertThat(
            openssl(
                "pkeyutl -verify -rawin -pubin -inkey ours.pub -sigfile ours.sig -in message.bin"))
        .contains("Verified Successfully");
    openssl("pkeyutl -sign -rawin -inkey theirs.der -in message.bin -out theirs.sig");
    openssl("req -key theirs.der -subj /CN=a -x509 -out theirs.crt");
    openssl("req -key theirs.der -subj /CN=a -new -out theirs.csr");
    openssl("pkey -in theirs.der -out theirs.pem");
    openssl("pkcs12 -export -inkey theirs.pem -in theirs.crt -out theirs.p12 -passout pass:");
    for (String form : List.of("pub", "der", "crt", "csr", "p12")) {
      assertThat(trefoil("verify -p theirs." + form + " -s theirs.sig message.bin"))
          .contains("Good signature");
    }
    trefoil("keygen --curve ed25519 --from-hex theirs.p12" + password + "-o again.pem");
    assertThat(openssl("pkey -in again.pem -passin file:password.txt"))
        .isEqualTo(openssl("pkey -in theirs.der"));
  }

  @Test
  void readsEveryFormThatOpenSslWrites() throws Exception {
    EcSecretKey key = EcSecretKey.generate(EllipticCurve.named("P-521"));
    Files.writeString(folder.resolve("password"), PASSWORD);
    KeyWriter.write(folder.resolve("locked"), key, PASSWORD.toCharArray());
    openssl("pkey -in locked -passin file:password -out key");
    for (String form :
        List.of(
            "ec -outform DER",
            "ec -no_public",
            "ec -conv_form compressed -param_enc explicit",
            "ec -conv_form hybrid",
            "ec -conv_form hybrid -param_enc explicit",
            "pkcs8 -topk8 -v1 PBE-SHA1-3DES",
            "pkcs8 -topk8 -v1 PBE-MD5-DES -provider legacy -provider default",
            "pkcs8 -topk8 -v1 PBE-SHA1-RC2-40 -provider legacy -provider default",
            "pkcs8 -topk8 -v1 PBE-SHA1-RC2-128 -provider legacy -provider default",
            "pkey -text",
            "ec -aes192",
            "ec -des3",
            "pkey -aes128",
            "pkcs8 -topk8 -outform DER",
            "pkcs8 -topk8 -v2 des3 -v2prf hmacWithSHA1",
            "pkcs8 -topk8 -v2 aes256 -v2prf hmacWithSHA512")) {
      openssl(form + " -in key -passout file:password -out form");
      assertThat(read("form").secretKey(PASSWORD.toCharArray())).as(form).isEqualTo(key);
    }

    EcPublicKey expected = key.publicKey();
    for (String form :
        List.of(
            "ec -in key -pubout -conv_form compressed -outform DER",
            "ec -in key -pubout -param_enc explicit -conv_form hybrid",
            "req -key key -subj /CN=a -new",
            "req -key key -subj /CN=a -x509 -outform DER",
            "req -key key -subj /CN=a -x509 -text")) {
      openssl(form + " -out form");
      assertThat(read("form").publicKey()).as(form).isEqualTo(expected);
    }
  }

  @Test
  void theConversionsThatRefusalsSuggestWork() throws Exception {
    EcSecretKey key = EcSecretKey.generate(EllipticCurve.named("P-256"));
    KeyWriter.write(folder.resolve("key"), key);
    String passwords = " -passin pass:word -passout pass:word";

    openssl("pkcs8 -topk8 -scrypt -in key -out scrypt" + passwords);
    assertThatThrownBy(() -> read("scrypt").secretKey("word".toCharArray()))
        .hasMessageContaining("openssl pkey -in FILE -aes256 -out key.pem");
    openssl("pkey -in scrypt -aes256 -out key.pem" + passwords);
    assertThat(read("key.pem").secretKey("word".toCharArray())).isEqualTo(key);

    openssl("req -key key -subj /CN=a -x509 -out certificate");
    openssl("pkcs12 -export -inkey key -in certificate -keypbe NONE -out store" + passwords);
    assertThatThrownBy(() -> read("store").secretKey("word".toCharArray()))
        .hasMessageContaining("openssl pkcs12 -in FILE -out key.pem");
    openssl("pkcs12 -in store -out key.pem" + passwords);
    assertThat(read("key.pem").secretKey("word".toCharArray())).isEqualTo(key);
    assertThat(read("key.pem").publicKey()).isEqualTo(key.publicKey());

    openssl("crl2pkcs7 -nocrl -certfile certificate -outform DER -out bundle");
    assertThatThrownBy(() -> read("bundle").publicKey()).hasMessageContaining("-print_certs");
    assertThat(KeyFile.parse(openssl("pkcs7 -print_certs -in bundle -inform DER")).publicKey())
        .isEqualTo(key.publicKey());
  }

  @Test
  void readsPkcs12() throws Exception {
    EcSecretKey key = EcSecretKey.generate(EllipticCurve.named("secp256k1"));
    KeyWriter.write(folder.resolve("key"), key);
    Files.writeString(folder.resolve("password.txt"), "word");
    openssl("req -key key -subj /CN=a -x509 -out certificate");
    String export = "pkcs12 -export -inkey key -in certificate -out store.p12 -passout ";
    for (String form : List.of("pass:word", "pass:word -legacy", "pass:word -nocerts", "pass:")) {
      openssl(export + form);
      KeyFile store = read("store.p12");
      assertThat(store.secretKeyNeedsPassword()).isEqualTo(form.contains("word"));
      assertThat(store.secretKey("word".toCharArray())).as(form).isEqualTo(key);
      assertThat(trefoil("pubkey --format age --password-file password.txt store.p12"))
          .isEqualToIgnoringNewLines(AgeRecipient.of(key.publicKey()).toString());
    }
    assertThat(trefoil("pubkey store.p12")).isEqualTo(KeyWriter.toPem(key.publicKey()));

    openssl(export + "pass:word");
    assertThatThrownBy(() -> read("store.p12").secretKey())
        .hasMessageContaining("give its password");
    assertThatThrownBy(() -> read("store.p12").secretKey("other".toCharArray()))
        .hasMessageContaining("password is wrong");
    assertThatThrownBy(() -> read("store.p12").secretKey(PASSWORD.toCharArray()))
        .hasMessageContaining("beyond ASCII");
  }
}
