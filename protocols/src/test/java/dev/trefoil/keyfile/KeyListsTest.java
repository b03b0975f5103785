package dev.trefoil.keyfile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.encoding.Pem;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.sealed.AgeIdentity;
import dev.trefoil.sealed.AgeKeyFile;
import dev.trefoil.sealed.AgeRecipient;
import java.security.InvalidKeyException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Lists of keys: a comment never counts, and each other line is used or refused by its number. */
class KeyListsTest {
  private static final EcSecretKey ALICE = Samples.key(1);
  private static final EcSecretKey BOB = Samples.key(2);
  private static final EcSecretKey GONE = Samples.key(3);
  private static final String ED25519 =
      "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI" + "A".repeat(43) + " carol";

  private static String ssh(EcSecretKey key) {
    return "ecdsa-sha2-nistp256 " + Base64.getEncoder().encodeToString(OpenSshTest.blob(key));
  }

  private static String age(EcSecretKey key) {
    return AgeRecipient.of(key.publicKey()).toString();
  }

  private static String pem(EcSecretKey key) {
    return KeyWriter.toPem(key.publicKey()).strip();
  }

  private static void holds(String text, EcSecretKey... keys) throws Exception {
    List<EcPublicKey> expected = Stream.of(keys).map(EcSecretKey::publicKey).toList();
    for (String saved : List.of(text, "\ufeff" + text.replace("\n", "\r\n") + "\r\n\r\n")) {
      assertThat(KeyFile.parse(saved).publicKeys()).as(text).isEqualTo(expected);
      assertThat(AgeKeyFile.parse(saved).recipients())
          .as(text)
          .isEqualTo(expected.stream().map(AgeRecipient::of).toList());
    }
  }

  private static void refused(String text, String... reasons) {
    assertThatThrownBy(() -> KeyFile.parse(text).publicKeys(), text)
        .isInstanceOf(InvalidKeyException.class)
        .hasMessageContainingAll(reasons);
    assertThatThrownBy(() -> KeyFile.parse(text).publicKey(), text)
        .hasMessageContainingAll(reasons);
    assertThatThrownBy(() -> AgeKeyFile.parse(text).recipients(), text)
        .hasMessageContainingAll(reasons);
  }

  @Test
  void aCommentNeverCounts() throws Exception {
    for (String comment :
        List.of(
            "# " + ssh(GONE),
            "\t#" + ssh(GONE) + " left in May",
            "# was in C:\\new\\keys: " + ssh(GONE),
            "# old\u2028" + ssh(GONE),
            "# " + age(GONE),
            "# " + pem(GONE).replace("\n", "\n# "),
            "#OLD=\"" + pem(GONE).replace("\n", "\\n") + "\"",
            "#OLD=\"" + ED25519 + "\\n" + ssh(GONE) + "\"",
            "\"# " + ssh(GONE) + "\",")) {
      holds(comment + "\n" + ssh(ALICE), ALICE);
      holds(pem(ALICE) + "\n" + comment, ALICE);
      refused(comment, "only in a comment");
    }
    holds(ssh(ALICE) + " alice # was " + ssh(GONE), ALICE);
    holds("# " + ssh(GONE) + "\\n" + ssh(ALICE), ALICE);
    refused("# " + Base64.getEncoder().encodeToString(GONE.getEncoded()), "nothing but comments");
  }

  @Test
  void aCommentedSecretOpensNothing() {
    String identity = AgeIdentity.generateX25519().exportSecret();
    for (String text : List.of("# " + identity, KeyWriter.toPem(GONE).replaceAll("(?m)^", "#"))) {
      assertThatThrownBy(() -> AgeKeyFile.parse(text).identities())
          .hasMessageContaining("only in a comment");
      assertThatThrownBy(() -> KeyFile.parse(text).secretKey())
          .hasMessageContaining("only in a comment");
    }
  }

  @Test
  void kindsMix() throws Exception {
    List<Function<EcSecretKey, String>> forms =
        List.of(
            key -> ssh(key) + " DOMAIN\\nick's \"work\" laptop",
            key -> "from=\"10.0.0.1\",command=\"echo #1 a\",no-pty " + ssh(key),
            key -> "example.org,192.0.2.1 " + ssh(key),
            key -> "\"" + ssh(key) + " me\",",
            KeyListsTest::age,
            KeyListsTest::pem);
    for (var first : forms) {
      for (var second : forms) {
        holds(first.apply(ALICE) + "\n\n" + second.apply(BOB) + "\n" + age(ALICE), ALICE, BOB);
      }
    }
    holds("[\"" + ssh(ALICE) + " a\", \"" + ssh(BOB) + "\"]", ALICE, BOB);
    holds(ssh(ALICE) + " a\\n" + ssh(BOB), ALICE, BOB);
    holds(ssh(ALICE) + "\n" + Samples.certificate("root", "bob", BOB), ALICE, BOB);
    assertThatThrownBy(KeyFile.parse(ssh(ALICE) + "\n" + ssh(BOB))::publicKey)
        .hasMessageContaining("found 2 keys");
  }

