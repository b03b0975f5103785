package dev.trefoil.keyfile;

import dev.trefoil.internal.encoding.CurveParameters;
import dev.trefoil.internal.encoding.Der;
import dev.trefoil.internal.encoding.Pem;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.oracle.Oracle;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.HexFormat;
import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** Throwaway keys, and forms of them that the writer does not produce. */
public final class Samples {
  static final EcSecretKey KEY = key(6);
  static final String SECRET_PEM = KeyWriter.toPem(KEY);
  public static final String PUBLIC_PEM = KeyWriter.toPem(KEY.publicKey());
  public static final char[] PASSWORD = "pâss".toCharArray();

  private Samples() {}

  static EcSecretKey key(long seed) {
    return EcSecretKey.generate(Oracle.of("P-256").curve(), Oracle.seeded(seed));
  }

  static byte[] sec1(byte[] secret, byte[]... rest) {
    return Der.sequence(
        Der.integer(1), Der.octetString(secret), org.bouncycastle.util.Arrays.concatenate(rest));
  }

  static byte[] curveField() {
    return Der.explicit(0, CurveParameters.encode(KEY.curve()));
  }

  public static String legacyEncryptedPem() throws Exception {
    byte[] iv = Oracle.bytes(Oracle.seeded(2), 16);
    MessageDigest md5 = MessageDigest.getInstance("MD5");
    md5.update(new String(PASSWORD).getBytes(StandardCharsets.UTF_8));
    md5.update(iv, 0, 8);
    Cipher aes = Cipher.getInstance("AES/CBC/PKCS5Padding");
    aes.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(md5.digest(), "AES"), new IvParameterSpec(iv));
    String header = "Proc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC," + HexFormat.of().formatHex(iv);
    return Pem.write("EC PRIVATE KEY", aes.doFinal(sec1(KEY.exportSecret(), curveField())))
        .replaceFirst("\n", "\n" + header + "\n\n");
  }

  /** Returns a certificate with only what the reader looks at. */
  static String certificate(String issuer, String subject, EcSecretKey key) {
    byte[] body =
        Der.sequence(
            Der.explicit(0, Der.integer(2)),
            Der.integer(1),
            Der.sequence(),
            Der.sequence(Der.utf8String(issuer)),
            Der.sequence(),
            Der.sequence(Der.utf8String(subject)),
            key.publicKey().getEncoded());
    return Pem.write("CERTIFICATE", Der.sequence(body, Der.sequence(), Der.bitString(new byte[1])));
  }
}
