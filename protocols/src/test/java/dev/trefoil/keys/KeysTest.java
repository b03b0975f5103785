package dev.trefoil.keys;

import static java.math.BigInteger.ONE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.crypto.Ecdh;
import dev.trefoil.crypto.Ecdsa;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.hash.Hash;
import dev.trefoil.internal.encoding.Der;
import dev.trefoil.internal.encoding.DerException;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.internal.scheme.KeyAccess;
import dev.trefoil.keyfile.KeyFile;
import dev.trefoil.keyfile.KeyWriter;
import dev.trefoil.oracle.Oracle;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.crypto.params.ECDomainParameters;
import org.bouncycastle.math.ec.ECPoint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class KeysTest {
  private final SecureRandom random = Oracle.seeded(10);

  private static byte[] serialize(Object value) throws Exception {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(value);
    }
    return bytes.toByteArray();
  }

  private static Object deserialize(byte[] bytes) throws Exception {
    return new ObjectInputStream(new ByteArrayInputStream(bytes)).readObject();
  }

  private static byte[] replace(byte[] stream, byte[] old, byte[] replacement) {
    return new String(stream, ISO_8859_1)
        .replace(new String(old, ISO_8859_1), new String(replacement, ISO_8859_1))
        .getBytes(ISO_8859_1);
  }

  /** Defines, as a user would, a curve that Bouncy Castle knows and we do not. */
  private static Oracle ownCurve(String name) {
    X9ECParameters theirs = ECNamedCurveTable.getByName(name);
    ECPoint base = theirs.getG().normalize();
    EllipticCurve curve =
        EllipticCurve.weierstrass(
                theirs.getCurve().getField().getCharacteristic(),
                theirs.getCurve().getA().toBigInteger(),
                theirs.getCurve().getB().toBigInteger())
            .withBasePoint(
                base.getAffineXCoord().toBigInteger(),
                base.getAffineYCoord().toBigInteger(),
                theirs.getN(),
                theirs.getH());
    return new Oracle(curve, new ECDomainParameters(theirs));
  }

  @ParameterizedTest
  @MethodSource(Oracle.EVERY_CURVE)
  void keysAreValidatedAgainWhenDeserialized(Oracle oracle) throws Exception {
    EcSecretKey key = EcSecretKey.generate(oracle.curve(), random);
    EcSecretKey copy = (EcSecretKey) deserialize(serialize(key));
    assertThat(copy).isEqualTo(key).hasSameHashCodeAs(key);
    assertThat(copy.curve()).isSameAs(oracle.curve());
    assertThat(deserialize(serialize(key.publicKey().prepared()))).isEqualTo(key.publicKey());

    byte[] tooLarge = replace(serialize(key), key.exportSecret(), oracle.scalarBytes(oracle.n()));
    assertThatThrownBy(() -> deserialize(tooLarge)).isInstanceOf(InvalidObjectException.class);
    byte[] moved = key.publicKey().encode();
    moved[moved.length - 1] ^= 1;
    byte[] offCurve = replace(serialize(key.publicKey()), key.publicKey().encode(), moved);
    assertThatThrownBy(() -> deserialize(offCurve)).hasMessageContaining("not on the curve");
  }

  @ParameterizedTest
  @ValueSource(classes = {EcSecretKey.class, EcPublicKey.class})
  void aStreamCannotSkipValidation(Class<?> type) {
    HexFormat hex = HexFormat.of();
    String name = hex.toHexDigits((short) type.getName().length());
    name += hex.formatHex(type.getName().getBytes(ISO_8859_1));
    byte[] stream = hex.parseHex("aced00057372" + name + "0000000000000001" + "0200007870");
    assertThatThrownBy(() -> deserialize(stream)).hasMessageContaining("serialized form");
  }

  @Test
  void aDik256k1KeyIsASecp256k1Key() throws Exception {
    EcSecretKey key = EcSecretKey.generate(EllipticCurve.named("dik256k1"), random);
    EcSecretKey twin = KeyFile.parse(KeyWriter.toPem(key)).secretKey();
    assertThat(twin.curve().name()).isEqualTo("secp256k1");
    assertThat(twin).isEqualTo(key).hasSameHashCodeAs(key);
    assertThat(twin.publicKey()).isEqualTo(key.publicKey());
    assertThat(Ecdh.agree(key, twin.publicKey())).isEqualTo(Ecdh.agree(twin, key.publicKey()));
    assertThat(EcSecretKey.fromBytes(EllipticCurve.named("P-256"), key.exportSecret()))
        .isNotEqualTo(key);
  }

  @Test
  void keysShareNoArrayAndShowNoSecret() throws Exception {
    Oracle oracle = Oracle.of("P-256");
    byte[] secret = oracle.scalarBytes(BigInteger.TEN);
    byte[] point = oracle.times(BigInteger.TEN).getEncoded(false);
    EcSecretKey key = EcSecretKey.fromBytes(oracle.curve(), secret);
    EcPublicKey publicKey = EcPublicKey.decode(oracle.curve(), point);
    assertThat(secret).endsWith(10);
    secret[5]++;
    point[5]++;
    key.exportSecret()[5]++;
    publicKey.encode()[5]++;
    assertThat(key.getS()).isEqualTo(10);
    assertThat(key.publicKey()).isEqualTo(publicKey);
    assertThat(key).hasToString("P-256 secret key");
  }

  /** These have n longer than p, a cofactor of 4, and a size in between. */
  @ParameterizedTest
  @ValueSource(strings = {"secp160k1", "secp128r2", "brainpoolP320t1"})
  void usersOwnCurves(String name) throws Exception {
    Oracle oracle = ownCurve(name);
    for (int i = 0; i < 12; i++) {
      EcSecretKey key = EcSecretKey.generate(oracle.curve(), random);
      byte[] digest = Oracle.bytes(random, 32);
      var signer = Ecdsa.signer(key).withHash(Hash.SHA256).deterministic();
      byte[] expected = oracle.der(oracle.sign(key.getS(), Hash.SHA256, digest));
      assertThat(signer.signDigest(digest)).isEqualTo(expected);
      assertThat(Ecdsa.verifier(key.publicKey()).verifyDigest(digest, expected)).isTrue();
      assertThat(Ecdsa.recover(oracle.curve(), digest, signer.signDigestRecoverable(digest)))
          .contains(key.publicKey());
      assertThat(Ecdh.agree(key, key.publicKey()))
          .isEqualTo(oracle.agree(key.getS(), key.publicKey().encode()));
    }
    EcSecretKey key = EcSecretKey.generate(oracle.curve(), random);
    assertThat(deserialize(serialize(key))).isEqualTo(key);
    KeyFile file = KeyFile.parse(KeyWriter.toPem(key));
    assertThatThrownBy(file::secretKey).hasMessageContaining("unknown parameters");
    assertThat(file.withCurves(oracle.curve()).secretKey()).isEqualTo(key);
  }

  @Test
  void aPointOutsideThePrimeOrderGroupIsRefused() {
    EllipticCurve curve = ownCurve("secp128r2").curve();
    var outside =
        java.util.stream.Stream.iterate(ONE, ONE::add)
            .flatMap(x -> curve.pointWithX(x, false).stream())
            .filter(point -> !curve.multiply(point, curve.order()).isInfinity())
            .findFirst()
            .orElseThrow();
    var spec = EcSecretKey.generate(curve).getParams();
    var point = new java.security.spec.ECPoint(outside.x(), outside.y());
    assertThatThrownBy(() -> EcPublicKey.of(spec, point)).hasMessageContaining("outside");
  }

  @Test
  void aCurveOfUnknownOrderMakesNoKeys() {
    EllipticCurve curve = EllipticCurve.dik(BigInteger.valueOf(103), BigInteger.valueOf(9));
    assertThatThrownBy(() -> EcSecretKey.generate(curve)).hasMessageContaining("order is unknown");
  }

  @Test
  void aDikCurveOfTheUsersOwnSurvivesSerialization() throws Exception {
    EllipticCurve toy = EllipticCurve.named("toy103");
    EllipticCurve twin = EllipticCurve.named("dik384").weierstrass();
    for (EllipticCurve curve : List.of(toy, twin)) {
      EcPublicKey key = EcSecretKey.generate(curve, random).publicKey();
      assertThat(((EcPublicKey) deserialize(serialize(key))).curve()).isEqualTo(curve);
    }
  }

  @Test
  void aSerializedKeyHasOneVersionAndNothingMore() throws Exception {
    byte[] stream = serialize(Oracle.of("P-256").secretKey(ONE));
    int size = 2 + 3 + 3 + 7 + 34;
    byte[] start = Arrays.copyOf(stream, stream.length - size - 4);
    byte[] fields = Arrays.copyOfRange(stream, stream.length - size + 5, stream.length);
    Map.of(
            "newer Trefoil", Der.sequence(Der.integer(2), fields),
            "bytes follow", Der.sequence(Der.integer(1), fields, Der.integer(0)))
        .forEach(
            (reason, der) -> {
              byte[] changed = Bytes.concat(start, new byte[] {0, 0, 0, (byte) der.length}, der);
              assertThatThrownBy(() -> deserialize(changed))
                  .isInstanceOf(InvalidObjectException.class)
                  .hasMessageContaining(reason);
            });
    String text = new String(stream, ISO_8859_1);
    byte[] withNull = (text.substring(0, text.indexOf("xpur")) + "xpp").getBytes(ISO_8859_1);
    assertThatThrownBy(() -> deserialize(withNull))
        .isInstanceOf(InvalidObjectException.class)
        .hasCauseInstanceOf(DerException.class);
  }

  @Test
  void aKeyIsPreparedOnce() throws Exception {
    EcPublicKey plain = EcSecretKey.generate(EllipticCurve.named("toy103"), random).publicKey();
    EcPublicKey prepared = plain.prepared();
    assertThat(prepared).isNotSameAs(plain).isSameAs(prepared.prepared());
    KeyAccess keys = KeyAccess.get();
    assertThat(keys.isPrepared(plain)).isFalse();
    assertThat(keys.isPrepared(prepared)).isTrue();
    assertThat(keys.verifier(prepared)).isSameAs(keys.verifier(prepared));
  }

  @Test
  void theBytesOfABigIntegerAreRefusedWithAWayOutThatWorks() throws Exception {
    EllipticCurve p256 = EllipticCurve.named("P-256");
    for (BigInteger d : List.of(BigInteger.TEN, p256.order().subtract(BigInteger.TEN))) {
      assertThatThrownBy(() -> EcSecretKey.fromBytes(p256, d.toByteArray()))
          .hasMessageContaining("HexFormat.of().parseHex(\"%064x\".formatted(d))");
      byte[] padded = HexFormat.of().parseHex("%064x".formatted(d));
      assertThat(EcSecretKey.fromBytes(p256, padded).getS()).isEqualTo(d);
    }
  }
}
