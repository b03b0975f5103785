package dev.trefoil.cli.keys;

import static dev.trefoil.cli.Run.trefoil;
import static dev.trefoil.cli.keys.KeyFormsTest.ok;
import static dev.trefoil.cli.keys.SealedCommandsTest.refused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The key commands on Ed25519 and X25519, with the examples of RFC 8032, 8037 and 7748. */
class Curve25519CommandsTest {
  private static final HexFormat HEX = HexFormat.of();
  private static final String SEED =
      "9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60";
  private static final String POINT =
      "d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a";
  private static final String OF_NOTHING =
      "e5564300c360ac729086e2cc806e828a84877f1eb8e5d974d873e06522490155"
          + "5fb8821590a33bacc61e39701cf9b46bd25bf5f0595bbe24655141438e7a100b";
  private static final String JWK =
      "{'kty':'OKP','crv':'Ed25519','x':'11qYAYKxCrfVS_7TyWQHOg7hcvPapiMlrwIaaPcHURo'}";
  private static final String SECRET_JWK =
      JWK.replace("}", ",'d':'nWGxne_9WmC6hEr0kuwsxERJxWl7MmkZcDusAxyuf2A'}");
  private static final String ALICE =
      "77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a";
  private static final String BOB =
      "de9edb7d7b7dc1b4d35b61c2ece435373f8343c85b78674dadfc7e146f882b4f";
  private static final String SHARED =
      "4a5d9d5ba4ce2de1728e3bf480350f25e07e21c947d19e3376f09b3c1e161742";

  @TempDir Path folder;
  private int files;

  /** In the text, ' stands for a double quote. */
  private Path file(String text) throws IOException {
    return Files.writeString(folder.resolve("file" + ++files), text.replace('\'', '"'));
  }

  private Path newKey(String curve) throws IOException {
    return file(ok(trefoil("keygen", "--curve", curve, "-o", "-")).out());
  }

  @Test
  void everyFormOfTheSecretGivesTheRfcsSignature() throws IOException {
    byte[] pair = HEX.parseHex(SEED + POINT);
    String solana = IntStream.range(0, 64).mapToObj(i -> pair[i] & 0xff).toList().toString();
    String pem =
        ok(trefoil("keygen", "--curve", "ed25519", "--from-hex", file(SEED), "-o", "-")).out();
    for (String form :
        List.of(
            pem,
            SECRET_JWK,
            SEED,
            "SECRET_KEY=" + SEED + "\nPUBLIC_KEY=" + POINT,
            SEED + POINT,
            solana)) {
      for (Object message : List.of("-", file(""))) {
        Run run =
            trefoil(
                "sign",
                "--curve",
                "ed25519",
                "--deterministic",
                "-k",
                file(form),
                "-o",
                "-",
                message);
        assertThat(HEX.formatHex(ok(run).bytes())).as(form).isEqualTo(OF_NOTHING);
      }
    }
  }

  @Test
  void whateverPubkeyPrintsVerifies() throws IOException {
    Path signature = file(OF_NOTHING + "\r\n");
    for (String format : List.of("pem", "hex", "age", "ssh")) {
      Path shown = file(ok(trefoil("pubkey", "--format", format, file(JWK))).out());
      assertThat(
              ok(trefoil("verify", "--curve", "Ed25519", "-p", shown, "-s", signature, "-")).out())
          .isEqualToIgnoringNewLines("Good signature on standard input (Ed25519)");
    }
    String base64 = Base64.getEncoder().encodeToString(HEX.parseHex(OF_NOTHING));
    ok(
        trefoil(
            "verify",
            "-p",
            file(JWK),
            "-s",
            file("{'data':{'signature':'vault:v1:" + base64 + "'}}"),
            "-"));
    Run changed = trefoil("verify", "-p", file(JWK), "-s", signature, file("x"));
    refused(changed, 1, "was changed, or signed with another key");
    assertThat(changed.err()).doesNotContain("hash");
    refused(
        trefoil("verify", "-p", file(JWK), "-s", file(OF_NOTHING + "00"), "-"),
        1,
        "65 bytes instead of 64");
    refused(
        trefoil("verify", "-p", file(JWK), "-s", file("3006020101020101"), "-"), 1, "found DER");
  }

