package dev.trefoil.sealed;

import static dev.trefoil.keyfile.Samples.PASSWORD;
import static dev.trefoil.keyfile.Samples.PUBLIC_PEM;
import static dev.trefoil.keyfile.Samples.legacyEncryptedPem;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.age.Bech32;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.keyfile.KeyWriter;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.oracle.Oracle;
import dev.trefoil.testkit.Slow;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.InvalidKeyException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Keys as text and in files. The three fixed keys are the examples of age's specification. */
class AgeKeysTest {
  private static final String SECRET =
      "AGE-SECRET-KEY-1GFPYYSJZGFPYYSJZGFPYYSJZGFPYYSJZGFPYYSJZGFPYYSJZGFPQ4EGAEX";
  private static final String PUBLIC =
      "age1zvkyg2lqzraa2lnjvqej32nkuu0ues2s82hzrye869xeexvn73equnujwj";
  private static final String TAGGED =
      "age1tag1qt8lw0ual6avlwmwatk888yqnmdamm7xfd0wak53ut6elz5c4swx2yqdj4e";
  private static final String IDENTITY_FILE =
      "# created: 2026-01-01T00:00:00Z\n# public key: " + PUBLIC + "\n" + SECRET + "\n";

  @Test
  void theSpecificationsExamplesReadAndWrite() throws Exception {
    AgeIdentity identity = AgeIdentity.parse(SECRET);
    assertThat(identity.exportSecret()).isEqualTo(SECRET);
    assertThat(identity.recipient().curveName()).isEqualTo("X25519");
    assertThat(identity).hasToString("identity of " + PUBLIC);
    assertThat(AgeRecipient.parse(PUBLIC.toUpperCase(Locale.ROOT))).isEqualTo(identity.recipient());
    assertThat(AgeRecipient.parse(TAGGED)).hasToString(TAGGED);
    assertThat(AgeKeyFile.toText(identity))
        .matches(IDENTITY_FILE.replace("2026-01-01T00:00:00Z", "[-0-9]{10}T[:0-9]{8}Z"));
  }

  @Test
  @Slow
  void anyTypingMistakeIsCaught() {
    for (String key : List.of(PUBLIC, TAGGED, SECRET)) {
      for (int at = 0; at < key.length(); at++) {
        String start = key.substring(0, at);
        String end = key.substring(at + 1);
        for (String typed : List.of("", "q", "P", "b", "1", "\u0171")) {
          for (String text : List.of(start + typed + end, start + typed)) {
            if (!text.equals(key)) {
              assertThatThrownBy(() -> AgeRecipient.parse(text))
                  .isInstanceOf(InvalidKeyException.class);
              assertThatThrownBy(() -> AgeIdentity.parse(text))
                  .isInstanceOf(InvalidKeyException.class);
            }
          }
        }
      }
    }
  }

  @Test
  void pointsAreValidated() {
    assertRefused(Bech32.encode("age", new byte[32]), "small order");
    assertRefused(Bech32.encode("age", new byte[31]), "mistyped");
    byte[] offCurve = new byte[33];
    offCurve[0] = 2;
    offCurve[32] = 1;
    assertRefused(Bech32.encode("age1tag", offCurve), "P-256");
    assertRefused(Bech32.encode("age1trefoil", new byte[] {1, 100, 2}), "without a name");
  }

  @Test
  void anIdentityFileReadsTheSameHoweverItWasSaved() throws Exception {
    for (String text :
        List.of(
            IDENTITY_FILE,
            "\uFEFF" + IDENTITY_FILE.replace("\n", " \r\n"),
            IDENTITY_FILE.replace("\n", "\r"),
            IDENTITY_FILE.replace("\n", " "),
            IDENTITY_FILE.replace("\n", "\\n"),
            "Public key: " + PUBLIC + "\n" + IDENTITY_FILE,
            "My key, keep it safe:\n\n    " + SECRET + "\u00a0\n\nBye",
            "export KEY=\"" + SECRET + "\"")) {
      for (Charset charset : List.of(UTF_8, UTF_16, UTF_16LE, UTF_16BE)) {
        AgeKeyFile file = AgeKeyFile.parse(text.getBytes(charset));
        assertThat(file.identities()).map(AgeIdentity::exportSecret).containsExactly(SECRET);
        assertThat(file.recipients()).map(Object::toString).containsExactly(PUBLIC);
      }
    }
  }

