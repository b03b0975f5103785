package dev.trefoil.keyfile;

import static dev.trefoil.internal.encoding.Der.integer;
import static dev.trefoil.internal.encoding.Der.octetString;
import static dev.trefoil.internal.encoding.Der.oid;
import static dev.trefoil.internal.encoding.Der.sequence;
import static dev.trefoil.keyfile.Samples.KEY;
import static dev.trefoil.keyfile.Samples.PASSWORD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.internal.encoding.Der;
import dev.trefoil.internal.encoding.DerReader;
import dev.trefoil.internal.encoding.Pem;
import dev.trefoil.testkit.Slow;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.InvalidKeyException;
import java.util.Arrays;
import java.util.List;
import javax.crypto.Cipher;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.PBEParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.crypto.PBEParametersGenerator;
import org.bouncycastle.crypto.generators.PKCS5S2ParametersGenerator;
import org.bouncycastle.crypto.params.KeyParameter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Encrypted keys, built field by field after RFC 8018 with one iteration. */
class PasswordsTest {
  private static final byte[] SALT = {1, 2, 3, 4, 5, 6, 7, 8};
  private static final String PBKDF2 = "1.2.840.113549.1.5.12";
  private static final String AES_128 = "2.16.840.1.101.3.4.1.2";
  private static final String MD5_AND_DES = "1.2.840.113549.1.5.3";
  private static final byte[] USUAL = sequence(octetString(SALT), integer(1));

