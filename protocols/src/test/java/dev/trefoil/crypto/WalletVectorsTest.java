package dev.trefoil.crypto;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.testkit.Needs;
import fr.acinq.secp256k1.Secp256k1;
import java.math.BigInteger;
import java.nio.file.Files;
import java.security.InvalidKeyException;
import java.security.SignatureException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** BIP 340, tweaks and recovery, against the BIPs' vectors and libsecp256k1. */
class WalletVectorsTest {
  private static final HexFormat HEX = HexFormat.of();
  private static final EllipticCurve CURVE = EllipticCurve.named("secp256k1");

  private final Random random = new Random(340);
  private final Batch batch = Batch.onThreads(2);

  private static Secp256k1 library() {
    Needs.require(System.getProperty("os.name").equals("Linux"), "Linux, for libsecp256k1");
    return Secp256k1.get();
  }

  private byte[] bytes() {
    byte[] bytes = new byte[32];
    random.nextBytes(bytes);
    return bytes;
  }

  private static byte[] number(BigInteger value) {
    return Bytes.fixedWidth(value, 32);
  }

  @Test
  void theSignaturesOfBip340() throws Exception {
    List<String[]> rows =
        Files.readAllLines(Needs.vectors("bip").resolve("bip340.csv")).stream()
            .skip(1)
            .map(line -> line.split(",", -1))
            .toList();
    assertThat(rows).hasSize(19);
    List<String[]> good = rows.stream().filter(row -> row[6].equals("TRUE")).toList();
    for (String[] row : rows) {
      if (!row[1].isEmpty()) {
        EcSecretKey secret = EcSecretKey.fromBytes(CURVE, HEX.parseHex(row[1]));
        assertThat(Bip340.publicKey(secret)).isEqualTo(HEX.parseHex(row[2]));
        assertThat(Bip340.sign(secret, HEX.parseHex(row[4]), HEX.parseHex(row[3])))
            .isEqualTo(HEX.parseHex(row[5]));
      }
      boolean expected = good.contains(row);
      assertThat(Bip340.verify(HEX.parseHex(row[2]), HEX.parseHex(row[4]), HEX.parseHex(row[5])))
          .as(row[7])
          .isEqualTo(expected);
      // Alone among good ones, it must neither hide in their sum nor spoil it.
      List<String[]> mixed = Stream.concat(Stream.<String[]>of(row), good.stream()).toList();
      boolean[] verdicts = batch.verifyBip340(column(mixed, 2), column(mixed, 4), column(mixed, 5));
      assertThat(verdicts[0]).as(row[7]).isEqualTo(expected);
      assertThat(Arrays.copyOfRange(verdicts, 1, verdicts.length)).containsOnly(true);
    }
  }

  private static List<byte[]> column(List<String[]> rows, int index) {
    return rows.stream().map(row -> HEX.parseHex(row[index])).toList();
  }

  private static byte[] hex(JsonElement item, String part, String name) {
    JsonElement value = item.getAsJsonObject().getAsJsonObject(part).get(name);
    return value.isJsonNull()
        ? new byte[0]
        : HEX.parseHex(
            value.isJsonArray()
                ? value.getAsJsonArray().get(0).getAsString()
                : value.getAsString());
  }

