package dev.trefoil.keyfile;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.internal.encoding.Der;
import dev.trefoil.internal.encoding.OpenSsh;
import dev.trefoil.internal.encoding.Pem;
import dev.trefoil.keys.Ed25519PublicKey;
import dev.trefoil.keys.Ed25519SecretKey;
import dev.trefoil.keys.X25519PublicKey;
import dev.trefoil.keys.X25519SecretKey;
import dev.trefoil.sealed.AgeIdentity;
import dev.trefoil.sealed.AgeKeyFile;
import dev.trefoil.sealed.AgeRecipient;
import dev.trefoil.sealed.DamagedFileException;
import dev.trefoil.sealed.NoMatchingKeyException;
import dev.trefoil.sealed.Opener;
import dev.trefoil.sealed.Sealer;
import java.nio.charset.StandardCharsets;
import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.bouncycastle.crypto.params.Ed25519PrivateKeyParameters;
import org.bouncycastle.crypto.util.OpenSSHPrivateKeyUtil;
import org.bouncycastle.crypto.util.OpenSSHPublicKeyUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Ed25519 and X25519 in key files: RFC 8410's examples, the JDK's keys, and OpenSSH's as Bouncy
 * Castle writes them.
 */
class Curve25519FilesTest {
  private static final String SECRET =
      "MC4CAQAwBQYDK2VwBCIEINTuctv5E1hK1bbY8fdp+K06/nwoy/HU++CXqI9EdVhC";
  private static final String PUBLIC =
      "MCowBQYDK2VwAyEAGb9ECWmEzf6FQbrBZ9w7lshQhqowtrbLDFw4rXAxZuE=";
  private static final String VERSION_2 =
      "MHICAQEwBQYDK2VwBCIEINTuctv5E1hK1bbY8fdp+K06/nwoy/HU++CXqI9EdVhCoB8wHQYKKoZIhvcNAQkJFDEPDA1DdXJk"
          + "bGUgQ2hhaXJzgSEAGb9ECWmEzf6FQbrBZ9w7lshQhqowtrbLDFw4rXAxZuE=";

  private final Ed25519SecretKey key = KeyFile.parse(SECRET).secretKeyAs(Ed25519SecretKey.class);
  private final Ed25519PrivateKeyParameters theirs =
      new Ed25519PrivateKeyParameters(key.exportSecret());
  private final byte[] blob = OpenSSHPublicKeyUtil.encodePublicKey(theirs.generatePublicKey());
  private final String line = line(blob);

  Curve25519FilesTest() throws Exception {}

  private static String line(byte[] blob) {
    return "ssh-ed25519 " + Base64.getEncoder().encodeToString(blob);
  }

  private static PrivateKey secretOf(byte[] file) throws InvalidKeyException {
    return KeyFile.parse(file).secretKeyAs(PrivateKey.class);
  }

