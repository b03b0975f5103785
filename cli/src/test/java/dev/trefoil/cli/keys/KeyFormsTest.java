package dev.trefoil.cli.keys;

import static dev.trefoil.cli.Run.trefoil;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.cli.Run;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.keyfile.KeyWriter;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.sealed.AgeRecipient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Signature;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Keys and signatures as key services, wallets and other tools write them. The key is that of RFC
 * 7517, appendix A.2, and the JDK makes its signatures.
 */
class KeyFormsTest {
  private static final String X = "MKBCTNIcKUSDii11ySs3526iDZ8AiTo7Tu6KPAqv7D4";
  private static final String Y = "4Etl6SRW2YiLUrN5vfvVHuhp7x8PxltmWWlbbM4IFyM";
  private static final String D = "870MB6gfuTJ4HtUnUvYMyJpr5eUZNP4Bk43bVdj3eAE";
  private static final String JWK = "{'kty':'EC','crv':'P-256','x':'" + X + "','y':'" + Y + "'}";
  private static final String SECRET_JWK = JWK.replace("}", ",'d':'" + D + "'}");
  private static final HexFormat HEX = HexFormat.of();

  private final byte[] secret = Base64.getUrlDecoder().decode(D);
  private final String point =
      "04"
          + HEX.formatHex(Base64.getUrlDecoder().decode(X))
          + HEX.formatHex(Base64.getUrlDecoder().decode(Y));
  private final byte[] spki =
      HEX.parseHex("3059301306072a8648ce3d020106082a8648ce3d030107034200" + point);
  private final String compressed = "03" + point.substring(2, 66);

  @TempDir Path folder;
  private EcSecretKey key;
  private Path message;
  private int files;

  @BeforeEach
  void makeFiles() throws Exception {
    key = EcSecretKey.fromBytes(EllipticCurve.named("P-256"), secret);
    message = file("the message");
  }

  /** Writes a new file. In a text, ' stands for a double quote. */
  private Path file(Object content) throws IOException {
    byte[] bytes =
        content instanceof String text ? text.replace('\'', '"').getBytes(UTF_8) : (byte[]) content;
    return Files.write(folder.resolve("file" + ++files), bytes);
  }

  private static String base64(byte[] bytes) {
    return Base64.getEncoder().encodeToString(bytes);
  }

  private static String url(byte[] bytes) {
    return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
  }

  private static String escaped(String pem) {
    return pem.replace("\n", "\\n");
  }

  private byte[] signed(String algorithm, EcSecretKey by) throws Exception {
    Signature signer = Signature.getInstance(algorithm, "SunEC");
    signer.initSign(by);
    signer.update(Files.readAllBytes(message));
    return signer.sign();
  }

  static Run ok(Run run) {
    assertThat(run.exit()).as(run.err()).isZero();
    return run;
  }

  private void refused(Run run, int exit, String... reasons) {
    assertThat(run.err()).contains(reasons).doesNotContain("Exception", D, HEX.formatHex(secret));
    assertThat(run.exit()).isEqualTo(exit);
    assertThat(run.out()).isEmpty();
  }

  @Test
  void publicKeysInJsonVerify() throws Exception {
    Path signature = file(signed("SHA256withECDSA", key));
    String pem = KeyWriter.toPem(key.publicKey());
    for (Object saved :
        List.of(
            JWK,
            ("\r\n" + JWK.replace('\'', '"')).getBytes(UTF_16),
            "{'keys':[" + JWK + "]}",
            "```json\n// " + SECRET_JWK.replace(X, Y) + "\n" + JWK + "\n```\n",
            "{'key':" + JWK.replace("'EC'", "'EC-HSM','d':null").replace("4',", "4=',") + "}",
            "{'KeyId':'arn:aws:kms:eu-west-1:111122223333:key/1234','PublicKey':'"
                + base64(spki)
                + "'}",
            "{'pem':'" + escaped(pem) + "','algorithm':'EC_SIGN_P256_SHA256','pemCrc32c':'1'}",
            "{'data':{'keys':{'1':{'name':'P-256','public_key':'" + escaped(pem) + "'}}}}",
            "{'data':{'tls.pub':'" + base64(pem.getBytes(UTF_8)) + "'}}",
            "{'verificationMethod':[{'id':'did:web:example.org#1','publicKeyJwk':" + JWK + "}]}",
            "{'keys':{'p256dh':'"
                + url(HEX.parseHex(point))
                + "','auth':'"
                + url(new byte[16])
                + "'}}")) {
      ok(trefoil("verify", "-p", file(saved), "-s", signature, message));
    }
  }

