package dev.trefoil.keyfile;

import static dev.trefoil.keyfile.Samples.KEY;
import static dev.trefoil.keyfile.Samples.PASSWORD;
import static dev.trefoil.keyfile.Samples.PUBLIC_PEM;
import static dev.trefoil.keyfile.Samples.SECRET_PEM;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.internal.encoding.CurveParameters;
import dev.trefoil.internal.encoding.Der;
import dev.trefoil.internal.encoding.Pem;
import dev.trefoil.internal.encoding.PublicKeyInfo;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.oracle.Oracle;
import dev.trefoil.testkit.Needs;
import java.io.ByteArrayInputStream;
import java.math.BigInteger;
import java.net.URLEncoder;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.InvalidKeyException;
import java.security.KeyFactory;
import java.security.KeyPairGenerator;
import java.security.interfaces.ECPrivateKey;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.bouncycastle.crypto.params.ECPrivateKeyParameters;
import org.bouncycastle.crypto.util.OpenSSHPrivateKeyUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the reader takes. */
class KeyFileTest {
  private static final List<UnaryOperator<String>> MANGLINGS =
      List.of(
          pem -> pem.replace("\n", "\r\n"),
          pem -> pem.replace("\n", "\r"),
          pem -> pem.replace("\n", " "),
          pem -> pem.replace("\n", ""),
          pem -> pem.replace(" ", "\n"),
          pem -> pem.replace("\n", " \t\n\n"),
          pem -> pem.replace("\n", "`r`n"),
          pem -> pem.replace("\n", "\\\n"),
          pem -> pem.replace("\n", "&#xD;&#10;"),
          pem -> pem.replace("\n", "\u200b\n").replace(" ", "\u00a0"),
          pem -> pem.replace("-----", "—–"),
          pem -> pem.replace("=", ""),
          pem -> "KEY=\"" + pem.replace("\n", "\\n") + "\"",
          pem -> "'" + pem.replace("\n", "\\\\r\\\\n") + "'",
          pem -> "{\"k\":\"" + pem.replace("\n", "\\n").replace("/", "\\/").replace("+", "\\u002B"),
          pem -> "String key = \"" + pem.replace("\n", "\\n\"\n    + \"") + "\";",
          pem -> "key: |\n" + pem.indent(4),
          pem -> "Hello — مرحبا,\n> " + pem.replace("\n", "\n> ") + "\nBye",
          pem -> "Bag Attributes\n    friendlyName: 100%\n" + pem + "# the end",
          pem -> URLEncoder.encode(pem, UTF_8).replace("+", "%20"),
          pem -> Base64.getEncoder().encodeToString(pem.getBytes(UTF_8)),
          pem -> "tls.key: " + Base64.getMimeEncoder().encodeToString(pem.getBytes(UTF_8)));

  @Test
  void everyPublicVectorHoldsItsKey() throws Exception {
    Path folder = Needs.vectors("key-files");
    KeyFactory sun = KeyFactory.getInstance("EC", "SunEC");
    byte[] pkcs8 = Files.readAllBytes(folder.resolve("ecc_p256_private_p8_clear.der"));
    byte[] x509 = Files.readAllBytes(folder.resolve("ecc_p256_public.der"));
    BigInteger secret = ((ECPrivateKey) sun.generatePrivate(new PKCS8EncodedKeySpec(pkcs8))).getS();
    try (Stream<Path> listing = Files.list(folder)) {
      List<Path> files = listing.toList();
      assertThat(files).hasSizeGreaterThanOrEqualTo(14);
      for (Path path : files) {
        String name = path.getFileName().toString();
        KeyFile file = KeyFile.read(path);
        assertThat(file.secretKeyNeedsPassword()).as(name).isEqualTo(name.contains("_enc_"));
        if (name.contains("private_openssh")) {
          // This file alone holds another key.
          byte[] blob = Pem.base64(Files.readString(path).replaceAll("-----.*-----", ""));
          var theirs = (ECPrivateKeyParameters) OpenSSHPrivateKeyUtil.parsePrivateKeyBlob(blob);
          assertThat(file.secretKey().getS()).isEqualTo(theirs.getD());
        } else if (name.contains("private")) {
          assertThat(file.secretKey("secret".toCharArray()).getS()).as(name).isEqualTo(secret);
        } else {
          assertThat(file.publicKey())
              .as(name)
              .isEqualTo(sun.generatePublic(new X509EncodedKeySpec(x509)));
        }
      }
    }
  }