  @Test
  void aListHoldsExactlyItsUncommentedRecipients() throws Exception {
    AgeRecipient gone = Samples.identity("X25519").recipient();
    for (String text :
        List.of(
            "# \u4e0a\u6d77 " + gone + "\n\n" + PUBLIC + " # Alice\r\n\t" + TAGGED + "\n" + PUBLIC,
            "Public key: " + PUBLIC + "\n#" + gone + "\n" + TAGGED,
            "[\"" + PUBLIC + "\", \"" + TAGGED + "\"]")) {
      for (Charset charset : List.of(UTF_8, UTF_16)) {
        assertThat(AgeKeyFile.parse(text.getBytes(charset)).recipients())
            .map(Object::toString)
            .containsExactly(PUBLIC, TAGGED);
      }
    }
  }

  @Test
  void nobodyIsSilentlyLeftOutOrLetIn() {
    assertRefused(PUBLIC + "\n" + TAGGED.substring(1), "line 2 has something other");
    assertRefused(PUBLIC + "\n\n" + TAGGED.substring(0, 40), "line 3: the key is mistyped");
    assertRefused(PUBLIC + "\nssh-ed25519 AAAAC3NzaC1lZDI1NTE5", "line 2: the key is damaged");
    assertRefused(PUBLIC + "\n// " + TAGGED, "line 2: the key is marked");
    assertRefused(PUBLIC + "\n; " + TAGGED, "line 2: the key is marked");
    assertRefused(PUBLIC + "\nage1pq1qqqq", "post-quantum");
    assertRefused(PUBLIC + "\nage1yubikey1qqqq", "plugin");
    assertRefused("one\ntwo\n" + PUBLIC, "line 1 has something other");
    assertRefused("# " + SECRET + "\n# retired", "only in a comment");
    assertRefused("# public key: " + PUBLIC, "only in a comment");
    assertRefused((PUBLIC + "\n").repeat(1025), "more than 1024 keys");
    assertRefused(PUBLIC + " ".repeat(1 << 20), "larger than 1 MiB");
    assertRefused("age-encryption.org/v1\n-> scrypt", "found a sealed file");
    assertThatThrownBy(() -> AgeKeyFile.parse(PUBLIC).identities())
        .hasMessageContaining("only recipients");
    assertThatThrownBy(() -> AgeKeyFile.parse(SECRET.replace("EGA", "EAG")).identities())
        .hasMessage("line 1: the key is mistyped or cut short; copy it again, whole");
  }

  @Test
  void ordinaryKeyFilesServeToo() throws Exception {
    EcSecretKey key = EcSecretKey.generate(EllipticCurve.named("dik384"));
    AgeRecipient expected = AgeRecipient.of(key.publicKey());
    String pem = KeyWriter.toPem(key);
    assertThat(AgeKeyFile.parse("# " + expected + "\n" + pem).identities())
        .map(AgeIdentity::recipient)
        .containsExactly(expected);
    assertThat(AgeKeyFile.parse(key.publicKey().getEncoded()).recipients())
        .containsExactly(expected);
    assertThat(AgeKeyFile.parse(PUBLIC + "\n" + pem).recipients())
        .containsExactly(AgeRecipient.parse(PUBLIC), expected);
    assertRefused(
        KeyWriter.toPem(EcSecretKey.generate(EllipticCurve.named("P-224"))), "P-224 is too small");
  }

  private static void assertRefused(String file, String reason) {
    assertThatThrownBy(() -> AgeKeyFile.parse(file).recipients())
        .isInstanceOf(InvalidKeyException.class)
        .hasMessageContaining(reason);
  }

