package dev.trefoil.fuzz.keys;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.encoding.CurveParameters;
import dev.trefoil.internal.encoding.Der;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.keys.Ed25519SecretKey;
import dev.trefoil.keys.X25519SecretKey;
import dev.trefoil.support.KeyCurve;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import javax.crypto.Cipher;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.PBEParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** Keys, and the containers of other programs that Trefoil reads but does not write. */
final class SampleKeys {
  static final char[] PASSWORD = "password".toCharArray();

  private static final byte[] SALT = new byte[8];
  private static final byte[] IV = new byte[16];

  private SampleKeys() {}

  /** Returns a key on a curve with an identifier, a twin of one, one without, and an odd size. */
  static List<EcSecretKey> keys() {
    return Stream.of("P-256", "dik256k1", "dik384", "P-521")
        .map(name -> EcSecretKey.generate(EllipticCurve.named(name)))
        .toList();
  }

  static List<PrivateKey> rawKeys() {
    return List.of(Ed25519SecretKey.generate(), X25519SecretKey.generate());
  }

  /** Returns PKCS#8 with attributes and the public key, for one of {@link #rawKeys}. */
  static byte[] version2(PrivateKey key) {
    byte[] plain = key.getEncoded();
    return Der.sequence(
        Der.integer(1),
        Arrays.copyOfRange(plain, 5, plain.length),
        Der.element(Der.EXPLICIT),
        Der.element(0x81, new byte[1], KeyCurve.bare(KeyCurve.publicHalf(key))));
  }

  static String pem(String label, String headers, byte[] content) {
    return "-----BEGIN %1$s-----\n%2$s%3$s\n-----END %1$s-----\n"
        .formatted(label, headers, Base64.getMimeEncoder().encodeToString(content));
  }

  /** Returns an ECPrivateKey with the given optional parts. */
  static byte[] sec1(EcSecretKey key, byte[]... parts) {
    return Der.sequence(Der.integer(1), Der.octetString(key.exportSecret()), Bytes.concat(parts));
  }

  static byte[] sec1WithCurve(EcSecretKey key) {
    return sec1(
        key,
        Der.explicit(0, CurveParameters.encode(key.curve())),
        Der.explicit(1, Der.bitString(key.publicKey().encode())));
  }

  static byte[] certificate(String issuer, String subject, PublicKey key) {
    byte[] nothing = Der.sequence();
    byte[] body =
        Der.sequence(
            Der.explicit(0, Der.integer(2)),
            Der.integer(1),
            nothing,
            Der.sequence(Der.utf8String(issuer)),
            nothing,
            Der.sequence(Der.utf8String(subject)),
            key.getEncoded());
    return Der.sequence(body, nothing, Der.bitString(new byte[1]));
  }

  /** Encrypts as KeyWriter does, but with one iteration where it takes 600,000. */
  static byte[] pbes2(byte[] plain) throws GeneralSecurityException {
    byte[] key =
        SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
            .generateSecret(new PBEKeySpec(PASSWORD, SALT, 1, 128))
            .getEncoded();
    byte[] pbkdf2 =
        Der.sequence(
            Der.octetString(SALT),
            Der.integer(1),
            Der.integer(16),
            Der.sequence(Der.oid("1.2.840.113549.2.9")));
    byte[] parameters =
        Der.sequence(
            Der.sequence(Der.oid("1.2.840.113549.1.5.12"), pbkdf2),
            Der.sequence(Der.oid("2.16.840.1.101.3.4.1.2"), Der.octetString(IV)));
    return Der.sequence(
        Der.sequence(Der.oid("1.2.840.113549.1.5.13"), parameters),
        Der.octetString(aes(key, plain)));
  }

  /** Encrypts with PKCS#12's triple DES. */
  static byte[] pkcs12Scheme(byte[] plain) throws GeneralSecurityException {
    String name = "PBEWithSHA1AndDESede";
    Cipher cipher = Cipher.getInstance(name);
    cipher.init(
        Cipher.ENCRYPT_MODE,
        SecretKeyFactory.getInstance(name).generateSecret(new PBEKeySpec(PASSWORD)),
        new PBEParameterSpec(SALT, 1));
    return Der.sequence(
        Der.sequence(
            Der.oid("1.2.840.113549.1.12.1.3"),
            Der.sequence(Der.octetString(SALT), Der.integer(1))),
        Der.octetString(cipher.doFinal(plain)));
  }

  static String legacyPem(byte[] plain) throws GeneralSecurityException {
    byte[] key =
        MessageDigest.getInstance("MD5")
            .digest(Bytes.concat(new String(PASSWORD).getBytes(UTF_8), SALT));
    return pem(
        "EC PRIVATE KEY",
        "Proc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC," + HexFormat.of().formatHex(IV) + "\n\n",
        aes(key, plain));
  }

  private static byte[] aes(byte[] key, byte[] plain) throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance("AES/CBC/PKCS5Padding");
    cipher.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(key, "AES"), new IvParameterSpec(IV));
    return cipher.doFinal(plain);
  }

  static byte[] sshPublic(EcPublicKey p256) {
    return Bytes.concat(ssh("ecdsa-sha2-nistp256"), ssh("nistp256"), ssh(p256.encode()));
  }

  static String sshLine(byte[] blob) {
    return "ecdsa-sha2-nistp256 " + Base64.getEncoder().encodeToString(blob) + " comment\n";
  }

  static byte[] sshSecret(EcSecretKey p256) {
    return sshSecret(sshPublic(p256.publicKey()), p256.exportSecret());
  }

  static byte[] sshSecret(Ed25519SecretKey key) {
    byte[] point = key.publicKey().encode();
    return sshSecret(
        Bytes.concat(ssh("ssh-ed25519"), ssh(point)), Bytes.concat(key.exportSecret(), point));
  }

  private static byte[] sshSecret(byte[] publicPart, byte[] secret) {
    byte[] secretPart = Bytes.concat(new byte[8], publicPart, ssh(secret));
    return Bytes.concat(
        "openssh-key-v1\0".getBytes(UTF_8),
        ssh("none"),
        ssh("none"),
        ssh(""),
        new byte[] {0, 0, 0, 1},
        ssh(publicPart),
        ssh(secretPart));
  }

  private static byte[] ssh(String text) {
    return ssh(text.getBytes(UTF_8));
  }

  private static byte[] ssh(byte[] bytes) {
    return ByteBuffer.allocate(4 + bytes.length).putInt(bytes.length).put(bytes).array();
  }

  /** Returns a PKCS#12 store of one key, without certificates or a MAC. */
  static byte[] keyStore(EcSecretKey key) throws GeneralSecurityException {
    byte[] bag =
        Der.sequence(
            Der.oid("1.2.840.113549.1.12.10.1.2"), Der.explicit(0, pbes2(key.getEncoded())));
    return Der.sequence(Der.integer(3), data(Der.sequence(data(Der.sequence(bag)))));
  }

  private static byte[] data(byte[] content) {
    return Der.sequence(Der.oid("1.2.840.113549.1.7.1"), Der.explicit(0, Der.octetString(content)));
  }
}