  @Test
  void theExamplesOfRfc8410ReadAndAreWrittenBack() throws Exception {
    assertThat(KeyWriter.toPem(key))
        .isEqualTo("-----BEGIN PRIVATE KEY-----\n" + SECRET + "\n-----END PRIVATE KEY-----\n");
    assertThat(KeyWriter.toPem(key.publicKey())).contains("\n" + PUBLIC + "\n");
    assertThat(KeyFile.parse(VERSION_2).secretKeyAs(PrivateKey.class)).isEqualTo(key);
    for (String text : List.of(SECRET, PUBLIC, VERSION_2, line + " me@host")) {
      assertThat(KeyFile.parse(text).publicKeyAs(Ed25519PublicKey.class))
          .isEqualTo(key.publicKey());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "Ed25519, 1.3.101.112, false",
    "Ed25519, 1.3.101.112, true",
    "X25519, 1.3.101.110, false"
  })
  void aPublicKeyBesideASecretMustBeItsOwn(String algorithm, String oid, boolean explicit)
      throws Exception {
    KeyPair pair = KeyPairGenerator.getInstance(algorithm).generateKeyPair();
    byte[] secret = Arrays.copyOfRange(pair.getPrivate().getEncoded(), 14, 48);
    byte[] point = Arrays.copyOfRange(pair.getPublic().getEncoded(), 11, 44);
    Function<byte[], byte[]> file =
        bits ->
            Der.sequence(
                Der.integer(1),
                Der.sequence(Der.oid(oid)),
                Der.octetString(secret),
                explicit
                    ? Der.explicit(1, Der.element(Der.BIT_STRING, bits))
                    : Der.element(0x81, bits));
    assertThat(secretOf(file.apply(point))).isEqualTo(pair.getPrivate());
    assertThat(KeyFile.parse(KeyWriter.toPem(pair.getPrivate())).publicKeyAs(PublicKey.class))
        .isEqualTo(pair.getPublic());
    point[9] ^= 1;
    assertThatThrownBy(() -> secretOf(file.apply(point))).hasMessageContaining("do not match");
    assertThatThrownBy(() -> KeyFile.parse(file.apply(point)).publicKeyAs(PublicKey.class))
        .hasMessageContaining("do not match");
    byte[] cut = Der.sequence(Der.sequence(Der.oid(oid)), Der.bitString(new byte[31]));
    assertThatThrownBy(() -> KeyFile.parse(cut).publicKeyAs(PublicKey.class))
        .hasMessageContaining("31 bytes instead of 32");
  }

  @Test
  void anOpenSshSecretReadsUnlessAnyCopyOfItsPublicKeyOrItsSeedWasChanged() throws Exception {
    byte[] file = OpenSSHPrivateKeyUtil.encodePrivateKey(theirs);
    assertThat(secretOf(Pem.write("OPENSSH PRIVATE KEY", file).getBytes(US_ASCII))).isEqualTo(key);
    int lastPoint =
        HexFormat.of()
                .formatHex(file)
                .lastIndexOf(HexFormat.of().formatHex(key.publicKey().encode()))
            / 2;
    for (int at : new int[] {70, lastPoint - 40, lastPoint - 33, lastPoint - 1, lastPoint}) {
      byte[] changed = file.clone();
      changed[at] ^= 1;
      assertThatThrownBy(
              () -> secretOf(Pem.write("OPENSSH PRIVATE KEY", changed).getBytes(US_ASCII)),
              "byte " + at)
          .hasMessageContaining("damaged");
    }
  }