  private static byte[] pbes2(byte[] plain, String kdf, byte[] parameters, String cipher)
      throws Exception {
    PKCS5S2ParametersGenerator withSha1 = new PKCS5S2ParametersGenerator();
    withSha1.init(PBEParametersGenerator.PKCS5PasswordToUTF8Bytes(PASSWORD), SALT, 1);
    byte[] key = ((KeyParameter) withSha1.generateDerivedParameters(128)).getKey();
    Cipher aes = Cipher.getInstance("AES/CBC/PKCS5Padding");
    aes.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(key, "AES"), new IvParameterSpec(new byte[16]));
    byte[] scheme =
        sequence(sequence(oid(kdf), parameters), sequence(oid(cipher), octetString(new byte[16])));
    return sequence(
        sequence(oid("1.2.840.113549.1.5.13"), scheme), octetString(aes.doFinal(plain)));
  }

  private static byte[] pbes2(byte[]... parameters) throws Exception {
    return pbes2(KEY.getEncoded(), PBKDF2, sequence(parameters), AES_128);
  }

  private static void refused(String reason, byte[] file) {
    assertThatThrownBy(() -> KeyFile.parse(file).secretKey(PASSWORD))
        .isInstanceOf(InvalidKeyException.class)
        .hasMessageContaining(reason);
  }

  @Test
  void theKeyLengthAndTheHashAreOptional() throws Exception {
    byte[] salt = octetString(SALT);
    byte[] sha1 = sequence(oid("1.2.840.113549.2.7"), Der.element(Der.NULL));
    for (byte[] file :
        List.of(
            pbes2(salt, integer(1)),
            pbes2(salt, integer(1), integer(16)),
            pbes2(salt, integer(1), sha1),
            pbes2(salt, integer(1), integer(16), sha1))) {
      assertThat(KeyFile.parse(file).secretKey(PASSWORD)).isEqualTo(KEY);
    }
  }

  @Test
  void unknownSchemesAndUnusableParametersAreNamed() throws Exception {
    byte[] salt = octetString(SALT);
    byte[] unknownHash = sequence(oid("1.2.3"));
    refused("with scrypt", pbes2(KEY.getEncoded(), "1.3.6.1.4.1.11591.4.11", USUAL, AES_128));
    refused("the cipher 1.2.3", pbes2(KEY.getEncoded(), PBKDF2, USUAL, "1.2.3"));
    refused(
        "the cipher SEED-CBC",
        Samples.legacyEncryptedPem().replace("AES-128", "SEED").getBytes(StandardCharsets.UTF_8));
    refused("salt is empty", pbes2(octetString(new byte[0]), integer(1)));
    refused("outside the limit", pbes2(salt, integer(0)));
    // The hash is looked up after the count is checked, so neither of these starts to derive.
    refused("outside the limit", pbes2(salt, integer(10_000_001), unknownHash));
    refused("not supported", pbes2(salt, integer(10_000_000), unknownHash));
  }

  @Test
  void whatDecryptsToNoSecretKeyMeansAWrongPassword() throws Exception {
    for (byte[] plain :
        List.of(KEY.publicKey().getEncoded(), sequence(sequence(), integer(1)), new byte[3])) {
      refused("password is wrong", pbes2(plain, PBKDF2, USUAL, AES_128));
    }
  }

  @Test
  void theOlderSchemesAreRead() throws Exception {
    char[] ascii = "ascii".toCharArray();
    Cipher des = Cipher.getInstance("PBEWithMD5AndDES");
    des.init(
        Cipher.ENCRYPT_MODE,
        SecretKeyFactory.getInstance("PBEWithMD5AndDES").generateSecret(new PBEKeySpec(ascii)),
        new PBEParameterSpec(SALT, 1));
    byte[] body = octetString(des.doFinal(KEY.getEncoded()));
    byte[] file = sequence(sequence(oid(MD5_AND_DES), USUAL), body);
    assertThat(KeyFile.parse(file).secretKey(ascii)).isEqualTo(KEY);
    refused("password is wrong", file);
    assertThatThrownBy(
            () -> KeyFile.parse(sequence(sequence(oid("1.2.3"), USUAL), body)).secretKey(ascii))
        .hasMessageContaining("the scheme 1.2.3")
        .hasMessageNotContaining("scrypt");
  }

  @Test
  void anEncryptedKeyMustBeAloneAndHidesItsPublicKey() throws Exception {
    String locked = Samples.legacyEncryptedPem();
    assertThatThrownBy(() -> KeyFile.parse(locked + locked).secretKey(PASSWORD))
        .hasMessageContaining("found 2 keys");
    assertThat(KeyFile.parse(locked).publicKeyNeedsPassword()).isTrue();
    assertThatThrownBy(KeyFile.parse(locked)::publicKey).hasMessageContaining("give its password");
    assertThat(KeyFile.parse(locked + Samples.PUBLIC_PEM).publicKeyNeedsPassword()).isFalse();
    KeyFile noKey = KeyFile.parse(Pem.write("OTHER THING", SALT));
    assertThatThrownBy(noKey::publicKey).hasMessageContaining("holds no key");
    assertThat(noKey.secretKeyNeedsPassword() || noKey.publicKeyNeedsPassword()).isFalse();
    assertThatThrownBy(() -> KeyFile.parse(locked.replaceFirst("DEK-Info.*", "")))
        .hasMessageContaining("DEK-Info line is missing");
  }

  @Test
  @Slow
  void aWrittenKeyOpensAndHasARandomSaltAndVector(@TempDir Path folder) throws Exception {
    Path file = folder.resolve("key.pem");
    KeyWriter.write(file, KEY, PASSWORD);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
    assertThat(KeyFile.read(file).secretKey(PASSWORD)).isEqualTo(KEY);
    byte[] der = Pem.base64(Files.readString(file).replaceAll("-----.*-----", ""));
    DerReader scheme = DerReader.ofSequence(der).sequence();
    scheme.oid();
    DerReader parts = scheme.sequence();
    DerReader derivation = parts.sequence();
    DerReader cipher = parts.sequence();
    derivation.oid();
    cipher.oid();
    assertThat(List.of(derivation.sequence().octetString(), cipher.octetString()))
        .noneMatch(bytes -> Arrays.equals(bytes, new byte[16]));
  }
}