  @Test
  void aListMixesEcdsaAndEd25519() throws IOException {
    List<Path> keys =
        List.of(newKey("ed25519"), newKey("P-256"), newKey("ed25519"), newKey("P-384"));
    StringBuilder list = new StringBuilder();
    List<Object> verify = new ArrayList<>(List.of("verify", "--hash", "sha512"));
    for (Path key : keys) {
      list.append(ok(trefoil("pubkey", "--format", "ssh", key)).out());
      boolean ecdsa = keys.indexOf(key) % 2 == 1;
      verify.add(file("by " + key));
      ok(
          trefoil(
              "sign",
              ecdsa ? "--hash=sha512" : "--deterministic",
              "-k",
              key,
              verify.get(verify.size() - 1)));
    }
    verify.addAll(List.of("-p", file(list.toString())));
    assertThat(ok(trefoil(verify.toArray())).out())
        .containsSubsequence(
            "(key 1 of 4, Ed25519)",
            "(key 2 of 4, P-256, SHA-512)",
            "(key 3 of 4, Ed25519)",
            "(key 4 of 4, P-384");
    Path withX25519 = file(list + trefoil("pubkey", newKey("x25519")).out());
    refused(
        trefoil("verify", "-p", withX25519, verify.get(3)), 2, "line 5: found a key for X25519");
  }

  @Test
  void deriveGivesTheRfcsSecret() throws IOException {
    String jwk = "{'kty':'OKP','crv':'X25519','x':'3p7bfXt9wbTTW2HC7OQ1Nz-DQ8hbeGdNrfx-FG-IK08'}";
    for (String peer :
        List.of(
            BOB,
            jwk,
            jwk.replace("OKP", "okp").replace("X25519", "x25519"),
            trefoil("pubkey", file(jwk)).out(),
            trefoil("pubkey", "--format", "age", file(jwk)).out())) {
      assertThat(
              ok(trefoil("derive", "--curve", "x25519", "-k", file(ALICE), "-p", file(peer))).out())
          .isEqualToIgnoringNewLines(SHARED);
    }
    refused(
        trefoil("derive", "--curve", "x25519", "-k", file(ALICE), "-p", file("00".repeat(32))),
        2,
        "small order");
  }

  @Test
  void whatMakesNoSenseIsRefusedWithTheReason() throws IOException {
    Path signing = file(SECRET_JWK);
    Path agreeing = newKey("x25519");
    Path message = file("message");
    refused(trefoil("sign", "--hash", "sha512", "-k", signing, message), 2, "SHA-512 itself");
    refused(trefoil("sign", "--low-s", "-k", signing, message), 2, "only one valid s");
    refused(trefoil("sign", "--fixed-width", "-k", signing, message), 2, "only one form");
    refused(trefoil("verify", "--hash", "sha256", "-p", signing, message), 2, "SHA-512 itself");
    refused(trefoil("verify", "--low-s", "-p", signing, message), 2, "only one valid s");
    refused(trefoil("sign", "-k", agreeing, message), 2, "X25519, which cannot sign");
    refused(trefoil("sign", "-k", signing, message, folder.resolve("missing")), 2, "no such file");
    assertThat(Path.of(message + ".sig")).doesNotExist();
    refused(
        trefoil("derive", "-k", agreeing, "-p", signing), 2, signing + ": found a key for Ed25519");
    refused(
        trefoil("derive", "-k", agreeing, "-p", newKey("P-256")),
        2,
        "on X25519 and the other on P-256");
    refused(trefoil("pubkey", "--format", "ssh", agreeing), 2, "OpenSSH has no keys on X25519");
    refused(trefoil("keygen", "--curve", "curve25519", "-o", "-"), 2, "Ed25519 to sign");
    refused(
        trefoil("keygen", "--curve", "x25519", "--from-hex", signing, "-o", "-"),
        2,
        "is on Ed25519");
    refused(
        trefoil("pubkey", file(SECRET_JWK.replace("nWGx", "mWGx"))), 2, "d does not match its x");
    refused(trefoil("pubkey", file(JWK.replace("11qY", ""))), 2, "not the 32 bytes");
  }

  /** Taking a public key for a seed would print a key whose secret everyone knows. */
  @Test
  void pubkeyDoesNotGuessWhichHalfBareBytesAre() throws IOException {
    refused(trefoil("pubkey", "--curve", "ed25519", file(POINT)), 2, "look alike");
    for (String named : List.of("PUBLIC_KEY=" + POINT, "SECRET_KEY=" + SEED)) {
      assertThat(ok(trefoil("pubkey", "--curve", "ed25519", "--format", "hex", file(named))).out())
          .isEqualToIgnoringNewLines(POINT);
    }
    refused(
        trefoil("verify", "-p", file("PUBLIC_KEY=" + POINT), file("")),
        2,
        "--curve Ed25519 or X25519");
  }
}