  @Test
  void theTweaksOfBip341() throws Exception {
    JsonObject all =
        JsonParser.parseString(Files.readString(Needs.vectors("bip").resolve("bip341-wallet.json")))
            .getAsJsonObject();
    assertThat(all.getAsJsonArray("scriptPubKey")).hasSize(7);
    for (JsonElement item : all.getAsJsonArray("scriptPubKey")) {
      byte[] internal = hex(item, "given", "internalPubkey");
      byte[] root = hex(item, "intermediary", "merkleRoot");
      Bip340.Tweaked output =
          Bip340.tweakPublicKey(internal, Bip340.taggedHash("TapTweak", internal, root));
      assertThat(output.publicKey()).isEqualTo(hex(item, "intermediary", "tweakedPubkey"));
      if (root.length > 0) {
        assertThat(output.parity())
            .isEqualTo(hex(item, "expected", "scriptPathControlBlocks")[0] & 1);
      }
    }
    var inputs =
        all.getAsJsonArray("keyPathSpending")
            .get(0)
            .getAsJsonObject()
            .getAsJsonArray("inputSpending");
    assertThat(inputs).hasSize(7);
    for (JsonElement item : inputs) {
      EcSecretKey tweaked =
          Bip340.tweakSecretKey(
              EcSecretKey.fromBytes(CURVE, hex(item, "given", "internalPrivkey")),
              hex(item, "intermediary", "tweak"));
      assertThat(tweaked.exportSecret()).isEqualTo(hex(item, "intermediary", "tweakedPrivkey"));
      assertThat(Bip340.sign(tweaked, hex(item, "intermediary", "sigHash"), new byte[32]))
          .isEqualTo(Arrays.copyOf(hex(item, "expected", "witness"), 64));
    }
  }

  @Test
  void signaturesAndTweaksAreLibsecp256k1s() throws Exception {
    for (int i = 0; i < 60; i++) {
      byte[] secret =
          i == 0
              ? number(BigInteger.ONE)
              : i == 1 ? number(CURVE.order().subtract(BigInteger.TWO)) : bytes();
      byte[] message = bytes();
      byte[] tweak = i < 2 ? secret : i == 2 ? new byte[32] : bytes();
      EcSecretKey key = EcSecretKey.fromBytes(CURVE, secret);
      assertThat(Bip340.sign(key, message, tweak))
          .isEqualTo(library().signSchnorr(message, secret, tweak));
      assertThat(library().verifySchnorr(Bip340.sign(key, message), message, Bip340.publicKey(key)))
          .isTrue();
      assertThat(key.tweakAdd(tweak).exportSecret())
          .isEqualTo(library().privKeyTweakAdd(secret.clone(), tweak));
      assertThat(key.publicKey().tweakAdd(tweak).encode())
          .isEqualTo(library().pubKeyTweakAdd(key.publicKey().encode(), tweak));
    }
  }