  @Test
  void secretKeysInJsonAndBareSign() throws Exception {
    String bare = url(HEX.parseHex(point));
    for (Object saved :
        List.of(
            SECRET_JWK,
            "{'PrivateKeyPlaintext':'"
                + base64(key.getEncoded())
                + "','PublicKey':'"
                + base64(spki)
                + "'}",
            "{'publicKey':'" + bare + "','privateKey':'" + D + "'}",
            "{'address':'0x"
                + "12".repeat(20)
                + "','privateKey':'0x"
                + HEX.formatHex(secret)
                + "'}",
            "=====\n\nPublic Key:\n" + bare + "\n\nPrivate Key:\n" + D + "\n\n=====\n",
            "# push\nexport VAPID_PRIVATE_KEY='" + D + "'\r\n",
            D,
            base64(secret),
            "0X00" + HEX.formatHex(secret).toUpperCase(Locale.ROOT),
            HEX.formatHex(secret).replaceAll(".{60}", "$0\n"),
            HexFormat.ofDelimiter(":").formatHex(secret),
            secret)) {
      Path file = file(saved);
      assertThat(ok(trefoil("pubkey", "--curve", "P-256", "--format", "hex", file)).out())
          .isEqualToIgnoringNewLines(compressed);
      Signature verifier = Signature.getInstance("SHA256withECDSA", "SunEC");
      verifier.initVerify(key.publicKey());
      verifier.update(Files.readAllBytes(message));
      Run run = ok(trefoil("sign", "--curve", "P-256", "-k", file, "-o", "-", message));
      assertThat(verifier.verify(run.bytes())).isTrue();
    }
  }

  @Test
  void aBareKeyNeedsItsCurveAndSaysHowToGiveIt() throws Exception {
    byte[] bytes = HEX.parseHex(point);
    for (Object saved : List.of(url(bytes), "0x" + point, point.substring(2), compressed, bytes)) {
      refused(trefoil("pubkey", file(saved)), 2, "bare point", "--curve", "P-256");
      assertThat(ok(trefoil("pubkey", "--curve", "prime256v1", file(saved))).out())
          .isEqualTo(KeyWriter.toPem(key.publicKey()));
    }
    refused(trefoil("pubkey", file(D)), 2, "bare secret", "--curve");
    refused(trefoil("pubkey", "--curve", "P-384", file(D)), 2, "found 32 bare bytes");
    refused(
        trefoil("pubkey", "--curve", "secp256k1", file(point)), 2, "not on the curve secp256k1");
  }

  /** Whoever knows a public x could open a file that was sealed to it as a secret. */
  @Test
  void aBareNumberNeverStandsForSomeonesPublicKey() throws Exception {
    refused(trefoil("encrypt", "--curve", "P-256", "-r", file(X), message), 2, "one bare number");
    refused(trefoil("verify", "--curve", "P-256", "-p", file(X), message), 2, "one bare number");
    refused(trefoil("pubkey", "--curve", "P-256", file("{'pubkey':'" + X + "'}")), 2, "BIP 340");
  }

  @ParameterizedTest
  @ValueSource(strings = {"P-256", "secp256k1", "P-521", "dik384"})
  void whatPubkeyPrintsIsReadBack(String curve) throws Exception {
    Path own = file(ok(trefoil("keygen", "--curve", curve, "-o", "-")).bytes());
    ok(trefoil("sign", "-k", own, message));
    for (String format : List.of("pem", "hex", "age")) {
      Path shown = file(ok(trefoil("pubkey", "--format", format, own)).bytes());
      assertThat(ok(trefoil("pubkey", "--curve", curve, shown)).out())
          .isEqualTo(trefoil("pubkey", own).out());
      ok(trefoil("verify", "--curve", curve, "-p", shown, message));
      ok(trefoil("derive", "--curve", curve, "-k", own, "-p", shown));
      Path sealed = file(ok(trefoil("encrypt", "--curve", curve, "-r", shown, message)).bytes());
      assertThat(ok(trefoil("decrypt", "-k", own, sealed)).out()).isEqualTo("the message");
    }
  }

