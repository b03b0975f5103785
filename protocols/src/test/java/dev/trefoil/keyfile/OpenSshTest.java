package dev.trefoil.keyfile;

import static dev.trefoil.keyfile.Samples.KEY;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.internal.encoding.Pem;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.keys.EcSecretKey;
import java.nio.ByteBuffer;
import java.security.InvalidKeyException;
import java.util.Arrays;
import java.util.Base64;
import org.junit.jupiter.api.Test;

/** Files built field by field after OpenSSH's PROTOCOL.key. */
class OpenSshTest {
  private static final String MAGIC = "openssh-key-v1\0";
  private static final String TYPE = "ecdsa-sha2-nistp256";

  private static byte[] string(byte[] bytes) {
    return ByteBuffer.allocate(4 + bytes.length).putInt(bytes.length).put(bytes).array();
  }

  private static byte[] string(String text) {
    return string(text.getBytes(US_ASCII));
  }

  static byte[] blob(EcSecretKey key) {
    return blob(TYPE, key);
  }

  private static byte[] blob(String type, EcSecretKey key) {
    return Bytes.concat(string(type), string("nistp256"), string(key.publicKey().encode()));
  }

  private static byte[] file(String magic, String cipher, String type) {
    return Bytes.concat(
        magic.getBytes(US_ASCII),
        string(cipher),
        string("none"),
        string(""),
        new byte[] {0, 0, 0, 1},
        string(blob(type, KEY)),
        string(Bytes.concat(new byte[8], blob(type, KEY), string(KEY.getS().toByteArray()))));
  }

  private static KeyFile armoured(byte[] file) throws InvalidKeyException {
    return KeyFile.parse(Pem.write("OPENSSH PRIVATE KEY", file));
  }

  private static void refused(String reason, byte[] file) {
    assertThatThrownBy(() -> armoured(file).secretKey())
        .isInstanceOf(InvalidKeyException.class)
        .hasMessageContaining(reason);
  }

  @Test
  void bothHalvesRead() throws Exception {
    assertThat(armoured(file(MAGIC, "none", TYPE)).secretKey()).isEqualTo(KEY);
    KeyFile line =
        KeyFile.parse(TYPE + " " + Base64.getEncoder().encodeToString(blob(KEY)) + " me");
    assertThat(line.publicKey()).isEqualTo(KEY.publicKey());
    assertThatThrownBy(line::secretKey).hasMessageContaining("found a public key");
  }

  @Test
  void everyOtherFileIsNamed() {
    refused("lacks OpenSSH's header", file("openssh-key-v2\0", "none", TYPE));
    refused("with a passphrase", file(MAGIC, "aes256-ctr", TYPE));
    refused("wrong length for Ed25519", file(MAGIC, "none", "ssh-ed25519"));
    refused("ssh-keygen -p -f COPY", file(MAGIC, "aes256-ctr", "ssh-ed25519"));
    refused("RSA", file(MAGIC, "none", "ssh-rsa"));
    refused("another of OpenSSH's", file(MAGIC, "none", "ssh-xmss"));
    byte[] good = file(MAGIC, "none", TYPE);
    refused("ends too early", Arrays.copyOf(good, good.length - 1));
    good[MAGIC.length()] = -1;
    refused("ends too early", good);
  }
}