  @Test
  void aKeyOfTheWrongKindIsCalledByItsName() throws Exception {
    Map.of(
            "AGE-SECRET-KEY-PQ-1QQ",
            "post-quantum and plugin",
            "AGE-PLUGIN-YUBIKEY-1QQ",
            "post-quantum and plugin",
            "AGE-SECRET-KEY-11",
            "mistyped",
            Bech32.encode("AGE-SECRET-KEY-", new byte[33]),
            "mistyped",
            SECRET.replace("GAEX", "gaex"),
            "mixes upper and lower",
            PUBLIC,
            "not an age identity")
        .forEach(
            (text, why) ->
                assertThatThrownBy(() -> AgeIdentity.parse(text)).hasMessageContaining(why));
    Map.of(SECRET, "a secret key", "age1tagpq1qq", "post-quantum", "bob", "not an age recipient")
        .forEach(
            (text, why) ->
                assertThatThrownBy(() -> AgeRecipient.parse(text)).hasMessageContaining(why));
    assertThatThrownBy(Samples.KEY::exportSecret).hasMessageContaining("only X25519");
    assertThat(AgeRecipient.parse(PUBLIC))
        .isNotEqualTo(PUBLIC)
        .isNotEqualTo(AgeRecipient.parse(TAGGED))
        .doesNotHaveSameHashCodeAs(AgeRecipient.parse(TAGGED));
  }

  @Test
  void anOwnRecipientIsAVersionANameAndACompressedPoint() throws Exception {
    var base = Oracle.of("P-384").domain().getG();
    byte[] start = Samples.latin1("\1\5P-384");
    assertThat(AgeRecipient.parse(own(start, base.getEncoded(true))).curveName())
        .isEqualTo("P-384");
    assertRefused(own(start, base.getEncoded(false)), "mistyped");
    assertRefused(own(start), "newer version");
    assertRefused(own(new byte[] {1}), "newer version");
    assertRefused(own(Samples.latin1("\2\5P-384"), base.getEncoded(true)), "newer version");
  }

  private static String own(byte[]... parts) {
    return Bech32.encode("age1trefoil", Bytes.concat(parts));
  }

  /** With good checksums: no data, too much padding, padding that is not 0, and b for q. */
  @Test
  void bech32HasOneSpellingForEachValue() throws Exception {
    assertThat(Bech32.decode("a1qqqd87cq", "a")).containsExactly(0);
    for (String text :
        List.of("a12uel5l", "a1q3g6mn3", "a1qpamnt9j", "a1qzngxatd", "a1qqqd87cpp", "a1bqqd87cq")) {
      assertThatThrownBy(() -> Bech32.decode(text, "a")).hasMessageContaining("mistyped");
    }
  }

  @Test
  void onlyAnEncryptedKeyNeedsItsPassword() throws Exception {
    String locked = legacyEncryptedPem();
    String open = PUBLIC_PEM;
    assertThat(Stream.of(locked, locked + open, open, SECRET))
        .map(AgeKeyFile::parse)
        .map(file -> file.identitiesNeedPassword() + " " + file.recipientsNeedPassword())
        .containsExactly("true true", "true false", "false false", "false false");
    assertThatThrownBy(AgeKeyFile.parse(locked)::identities).hasMessageContaining("its password");
    assertThat(AgeKeyFile.parse(locked).identities(PASSWORD))
        .map(AgeIdentity::recipient)
        .isEqualTo(AgeKeyFile.parse(open).recipients());
  }

  @Test
  void theLimitsThemselvesAreAllowed(@TempDir Path folder) throws Exception {
    String full = (TAGGED + "\n").repeat(1024);
    Path file =
        Files.writeString(folder.resolve("list"), full + " ".repeat((1 << 20) - full.length()));
    assertThatThrownBy(AgeKeyFile.read(file)::identities).hasMessageContaining("only recipients");
    Files.writeString(file, " ", StandardOpenOption.APPEND);
    assertThatThrownBy(() -> AgeKeyFile.read(file)).hasMessageContaining("1 MiB");
  }
}
