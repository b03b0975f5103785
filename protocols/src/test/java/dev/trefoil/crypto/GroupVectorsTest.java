package dev.trefoil.crypto;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.hash.Hash;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.internal.scheme.HashToCurve;
import dev.trefoil.internal.weierstrass.SwuMap;
import dev.trefoil.testkit.Needs;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.bouncycastle.math.ec.ECPoint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The exported group, against RFC 9380's vectors and Bouncy Castle. */
class GroupVectorsTest {
  private static final HexFormat HEX = HexFormat.of();
  private static final PrimeGroup P256 = PrimeGroup.of(EllipticCurve.named("P-256"));
  private final Random random = new Random(9380);

  private static byte[] text(JsonElement item, String name) {
    return item.getAsJsonObject().get(name).getAsString().getBytes(StandardCharsets.US_ASCII);
  }

  @ParameterizedTest
  @CsvSource({
    "P-256,P256_XMD_SHA-256",
    "P-384,P384_XMD_SHA-384",
    "P-521,P521_XMD_SHA-512",
    "secp256k1,secp256k1_XMD_SHA-256",
    "dik256k1,secp256k1_XMD_SHA-256"
  })
  void hashingToTheCurve(String curve, String suite) throws IOException {
    PrimeGroup group = PrimeGroup.of(EllipticCurve.named(curve));
    for (String kind : List.of("RO", "NU")) {
      JsonObject file =
          JsonParser.parseString(
                  Files.readString(
                      Needs.vectors("hash-to-curve").resolve(suite + "_SSWU_" + kind + ".json")))
              .getAsJsonObject();
      assertThat(file.getAsJsonArray("vectors")).hasSize(5);
      for (JsonElement item : file.getAsJsonArray("vectors")) {
        JsonObject p = item.getAsJsonObject().getAsJsonObject("P");
        GroupPoint point =
            kind.equals("RO")
                ? group.hashToPoint(text(item, "msg"), text(file, "dst"))
                : group.encodeToPoint(text(item, "msg"), text(file, "dst"));
        assertThat(HEX.formatHex(point.encode()))
            .isEqualTo(
                "04"
                    + p.get("x").getAsString().substring(2)
                    + p.get("y").getAsString().substring(2));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"SHA256,38", "SHA256,256", "SHA512,38"})
  void expandingAMessage(Hash hash, int tagLength) throws IOException {
    JsonObject file =
        JsonParser.parseString(
                Files.readString(
                    Needs.vectors("hash-to-curve")
                        .resolve("expand_message_xmd_" + hash.name() + "_" + tagLength + ".json")))
            .getAsJsonObject();
    assertThat(file.getAsJsonArray("tests")).hasSize(10);
    for (JsonElement item : file.getAsJsonArray("tests")) {
      byte[] expected = HEX.parseHex(item.getAsJsonObject().get("uniform_bytes").getAsString());
      assertThat(HashToCurve.expand(hash, text(item, "msg"), text(file, "DST"), expected.length))
          .isEqualTo(expected);
    }
  }

  /** RFC 9497, appendix A.3.1: DeriveKeyPair on P-256. */
  @Test
  void hashingToAScalar() {
    byte[] input = HEX.parseHex("a3".repeat(32) + "0008" + "74657374206b6579" + "00");
    assertThat(
            P256.hashToScalar(
                    input, "DeriveKeyPairOPRFV1-\0-P256-SHA256".getBytes(StandardCharsets.US_ASCII))
                .encode())
        .isEqualTo(
            HEX.parseHex("159749d750713afe245d2d39ccfaae8381c53ce92d098a9375ee70739c7ac0bf"));
  }

  /** For u = 0 the map divides by zero, and must give x = B/(ZA). */
  @Test
  void theMapsExceptionalCase() {
    EllipticCurve curve = P256.curve();
    BigInteger x = curve.b().multiply(BigInteger.valueOf(30).modInverse(curve.p())).mod(curve.p());
    assertThat(P256.point(SwuMap.of(curve).map(new byte[1])).encodeCompressed())
        .isEqualTo(Bytes.concat(new byte[] {2}, Bytes.fixedWidth(x, 32)));
  }

  private static GroupScalar scalar(PrimeGroup group, BigInteger k) {
    return group.scalarFromWideBytes(Bytes.fixedWidth(k.mod(group.curve().order()), 90));
  }

  @ParameterizedTest
  @ValueSource(strings = {"P-256", "secp256k1", "P-384", "P-521", "brainpoolP256r1"})
  void arithmeticIsBouncyCastles(String name) {
    PrimeGroup group = PrimeGroup.of(EllipticCurve.named(name));
    BigInteger n = group.curve().order();
    ECPoint g = ECNamedCurveTable.getByName(name).getG();
    BigInteger some = new BigInteger(600, random).mod(n);
    List<BigInteger> numbers =
        List.of(
            BigInteger.ZERO, BigInteger.ONE, n.subtract(BigInteger.ONE), some, n.subtract(some));
    for (BigInteger a : numbers) {
      GroupScalar left = scalar(group, a);
      GroupPoint point = group.generator().multiply(left);
      assertThat(point.negate().encodeCompressed())
          .isEqualTo(g.multiply(a).negate().getEncoded(true));
      assertThat(point.isIdentity()).isEqualTo(a.signum() == 0);
      for (BigInteger b : numbers) {
        GroupScalar right = group.decodeScalar(scalar(group, b).encode());
        GroupPoint other = group.generator().add(group.identity()).multiply(right);
        assertThat(
                new BigInteger(1, left.multiply(right).subtract(left.add(right.negate())).encode()))
            .isEqualTo(a.multiply(b).subtract(a).add(b).mod(n));
        assertThat(point.add(other).encode()).isEqualTo(g.multiply(a.add(b)).getEncoded(false));
        assertThat(point.multiply(right).encode())
            .isEqualTo(g.multiply(a.multiply(b).mod(n)).getEncoded(false));
        assertThat(
                List.of(
                    point.equals(other),
                    left.equals(right),
                    point.hashCode() == other.hashCode(),
                    left.hashCode() == right.hashCode()))
            .containsOnly(a.equals(b));
      }
    }
    GroupScalar k = scalar(group, some);
    assertThat(k.invert()).isEqualTo(scalar(group, some.modInverse(n)));
    assertThat(group.scalar(k.toSecretKey())).isEqualTo(k);
    assertThat(group.point(k.toSecretKey().publicKey()))
        .isEqualTo(group.decodePoint(g.multiply(some).getEncoded(true)));
    assertThat(group.generator().multiply(k).toPublicKey()).isEqualTo(k.toSecretKey().publicKey());
    for (long value : new long[] {0, 5, -5, 1L << 61, Long.MAX_VALUE, Long.MIN_VALUE}) {
      assertThat(group.scalar(value)).isEqualTo(scalar(group, BigInteger.valueOf(value)));
    }
  }

  /** Each point is a known multiple of G, so that one multiplication gives the answer. */
  @ParameterizedTest
  @CsvSource({
    "P-256,0",
    "P-256,5",
    "P-256,6",
    "P-256,1500",
    "secp256k1,257",
    "P-384,40",
    "P-521,70",
    "brainpoolP256r1,33"
  })
  void sumsOfManyProducts(String name, int count) {
    PrimeGroup group = PrimeGroup.of(EllipticCurve.named(name));
    BigInteger n = group.curve().order();
    List<IntFunction<BigInteger>> styles =
        List.of(
            i -> new BigInteger(600, random),
            i -> BigInteger.valueOf(i % 3 - 1),
            i -> n.shiftRight(1));
    for (IntFunction<BigInteger> ofPoint : styles) {
      List<BigInteger> logarithms = IntStream.range(0, count).mapToObj(ofPoint).toList();
      List<GroupPoint> points =
          logarithms.stream().map(k -> group.generator().multiply(scalar(group, k))).toList();
      for (IntFunction<BigInteger> ofScalar : styles) {
        List<BigInteger> factors = IntStream.range(0, count).mapToObj(ofScalar).toList();
        List<GroupScalar> scalars = factors.stream().map(k -> scalar(group, k)).toList();
        BigInteger total =
            IntStream.range(0, count)
                .mapToObj(i -> factors.get(i).multiply(logarithms.get(i)))
                .reduce(BigInteger.ZERO, BigInteger::add);
        GroupPoint sum =
            ofPoint == ofScalar
                ? Batch.onThreads(3).sumOfProductsVartime(group, scalars, points)
                : group.sumOfProductsVartime(scalars, points);
        assertThat(sum.encode())
            .isEqualTo(
                ECNamedCurveTable.getByName(name).getG().multiply(total.mod(n)).getEncoded(false));
      }
    }
  }

  @Test
  void aSumIsArithmeticThatNoInterruptStops() {
    PrimeGroup group = PrimeGroup.of(EllipticCurve.named("P-256"));
    Thread.currentThread().interrupt();
    try {
      assertThat(group.sumOfProductsVartime(List.of(group.scalar(1)), List.of(group.generator())))
          .isEqualTo(group.generator());
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  @Test
  void whatIsRefused() {
    PrimeGroup other = PrimeGroup.of(EllipticCurve.named("secp256k1"));
    GroupScalar k = P256.randomScalar();
    Map<Runnable, String> refusals = new LinkedHashMap<>();
    refusals.put(() -> k.add(other.scalar(1)), "one curve");
    refusals.put(() -> other.generator().multiply(k), "one curve");
    refusals.put(() -> other.generator().add(P256.generator()), "one curve");
    refusals.put(() -> other.scalar(k.toSecretKey()), "one curve");
    refusals.put(() -> other.point(k.toSecretKey().publicKey()), "one curve");
    refusals.put(
        () -> P256.sumOfProductsVartime(List.of(k), List.of(other.generator())), "one curve");
    refusals.put(() -> P256.sumOfProductsVartime(List.of(k), List.of()), "1 scalars and 0 points");
    refusals.put(() -> P256.decodePoint(P256.identity().encode()), "infinity");
    refusals.put(() -> P256.decodePoint(other.generator().encode()), "not on the curve");
    refusals.put(
        () -> P256.decodePoint(HEX.parseHex("02" + P256.curve().p().toString(16))),
        "not on the curve");
    refusals.put(() -> P256.decodeScalar(Bytes.fixedWidth(P256.curve().order(), 32)), "not below");
    refusals.put(() -> P256.scalarFromWideBytes(new byte[47]), "at least 48");
    refusals.put(() -> P256.hashToPoint(new byte[1], new byte[0]), "tag is empty");
    refusals.put(() -> P256.scalar(0).toSecretKey(), "no secret key");
    refusals.put(() -> P256.identity().toPublicKey(), "no public key");
    refusals.put(
        () ->
            PrimeGroup.of(EllipticCurve.named("brainpoolP256r1"))
                .hashToPoint(new byte[1], new byte[1]),
        "no suite");
    refusals.forEach(
        (call, reason) ->
            assertThatIllegalArgumentException()
                .isThrownBy(call::run)
                .withMessageContaining(reason));
    assertThatThrownBy(() -> P256.scalar(0).invert()).isInstanceOf(ArithmeticException.class);
    assertThat(List.of(other.scalar(1), other.identity()))
        .doesNotContain(P256.scalar(1), P256.identity());
    assertThat(k + ", " + P256.generator()).isEqualTo("P-256 scalar, P-256 point");
  }
}