  @Test
  void theCallerChoosesTheKind() throws Exception {
    X25519SecretKey agreeing = X25519SecretKey.generate();
    KeyFile three =
        KeyFile.parse(KeyWriter.toPem(key) + Samples.SECRET_PEM + KeyWriter.toPem(agreeing));
    assertThat(three.secretKeyAs(Ed25519SecretKey.class)).isEqualTo(key);
    assertThat(three.secretKeyAs(X25519SecretKey.class)).isEqualTo(agreeing);
    assertThat(three.publicKeyAs(X25519PublicKey.class)).isEqualTo(agreeing.publicKey());
    assertThat(three.secretKeyAs(PrivateKey.class))
        .isEqualTo(three.secretKey())
        .isEqualTo(Samples.KEY);
    assertThatThrownBy(
            () -> secretOf((KeyWriter.toPem(key) + KeyWriter.toPem(agreeing)).getBytes(US_ASCII)))
        .hasMessageContaining("found 2 keys");
    assertThatThrownBy(KeyFile.parse(SECRET)::secretKey)
        .hasMessageContainingAll("for Ed25519, but", "secretKeyAs");
    assertThatThrownBy(() -> KeyFile.parse(Samples.PUBLIC_PEM).publicKeyAs(X25519PublicKey.class))
        .hasMessageContaining("for ECDSA or ECDH, but this needs one for X25519");
    assertThatThrownBy(() -> three.secretKeyAs(java.security.interfaces.RSAPrivateKey.class))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void agesKeysAreX25519Keys() throws Exception {
    X25519SecretKey agreeing = X25519SecretKey.generate();
    AgeIdentity identity = AgeIdentity.ofX25519(agreeing);
    assertThat(secretOf(identity.exportSecret().getBytes(US_ASCII))).isEqualTo(agreeing);
    assertThat(KeyFile.parse(identity.recipient().toString()).publicKeyAs(PublicKey.class))
        .isEqualTo(agreeing.publicKey());
    assertThat(AgeKeyFile.parse(KeyWriter.toPem(agreeing.publicKey())).recipients())
        .containsExactly(identity.recipient());
  }

  @Test
  void aListMixesKindsAndRefusesByLine() throws Exception {
    String list =
        "# "
            + line(OpenSsh.blob(Ed25519SecretKey.generate().publicKey().encode()))
            + "\nno-pty "
            + line
            + " carol\n"
            + Samples.PUBLIC_PEM;
    assertThat(KeyFile.parse(list).verifyingKeys())
        .containsExactly(key.publicKey(), Samples.KEY.publicKey());
    assertThat(AgeKeyFile.parse(list).recipients())
        .containsExactly(AgeRecipient.parse(line), AgeRecipient.of(Samples.KEY.publicKey()));
    assertThatThrownBy(KeyFile.parse(list)::publicKeys)
        .hasMessageStartingWith("line 2: found a key for Ed25519");
    String recipient = AgeIdentity.generateX25519().recipient().toString();
    byte[] offCurve = OpenSsh.blob(Arrays.copyOf(new byte[] {2}, 32));
    Map.of(
            recipient,
            "cannot sign",
            line + recipient,
            "wrong length",
            line.substring(0, 76),
            "ends too early",
            line(offCurve),
            "not the canonical")
        .forEach(
            (bad, reason) ->
                assertThatThrownBy(() -> KeyFile.parse(list + bad).verifyingKeys())
                    .hasMessageStartingWith("line 7: ")
                    .hasMessageContaining(reason));
  }

  @Test
  void nothingIsSealedToAPointOfSmallOrder() {
    for (String point :
        List.of(
            "01" + "00".repeat(31),
            "00".repeat(32),
            "ec" + "ff".repeat(30) + "7f",
            "c7176a703d4dd84fba3c0b760d10670f2a2053fa2c39ccc64ec7fd7792ac037a")) {
      assertThatThrownBy(
              () -> AgeRecipient.parse(line(OpenSsh.blob(HexFormat.of().parseHex(point)))))
          .hasMessageContaining("Ed25519 point has a small order");
    }
    assertThatThrownBy(() -> AgeRecipient.ofX25519(X25519PublicKey.decode(new byte[32])))
        .hasMessageContaining("small order");
  }

  @Test
  void anSshStanzaOpensOnlyWithItsKeyAndOnlyIfItIsSound() throws Exception {
    AgeIdentity identity = AgeIdentity.ofEd25519(key);
    assertThat(identity.recipient()).hasToString(line);
    assertThatThrownBy(identity::exportSecret).isInstanceOf(IllegalStateException.class);
    byte[] sealed = Sealer.to(AgeRecipient.parse(line + " carol")).seal(blob);
    assertThat(Opener.with(identity).open(sealed)).isEqualTo(blob);
    assertThatThrownBy(
            () -> Opener.with(AgeIdentity.ofEd25519(Ed25519SecretKey.generate())).open(sealed))
        .isInstanceOf(NoMatchingKeyException.class)
        .hasMessageContaining("another (ssh-ed25519)");
    String file = new String(sealed, StandardCharsets.ISO_8859_1);
    String share = file.split("[ \n]")[4];
    Map.of(
            share + " x",
            "number of arguments",
            "AAAA",
            "wrong length",
            "A".repeat(43),
            "small order")
        .forEach(
            (bad, reason) ->
                assertThatThrownBy(
                        () ->
                            Opener.with(identity)
                                .open(
                                    file.replace(share, bad).getBytes(StandardCharsets.ISO_8859_1)))
                    .isInstanceOf(DamagedFileException.class)
                    .hasMessageContaining(reason));
  }
}
