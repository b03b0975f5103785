package dev.trefoil.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.security.Key;
import java.security.PrivateKey;
import java.util.Arrays;
import java.util.List;
import org.bouncycastle.crypto.params.Ed25519PrivateKeyParameters;
import org.bouncycastle.crypto.util.PrivateKeyInfoFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The keys on Curve25519, as values. */
class RawKeysTest {
  private static final Ed25519SecretKey SIGNER = Ed25519SecretKey.generate();
  private static final X25519SecretKey AGREER = X25519SecretKey.generate();

  static List<Key> keys() {
    return List.of(SIGNER, SIGNER.publicKey().prepared(), AGREER, AGREER.publicKey());
  }

  private static byte[] serialized(Object key) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    new ObjectOutputStream(bytes).writeObject(key);
    return bytes.toByteArray();
  }

  private static Object read(byte[] bytes) throws Exception {
    return new ObjectInputStream(new ByteArrayInputStream(bytes)).readObject();
  }

  @ParameterizedTest
  @MethodSource("keys")
  void copiesAreEqual(Key key) throws Exception {
    Kryo kryo = new Kryo();
    kryo.setRegistrationRequired(false);
    Output out = new Output(256);
    kryo.writeObject(out, key);
    for (Object copy :
        List.of(read(serialized(key)), kryo.readObject(new Input(out.toBytes()), key.getClass()))) {
      assertThat(copy)
          .isEqualTo(key)
          .hasSameClassAs(key)
          .hasSameHashCodeAs(key)
          .hasToString(key.toString());
    }
    assertThat(keys()).filteredOn(key::equals).hasSize(1);
  }

  @Test
  void aSerializedPointIsValidated() throws IOException {
    byte[] bytes = serialized(SIGNER.publicKey());
    Arrays.fill(bytes, bytes.length - 32, bytes.length, (byte) 0xff);
    assertThatThrownBy(() -> read(bytes))
        .isInstanceOf(InvalidObjectException.class)
        .hasMessageContaining("canonical");
  }

  @Test
  void aSecretShowsOnlyItsKind() {
    assertThat(SIGNER).hasToString("Ed25519 secret key").hasSameHashCodeAs(SIGNER.publicKey());
    assertThat(AGREER).hasToString("X25519 secret key").hasSameHashCodeAs(AGREER.publicKey());
    assertThatThrownBy(() -> Ed25519SecretKey.fromBytes(new byte[64]))
        .hasMessageContaining("not 64; libsodium's");
  }

  private record Foreign(byte[] getEncoded, String getFormat, String getAlgorithm)
      implements PrivateKey {}

  @Test
  void aPublicKeyBesideASeedMustBeItsOwn() throws Exception {
    byte[] der =
        PrivateKeyInfoFactory.createPrivateKeyInfo(
                new Ed25519PrivateKeyParameters(SIGNER.exportSecret()))
            .getEncoded();
    assertThat(Ed25519SecretKey.from(new Foreign(der, "PKCS#8", "Ed25519"))).isEqualTo(SIGNER);
    der[der.length - 1] ^= 1;
    assertThatThrownBy(() -> Ed25519SecretKey.from(new Foreign(der, "PKCS#8", "Ed25519")))
        .hasMessageContaining("not its own");
  }

  @Test
  void onlyEd25519HasAFormOfTwiceTheLength() {
    assertThatThrownBy(() -> Ed25519SecretKey.fromBytes(new byte[64]))
        .hasMessageContaining("libsodium");
    assertThatThrownBy(() -> X25519SecretKey.fromBytes(new byte[64]))
        .hasMessageContaining("not 64")
        .hasMessageNotContaining("libsodium");
  }
}
