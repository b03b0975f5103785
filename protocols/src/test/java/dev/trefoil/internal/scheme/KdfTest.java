package dev.trefoil.internal.scheme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.hash.Hash;
import java.util.Random;
import org.bouncycastle.crypto.generators.HKDFBytesGenerator;
import org.bouncycastle.crypto.macs.HMac;
import org.bouncycastle.crypto.params.HKDFParameters;
import org.bouncycastle.crypto.params.KeyParameter;
import org.bouncycastle.jcajce.provider.util.DigestFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class KdfTest {
  private final Random random = new Random(1);

  private byte[] bytes(int length) {
    byte[] bytes = new byte[length];
    random.nextBytes(bytes);
    return bytes;
  }

  @ParameterizedTest
  @EnumSource
  void hmacMatchesBouncyCastleForEveryKeyLength(Hash hash) {
    Hmac ours = new Hmac(hash, bytes(5));
    for (int length = 146; length >= 0; length--) {
      byte[] key = bytes(length);
      byte[] message = bytes(length);
      HMac theirs = new HMac(DigestFactory.getDigest(hash.toString()));
      theirs.init(new KeyParameter(key));
      theirs.update(message, 0, length);
      byte[] expected = new byte[theirs.getMacSize()];
      theirs.doFinal(expected, 0);
      ours.rekey(key);
      assertThat(ours.update(message).finish()).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @EnumSource
  void hkdfMatchesBouncyCastle(Hash hash) {
    for (int length : new int[] {1, hash.length(), hash.length() + 1, 255 * hash.length()}) {
      byte[] salt = bytes(length - 1);
      byte[] material = bytes(22);
      byte[] info = bytes(length % 7);
      HKDFBytesGenerator theirs = new HKDFBytesGenerator(DigestFactory.getDigest(hash.toString()));
      theirs.init(new HKDFParameters(material, salt, info));
      byte[] expected = new byte[length];
      theirs.generateBytes(expected, 0, length);
      assertThat(HkdfScheme.derive(hash, salt, material, info, length)).isEqualTo(expected);
    }
  }

  @Test
  void hkdfGivesUpTo255Blocks() {
    byte[] key = bytes(32);
    assertThat(HkdfScheme.expand(Hash.SHA256, key, key, 0)).isEmpty();
    for (int length : new int[] {-1, 8161}) {
      assertThatThrownBy(() -> HkdfScheme.expand(Hash.SHA256, key, key, length))
          .hasMessage("HKDF gives 0 to 8160 bytes");
    }
  }

  @Test
  void aMessageMayStartWithOneByteOrNotAtAll() {
    Hmac hmac = new Hmac(Hash.SHA256, bytes(32));
    assertThat(hmac.update((byte) 7).finish()).isEqualTo(hmac.update(new byte[] {7}).finish());
    assertThat(hmac.finish()).isEqualTo(hmac.update(new byte[0]).finish());
  }
}