  @Test
  void aLineThatCannotBeUsedIsRefusedByItsNumber() throws Exception {
    for (String good : List.of(ssh(ALICE), age(ALICE), pem(ALICE))) {
      String start = "# the team\n" + good + "\n\n";
      String line = "line " + (start.lines().count() + 1);
      refused(
          start + ED25519,
          line,
          "Ed25519"); // It is no EC key, and as a recipient has a small order.
      refused(start + "ssh-rsa AAAAB3NzaC1yc2E= dave", line, "RSA");
      refused(start + "sk-ssh-ed25519@openssh.com AAAAGnNr", line, "security token");
      refused(start + ssh(BOB).replace("256 ", "256-cert-v01@openssh.com "), line, "certificate");
      refused(start + ssh(BOB).substring(0, 100), line + ": the key is damaged");
      refused(start + age(BOB).substring(0, 40), line, "mistyped");
      refused(start + pem(BOB).substring(0, 100), line, "no END line");
      refused(start + Pem.write("RSA PUBLIC KEY", new byte[3]), line, "RSA");
      refused(start + ssh(BOB) + " bob@host" + ssh(GONE), line, "a second key");
      refused(start + Samples.legacyEncryptedPem() + ssh(BOB), line, "encrypted");
      refused(start + "withdrawn: " + ssh(GONE), line, "something other");
      for (String mark : List.of("// ", "; ", "REM ", "@revoked * ", "cert-authority ")) {
        refused(start + mark + ssh(GONE), line, "is marked");
      }
    }
    refused(ssh(ALICE) + "\n" + ssh(BOB).substring(1), "line 2 has something other");
    refused(ED25519 + "\n" + ssh(ALICE), "line 1", "Ed25519");
    refused("// " + pem(GONE).replace("\n", "\n// "), "is marked");
    refused("; " + Base64.getEncoder().encodeToString(GONE.getEncoded()), "found no key");
  }

  @Test
  void aKeyThatOnlyOneSideCanUseIsRefusedByTheOther() throws Exception {
    String x25519 = ssh(ALICE) + "\n" + AgeIdentity.generateX25519().recipient();
    assertThat(AgeKeyFile.parse(x25519).recipients()).hasSize(2);
    assertThatThrownBy(KeyFile.parse(x25519)::publicKeys).hasMessageStartingWith("line 2: ");
    String small = ssh(ALICE) + "\n" + pem(EcSecretKey.generate(EllipticCurve.named("P-224")));
    assertThat(KeyFile.parse(small).publicKeys()).hasSize(2);
    assertThatThrownBy(AgeKeyFile.parse(small)::recipients).hasMessageStartingWith("line 2: P-224");
  }

  @Test
  void textAroundOneKeyIsIgnoredUnlessItCouldBeARecipient() throws Exception {
    String mail = "Hello,\nmy key is " + ssh(ALICE).replace(' ', '\n') + "\nBye";
    assertThat(KeyFile.parse(mail).publicKey()).isEqualTo(ALICE.publicKey());
    assertThatThrownBy(AgeKeyFile.parse(ssh(ALICE) + "\nbob.pub")::recipients)
        .hasMessageStartingWith("line 2 has");
    holds("Hello,\n" + pem(ALICE) + "\nBye", ALICE);
  }

  @Test
  void anIssuerBesideASecretKeyIsNoRecipient() throws Exception {
    String secret = KeyWriter.toPem(ALICE);
    String issuer = Samples.certificate("root", "root", GONE);
    holds(secret + Samples.certificate("root", "alice", ALICE) + issuer, ALICE);
    assertThatThrownBy(AgeKeyFile.parse(secret + issuer)::recipients)
        .hasMessageContainingAll("line 6", "not for the secret key");
  }

  @Test
  void anUnusableIdentityHidesNoOther() throws Exception {
    AgeIdentity usable = AgeIdentity.generateX25519();
    for (String other :
        List.of(
            "AGE-PLUGIN-YUBIKEY-1QQQQ",
            "AGE-SECRET-KEY-PQ-1QQQQ",
            AgeIdentity.generateX25519().exportSecret().substring(0, 50),
            Pem.write("RSA PRIVATE KEY", new byte[3]),
            KeyWriter.toPem(BOB).substring(0, 100),
            Samples.legacyEncryptedPem())) {
      AgeKeyFile file =
          AgeKeyFile.parse(
              "\n" + other + "\n" + usable.exportSecret() + "\n" + KeyWriter.toPem(ALICE));
      assertThat(file.identitiesNeedPassword()).isFalse();
      List<String> notes = new ArrayList<>();
      assertThat(file.identities(new char[0], notes::add))
          .map(AgeIdentity::recipient)
          .containsExactly(usable.recipient(), AgeRecipient.of(ALICE.publicKey()));
      assertThat(notes).singleElement().asString().startsWith("line 2: ");
      assertThatThrownBy(() -> AgeKeyFile.parse(other).identities())
          .isInstanceOf(InvalidKeyException.class);
    }
  }
}
