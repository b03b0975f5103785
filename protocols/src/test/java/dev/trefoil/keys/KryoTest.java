package dev.trefoil.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import dev.trefoil.crypto.Ecdh;
import dev.trefoil.crypto.Ecdsa;
import dev.trefoil.crypto.PrimeGroup;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.objenesis.strategy.StdInstantiatorStrategy;

/** Kryo ignores Java's hooks for serialization, and carries only fields that are not transient. */
class KryoTest {
  private static final byte[] MESSAGE = {1, 2, 3};

  private static Kryo plain() {
    Kryo kryo = new Kryo();
    kryo.setRegistrationRequired(false);
    return kryo;
  }

  /** Spark and Flink make objects without their constructors. */
  private static Kryo withoutConstructors() {
    Kryo kryo = plain();
    kryo.setInstantiatorStrategy(new StdInstantiatorStrategy());
    return kryo;
  }

  private static byte[] write(Kryo kryo, Object key) {
    Output out = new Output(256, -1);
    kryo.writeObject(out, key);
    return out.toBytes();
  }

  private static <K> K sent(Kryo kryo, K key, Class<K> type) {
    return kryo.readObject(new Input(write(kryo, key)), type);
  }

  static Stream<EllipticCurve> curves() {
    EllipticCurve p256 = EllipticCurve.named("P-256");
    Point twice = p256.multiply(p256.basePoint(), BigInteger.TWO);
    return Stream.of(
        p256,
        EllipticCurve.named("dik256k1"),
        p256.withBasePoint(twice.x(), twice.y(), p256.order(), BigInteger.ONE));
  }

  @ParameterizedTest
  @MethodSource("curves")
  void aKeyArrivesWhole(EllipticCurve curve) {
    EcSecretKey key = EcSecretKey.generate(curve);
    byte[] expected = Ecdsa.signer(key).deterministic().sign(MESSAGE);
    Kryo registered = new Kryo();
    registered.register(EcSecretKey.class, new JavaSerializer());
    registered.register(EcPublicKey.class, new JavaSerializer());
    for (Kryo kryo : List.of(plain(), withoutConstructors(), registered)) {
      EcSecretKey secret = sent(kryo, sent(kryo, key, EcSecretKey.class), EcSecretKey.class);
      assertThat(Ecdsa.signer(secret).deterministic().sign(MESSAGE)).isEqualTo(expected);
      assertThat(secret.curve()).isEqualTo(curve);
      EcPublicKey shown = sent(kryo, key.publicKey(), EcPublicKey.class);
      assertThat(Ecdsa.verify(shown, MESSAGE, expected)).isTrue();
      assertThat(sent(kryo, key, EcSecretKey.class).publicKey()).isEqualTo(shown);
    }
  }

  /** Such a copy clones the engine, with whatever earlier calls have left in it. */
  @ParameterizedTest
  @ValueSource(strings = {"secp256k1", "P-256"})
  void aDeepCopyWorksToo(String curve) throws Exception {
    EcSecretKey key = EcSecretKey.generate(EllipticCurve.named(curve));
    Ecdh.agree(key, EcPublicKey.decode(key.curve(), key.publicKey().encodeCompressed()));
    PrimeGroup.of(key.curve()).hashToPoint(MESSAGE, MESSAGE);
    byte[] signature = Ecdsa.sign(withoutConstructors().copy(key), MESSAGE);
    assertThat(Ecdsa.verify(withoutConstructors().copy(key.publicKey()), MESSAGE, signature))
        .isTrue();
  }

  @Test
  void aPointThatWasChangedOnTheWayIsNeverUsed() {
    EcSecretKey key = EcSecretKey.generate(EllipticCurve.named("P-256"));
    byte[] bytes = write(plain(), key.publicKey());
    bytes[bytes.length - 1] ^= 1;
    EcPublicKey changed = plain().readObject(new Input(bytes), EcPublicKey.class);
    assertThatThrownBy(() -> Ecdh.agree(key, changed))
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("JavaSerializer");
  }
}