  /** The example that Bitcoin's wiki gives for the format. */
  @Test
  void aWalletsKeyReadsInWif() throws Exception {
    Path hex = file("0C28FCA386C7A227600B2FE50B7CAE11EC86D3BF1FBE471BE89827E19D72AA1D");
    String expected =
        ok(trefoil("keygen", "--curve", "secp256k1", "--from-hex", hex, "-o", "-")).out();
    String wif = "5HueCGU8rMjxEXxiPuD5BDku4MkFqeZyd4dZ1jvhTVqvbTLvyTJ";
    for (String saved :
        List.of(wif, "p2wpkh:KwdMAjGmerYanjeui5SHS7JkmpZvVipYvB2LJGU1ZxJwYvP98617\n")) {
      assertThat(ok(trefoil("pubkey", file(saved))).out())
          .isEqualTo(trefoil("pubkey", file(expected)).out());
    }
    refused(trefoil("pubkey", file(wif.replace("Hue", "Heu"))), 2, "WIF key that is mistyped");
    refused(
        trefoil("keygen", "--curve", "P-256", "--from-hex", file(wif), "-o", "-"), 2, "secp256k1");
  }

  @Test
  void whatIsNotReadIsCalledByItsName() throws Exception {
    String other = "{'kty':'OKP','crv':'Ed448','x':'" + X + "'}";
    String second = base64(EcSecretKey.generate(key.curve()).publicKey().getEncoded());
    String[][] cases = {
      {other, "JSON Web Key for Ed448"},
      {"{'kty':'RSA','n':'AQAB'}", "for RSA"},
      {"{'kty':'oct','k':'" + D + "'}", "symmetric"},
      {"{'keys':[" + JWK + "," + other + "]}", ".keys[1]: found a JSON Web Key for Ed448"},
      {"[" + JWK + ",'bob']", ".[1]: this entry holds no key"},
      {JWK.replace("P-256", "P-257"), "crv is P-257"},
      {JWK.replace("'y'", "'z'"), "y is missing"},
      {JWK.replace(Y, X), "not on the curve P-256"},
      {SECRET_JWK.replace(D, X), "does not match"},
      {SECRET_JWK.replace("}", ""), "sound JSON"},
      {"{'PublicKey':'" + base64(spki) + "','revoked':['" + second + "']}", "found 2 keys"},
      {"{'KeyMetadata':{'KeyId':'1'}}", "JSON with no key"},
      {
        "{'private_key':'-----BEGIN RSA PRIVATE KEY-----\\nAAAA'}",
        ".private_key: found a key for RSA"
      },
      {"{'version':3,'crypto':{'kdf':'scrypt'}}", "Ethereum key store"},
      {"{'protected':'e30','ciphertext':'AA'}", "JWE"},
      {"{'primaryKeyId':1,'key':[]}", "Tink"},
      {"[" + "7,".repeat(63) + "7]", "not an Ed25519 seed and then its public key"},
      {"[".repeat(10_000), "found no key"},
      {"xprv" + "9".repeat(107), "BIP 32"},
      {"abandon ".repeat(11) + "about\n", "recovery phrase"},
      {"PuTTY-User-Key-File-3: x\nPrivate-MAC: " + "ab".repeat(32), "puttygen"},
      {KeyWriter.toPem(key).substring(28), "not its BEGIN"},
      {"6P" + "R".repeat(56), "BIP 38"},
      {"0x" + "ab".repeat(20), "address, not a key"},
      {"bc1q" + "w".repeat(38), "address, not a key"},
      {"nsec1" + "q".repeat(58), "Nostr"},
      {"untrusted comment: minisign public key\nRWQf", "minisign"},
      {"eyJhbGciOiJFUzI1NiJ9.e30.AAAA", "JSON Web Token"},
      {"-----BEGIN ENCRYPTED SIGSTORE PRIVATE KEY-----\ne30=", "cosign"},
    };
    for (String[] each : cases) {
      refused(trefoil("verify", "-p", file(each[0]), message), 2, each[1]);
    }
  }