  @Test
  void unfitTweaksAndKeysAreRefused() throws Exception {
    EcSecretKey key = EcSecretKey.generate(CURVE);
    Map<String, byte[]> tweaks =
        Map.of(
            "not below",
            number(CURVE.order()),
            "32 bytes, not 31",
            new byte[31],
            "cancels",
            number(CURVE.order().subtract(key.getS())));
    tweaks.forEach(
        (reason, tweak) -> {
          assertThatIllegalArgumentException()
              .isThrownBy(() -> key.tweakAdd(tweak))
              .withMessageContaining(reason);
          assertThatIllegalArgumentException()
              .isThrownBy(() -> key.publicKey().tweakAdd(tweak))
              .withMessageContaining(reason);
        });
    assertThatThrownBy(() -> Bip340.tweakPublicKey(new byte[32], bytes()))
        .isInstanceOf(InvalidKeyException.class);
    assertThatThrownBy(() -> Bip340.tweakPublicKey(key.publicKey().encodeCompressed(), bytes()))
        .hasMessageContaining("not 33");
    assertThatIllegalArgumentException().isThrownBy(() -> Bip340.sign(key, bytes(), new byte[31]));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Bip340.sign(EcSecretKey.generate(EllipticCurve.named("P-256")), bytes()))
        .withMessageContaining("not on P-256");
    byte[] signature = Bip340.sign(key, new byte[0]);
    assertThat(signature).isNotEqualTo(Bip340.sign(key, new byte[0]));
    assertThat(Bip340.verify(Arrays.copyOf(Bip340.publicKey(key), 33), new byte[0], signature))
        .isFalse();
    assertThat(Bip340.verify(Bip340.publicKey(key), new byte[0], Arrays.copyOf(signature, 65)))
        .isFalse();
  }

  @Test
  void aRecoveryIdIsNotTakenForBrokenDer() {
    EcSecretKey key = EcSecretKey.generate(EllipticCurve.named("secp256k1"));
    byte[] recoverable = Ecdsa.signer(key).deterministic().signDigestRecoverable(new byte[32]);
    assertThatThrownBy(() -> Ecdsa.lowerS(key.curve(), recoverable))
        .hasMessageContaining("leave out the recovery id");
  }

  @Test
  void errorsThatCancelInAPlainSumAreFound() {
    EcSecretKey key = EcSecretKey.generate(CURVE);
    List<byte[]> messages = Stream.generate(this::bytes).limit(700).toList();
    List<byte[]> keys = Collections.nCopies(messages.size(), Bip340.publicKey(key));
    List<byte[]> signatures = new ArrayList<>(batch.signBip340(key, messages));
    for (int i = 0; i < messages.size(); i += 9) {
      assertThat(library().verifySchnorr(signatures.get(i), messages.get(i), keys.get(i))).isTrue();
    }
    boolean[] expected = batch.verifyBip340(keys, messages, signatures);
    assertThat(expected).containsOnly(true);
    for (int i : new int[] {10, 12}) {
      BigInteger s = new BigInteger(1, signatures.get(i), 32, 32).add(BigInteger.valueOf(i - 11));
      signatures.set(i, Bytes.concat(Arrays.copyOf(signatures.get(i), 32), number(s)));
      expected[i] = false;
    }
    signatures.set(600, null);
    expected[600] = false;
    assertThat(batch.verifyBip340(keys, messages, signatures)).isEqualTo(expected);
  }

  @Test
  void recoveryIsLibsecp256k1s() throws Exception {
    List<byte[]> digests = Stream.generate(this::bytes).limit(300).toList();
    List<byte[]> signatures = new ArrayList<>();
    digests.forEach(
        digest ->
            signatures.add(
                Bytes.concat(
                    bytes(),
                    bytes(),
                    new byte[] {(byte) (random.nextInt(2) + 27 * random.nextInt(2))})));
    signatures.set(3, new byte[0]);
    signatures.get(4)[64] = 3;
    List<Optional<EcPublicKey>> keys = batch.recover(CURVE, digests, signatures);
    List<Optional<EcPublicKey>> low = batch.recoverLowS(CURVE, digests, signatures);
    assertThat(keys).filteredOn(Optional::isPresent).hasSizeBetween(120, 180);
    for (int i = 0; i < keys.size(); i++) {
      byte[] signature = signatures.get(i);
      assertThat(keys.get(i)).isEqualTo(Ecdsa.recover(CURVE, digests.get(i), signature));
      assertThat(low.get(i)).isEqualTo(Ecdsa.recoverLowS(CURVE, digests.get(i), signature));
      if (keys.get(i).isPresent()) {
        byte[] plain = Arrays.copyOf(signature, 64);
        assertThat(keys.get(i).get().encode())
            .isEqualTo(library().ecdsaRecover(plain, digests.get(i), signature[64] % 27));
        var normal = library().signatureNormalize(plain);
        assertThat(low.get(i).isEmpty()).isEqualTo(normal.getSecond());
        assertThat(Ecdsa.lowerS(CURVE, plain)).isEqualTo(normal.getFirst());
        byte[] der = Ecdsa.lowerS(CURVE, library().compact2der(plain));
        assertThat(der).isEqualTo(library().compact2der(normal.getFirst()));
        assertThat(Ecdsa.toRecoverable(keys.get(i).get(), digests.get(i), der))
            .isEqualTo(
                Bytes.concat(
                    normal.getFirst(),
                    new byte[] {(byte) (signature[64] % 27 ^ (normal.getSecond() ? 1 : 0))}));
      }
    }
    EcSecretKey key = EcSecretKey.generate(CURVE);
    assertThatThrownBy(
            () -> Ecdsa.toRecoverable(key.publicKey(), bytes(), Ecdsa.sign(key, bytes())))
        .hasMessageContaining("not that key's");
    assertThatThrownBy(() -> Ecdsa.lowerS(CURVE, new byte[64]))
        .isInstanceOf(SignatureException.class)
        .hasMessageContaining("fixed-width");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> batch.recover(CURVE, digests, List.of()))
        .withMessageContaining("300 digests and 0 signatures");
  }
}