  @Test
  void mangledTextReadsLikeCleanText() throws Exception {
    String legacy = Samples.legacyEncryptedPem();
    assertThat(SECRET_PEM).contains("+", "/");
    for (UnaryOperator<String> mangle : MANGLINGS) {
      String what = mangle.apply("-----A B-----\n");
      assertThat(KeyFile.parse(mangle.apply(SECRET_PEM)).secretKey()).as(what).isEqualTo(KEY);
      assertThat(KeyFile.parse(mangle.apply(legacy)).secretKey(PASSWORD)).as(what).isEqualTo(KEY);
      assertThat(KeyFile.parse(mangle.apply(PUBLIC_PEM)).publicKey()).isEqualTo(KEY.publicKey());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE", "windows-1252"})
  void everyEncodingReadsAlike(String charset) throws Exception {
    for (String before : List.of("", "\ufeff", "\ufeffClé de Zoë\r\n")) {
      assertThat(KeyFile.parse((before + SECRET_PEM).getBytes(charset)).secretKey()).isEqualTo(KEY);
    }
  }

  @Test
  void derReadsBareInBase64OrHexAndUnderTheWrongLabel() throws Exception {
    byte[] der = KEY.getEncoded();
    byte[] withLineEnd = Arrays.copyOf(der, der.length + 1);
    withLineEnd[der.length] = '\n';
    assertThat(KeyFile.parse(withLineEnd).secretKey()).isEqualTo(KEY);
    for (String text :
        List.of(
            Base64.getEncoder().encodeToString(der),
            "export KEY='" + Base64.getUrlEncoder().encodeToString(der) + "'\n",
            HexFormat.ofDelimiter(":").formatHex(der),
            SECRET_PEM.replace("PRIVATE", "EC PRIVATE"))) {
      assertThat(KeyFile.parse(text).secretKey()).isEqualTo(KEY);
    }
  }

  @Test
  void aSecretMayBeWrittenShortOrWithASignByte() throws Exception {
    Oracle oracle = Oracle.of("P-256");
    for (BigInteger d : List.of(BigInteger.TEN, oracle.n().subtract(BigInteger.TEN))) {
      byte[] der = Samples.sec1(d.toByteArray(), Samples.curveField());
      assertThat(KeyFile.parse(der).secretKey().getS()).isEqualTo(d);
    }
  }

  @Test
  void otherBlocksAroundTheKeyArePassedOver() throws Exception {
    byte[] edwards =
        KeyPairGenerator.getInstance("Ed25519").generateKeyPair().getPrivate().getEncoded();
    String others =
        Pem.write("EC PARAMETERS", CurveParameters.encode(KEY.curve()))
            + Pem.write("DH PARAMETERS", Der.sequence())
            + Pem.write("PRIVATE KEY", edwards)
            + Samples.certificate("root", "root", Samples.key(3));
    String unnamed = Pem.write("EC PRIVATE KEY", Samples.sec1(KEY.exportSecret()));
    for (String text : List.of(others + unnamed, SECRET_PEM + others + PUBLIC_PEM + SECRET_PEM)) {
      assertThat(KeyFile.parse(text).secretKey()).isEqualTo(KEY);
      assertThat(KeyFile.parse(text).publicKey()).isEqualTo(KEY.publicKey());
    }
    KeyFile locked =
        KeyFile.parse(Samples.legacyEncryptedPem() + Samples.certificate("a", "b", KEY));
    assertThat(locked.secretKeyNeedsPassword()).isTrue();
    assertThat(locked.publicKeyNeedsPassword()).isFalse();
    assertThat(locked.publicKey()).isEqualTo(KEY.publicKey());
  }

  @Test
  void aChainGivesItsLeafInAnyOrder() throws Exception {
    String root = Samples.certificate("root", "root", Samples.key(3));
    String middle = Samples.certificate("root", "middle", Samples.key(4));
    String leaf = Samples.certificate("middle", "leaf", KEY);
    for (String chain : List.of(leaf + middle + root, root + middle + leaf, middle + leaf)) {
      assertThat(KeyFile.parse(chain).publicKey()).isEqualTo(KEY.publicKey());
    }
    assertThatThrownBy(() -> KeyFile.parse(root + leaf).publicKey())
        .hasMessageContaining("not one chain");
  }

  @Test
  void writtenSecretsAreForTheirOwnerAloneAndReplaceNothing(@TempDir Path folder) throws Exception {
    Path file = folder.resolve("key.pem");
    KeyWriter.write(file, KEY);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
    EcSecretKey other = Samples.key(5);
    assertThatThrownBy(() -> KeyWriter.write(file, other))
        .isInstanceOf(FileAlreadyExistsException.class);
    assertThatThrownBy(() -> KeyWriter.write(file, other.publicKey()))
        .isInstanceOf(FileAlreadyExistsException.class);
    assertThatThrownBy(() -> KeyWriter.toPem(KEY, new char[0])).hasMessageContaining("empty");
    assertThat(KeyFile.read(file).secretKey()).isEqualTo(KEY);
  }

  @Test
  void theLimitsThemselvesAreAllowed() throws Exception {
    assertThat(KeyFile.parse(SECRET_PEM.repeat(16)).secretKey()).isEqualTo(KEY);
    byte[] largest = Arrays.copyOf(KEY.getEncoded(), KeyFile.MAX_BYTES);
    assertThat(KeyFile.read(new ByteArrayInputStream(largest)).secretKey()).isEqualTo(KEY);
    byte[] larger = Arrays.copyOf(largest, KeyFile.MAX_BYTES + 1);
    assertThatThrownBy(() -> KeyFile.read(new ByteArrayInputStream(larger)))
        .hasMessageContaining("1 MiB");
  }

  @Test
  void aHybridPointMustStateTheParityOfItsY() throws Exception {
    for (int seed = 1; seed <= 4; seed++) {
      EcPublicKey key = Samples.key(seed).publicKey();
      byte[] der = key.getEncoded();
      der[der.length - 65] = (byte) (key.getW().getAffineY().testBit(0) ? 7 : 6);
      assertThat(KeyFile.parse(der).publicKey()).isEqualTo(key);
      der[der.length - 65] ^= 1;
      assertThatThrownBy(KeyFile.parse(der)::publicKey).isInstanceOf(InvalidKeyException.class);
    }
    byte[] empty = new PublicKeyInfo(KEY.curve(), new byte[0]).encode();
    assertThatThrownBy(KeyFile.parse(empty)::publicKey).hasMessageContaining("empty");
  }

  @Test
  void requestsAndOldAndTrustedCertificatesHoldTheirKey() throws Exception {
    byte[] key = KEY.publicKey().getEncoded();
    byte[] name = Der.sequence(Der.utf8String("me"));
    byte[] none = Der.sequence();
    for (byte[] body :
        List.of(
            Der.sequence(Der.integer(0), name, key, Der.explicit(0, new byte[0])),
            Der.sequence(Der.integer(1), none, name, none, name, key))) {
      byte[] signed = Der.sequence(body, none, Der.bitString(new byte[1]));
      assertThat(KeyFile.parse(signed).publicKey()).isEqualTo(KEY.publicKey());
      String trusted = Pem.write("TRUSTED CERTIFICATE", Bytes.concat(signed, none));
      assertThat(KeyFile.parse(trusted).publicKey()).isEqualTo(KEY.publicKey());
      assertThatThrownBy(() -> KeyFile.parse(trusted.replace("TRUSTED ", "")))
          .hasMessageContaining("damaged");
    }
  }

  @Test
  void aWrittenPublicKeyIsItsEncodingInPem() {
    String base64 = Base64.getEncoder().encodeToString(KEY.publicKey().getEncoded());
    assertThat(KeyWriter.toPem(KEY.publicKey()).lines())
        .containsExactly(
            "-----BEGIN PUBLIC KEY-----",
            base64.substring(0, 64),
            base64.substring(64),
            "-----END PUBLIC KEY-----");
  }
}