  @Test
  void signaturesInJsonAndFromWalletsVerify() throws Exception {
    String der = base64(signed("SHA256withECDSA", key));
    byte[] fixed = signed("SHA256withECDSAinP1363Format", key);
    String hex = HEX.formatHex(fixed);
    for (String saved :
        List.of(
            "{'KeyId':'1','Signature':'" + der + "','SigningAlgorithm':'ECDSA_SHA_256'}",
            "{'signature':'" + der + "','signatureCrc32c':'1','name':'projects/p'}",
            "{'kid':'https://vault.example/keys/k','value':'" + url(fixed) + "'}",
            "{'data':{'key_version':1,'signature':'vault:v1:" + der + "'}}",
            "vault:v12:" + der + "\n",
            "{'base64Signature':'" + der + "','rekorBundle':{'Payload':{}}}",
            "{'messageSignature':{'signature':'" + der + "'}}",
            "{'r':'0x" + hex.substring(0, 64) + "','s':'0x" + hex.substring(64) + "','v':27}",
            "0x" + hex + "1c")) {
      ok(trefoil("verify", "-p", file(JWK), "-s", file(saved), message));
    }
  }

  @Test
  void aSignatureThatIsRefusedIsToldApart() throws Exception {
    EcSecretKey large = EcSecretKey.generate(EllipticCurve.named("P-521"));
    Object[][] cases = {
      {signed("SHA256withECDSA", large), "too wide for this curve"},
      {signed("SHA256withECDSAinP1363Format", large), "r and s on another curve"},
      {HEX.parseHex("300702020001020101"), "needless leading zero"},
      {"3006020180020101", "negative"},
      {new byte[0], "it is empty"},
      {"01".repeat(256), "RSA signature"},
      {"1f" + "55".repeat(64), "Bitcoin's signature"},
      {"-----BEGIN SSH SIGNATURE-----\nU1NI", "ssh-keygen -Y verify"},
      {"-----BEGIN PGP SIGNATURE-----\n", "gpg --verify"},
      {"eyJhbGciOiJFUzI1NiJ9.e30.AAAA", "JSON Web Signature"},
      {KeyWriter.toPem(key.publicKey()), "order of the files"},
      {JWK, "no member named signature"},
      {"{'signature':'AA", "cut short or malformed"},
      {"no, thanks!", "not hex or base64"},
    };
    Path shown = file(spki);
    for (Object[] each : cases) {
      refused(trefoil("verify", "-p", shown, "-s", file(each[0]), message), 1, (String) each[1]);
    }
  }

  @Test
  void anyKeyOfAListMaySignAndEachCanDecrypt() throws Exception {
    EcSecretKey large = EcSecretKey.generate(EllipticCurve.named("P-384"));
    EcSecretKey gone = EcSecretKey.generate(key.curve());
    Path list =
        file(
            (KeyWriter.toPem(gone.publicKey()).replaceAll("(?m)^", "# ")
                    + AgeRecipient.of(key.publicKey()))
                + ("\n" + KeyWriter.toPem(large.publicKey())));
    Path sealed = file(ok(trefoil("encrypt", "-R", list, message)).bytes());
    for (EcSecretKey each : List.of(key, large)) {
      ok(trefoil("decrypt", "-i", file(each.getEncoded()), sealed));
      byte[] signature = signed(each == key ? "SHA256withECDSA" : "SHA384withECDSA", each);
      Run run =
          Run.withInput(
              Files.readAllBytes(message), "verify", "-p", list, "-s", file(signature), "-");
      assertThat(ok(run).out()).contains(each == key ? "key 1 of 2, P-256" : "key 2 of 2, P-384");
    }
    refused(trefoil("decrypt", "-i", file(gone.getEncoded()), sealed), 1, "not sealed to");
    Path byGone = file(signed("SHA256withECDSA", gone));
    refused(trefoil("verify", "-p", list, "-s", byGone, message), 1, "BAD signature");
    Path points = file(compressed + "\n# " + point + "\n\nbob\n");
    refused(trefoil("encrypt", "--curve", "P-256", "-R", points, message), 2, "line 4: ");
  }

  @Test
  void anUnusableIdentityIsNamedAndHidesNoOther() throws Exception {
    Path sealed = file(ok(trefoil("encrypt", "-r", file(spki), message)).bytes());
    Path rsa = file("-----BEGIN RSA PRIVATE KEY-----\n");
    Path mixed = file("AGE-PLUGIN-YUBIKEY-1QQQQ\n" + KeyWriter.toPem(key));
    Run run = ok(trefoil("decrypt", "-i", rsa, "-i", mixed, sealed));
    assertThat(run.out()).isEqualTo("the message");
    assertThat(run.err()).contains("passing over " + rsa, "passing over " + mixed + ": line 1: ");
    refused(trefoil("decrypt", "-i", rsa, "-i", file(spki), sealed), 2, "none of the 2 files");
  }
}
