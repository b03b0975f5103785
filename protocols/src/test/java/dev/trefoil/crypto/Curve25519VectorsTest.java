package dev.trefoil.crypto;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.hash.Hash;
import dev.trefoil.internal.encoding.Rfc8410;
import dev.trefoil.internal.field.Words;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.keys.Ed25519PublicKey;
import dev.trefoil.keys.Ed25519SecretKey;
import dev.trefoil.keys.X25519PublicKey;
import dev.trefoil.keys.X25519SecretKey;
import dev.trefoil.testkit.Needs;
import java.io.ByteArrayInputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.crypto.KeyAgreement;
import org.bouncycastle.crypto.params.Ed25519PrivateKeyParameters;
import org.bouncycastle.crypto.params.X25519PrivateKeyParameters;
import org.junit.jupiter.api.Test;

/**
 * Ed25519 and X25519 against the public vectors, the JDK and Bouncy Castle, singly and in batches.
 */
class Curve25519VectorsTest {
  private static final HexFormat HEX = HexFormat.of();
  private static final BigInteger P = BigInteger.TWO.pow(255).subtract(BigInteger.valueOf(19));
  private static final BigInteger L =
      BigInteger.TWO.pow(252).add(new BigInteger("27742317777372353535851937790883648493"));
  private static final BigInteger D =
      BigInteger.valueOf(-121665).multiply(BigInteger.valueOf(121666).modInverse(P)).mod(P);

  private final Random random = new Random(25519);
  private final Batch batch = Batch.onThreads(2);

  private byte[] bytes(int length) {
    byte[] bytes = new byte[length];
    random.nextBytes(bytes);
    return bytes;
  }

  private static byte[] little(BigInteger number) {
    return Words.reversed(Bytes.fixedWidth(number, 32));
  }

  private static BigInteger number(byte[] little) {
    return new BigInteger(1, Words.reversed(little));
  }

  @Test
  void theAuthorsSignatures() throws Exception {
    List<String> lines = Files.readAllLines(Needs.vectors("ed25519").resolve("sign.input"));
    assertThat(lines).hasSize(160);
    for (String line : lines) {
      byte[][] fields = Stream.of(line.split(":")).map(HEX::parseHex).toArray(byte[][]::new);
      Ed25519SecretKey key = Ed25519SecretKey.fromBytes(Arrays.copyOf(fields[0], 32));
      byte[] signature = Arrays.copyOf(fields[3], 64);
      assertThat(key.publicKey().encode()).isEqualTo(fields[1]);
      assertThat(Ed25519.sign(key, fields[2])).isEqualTo(signature);
      assertThat(Ed25519.verify(Ed25519PublicKey.decode(fields[1]), fields[2], signature)).isTrue();
      assertThat(Ed25519.verify(key.publicKey(), new ByteArrayInputStream(fields[2]), signature))
          .isTrue();
      assertThat(Ed25519.verify(key.publicKey(), fields[3], signature)).isFalse();
    }
  }

  @Test
  void signaturesAreBouncyCastles() throws Exception {
    for (byte[] seed : List.of(new byte[32], bytes(32), bytes(32))) {
      Ed25519SecretKey key = Ed25519SecretKey.fromBytes(seed);
      List<byte[]> messages =
          IntStream.range(0, 200).mapToObj(i -> bytes(i % 50 == 7 ? 700_000 : i)).toList();
      List<byte[]> signatures = batch.signEd25519(key, messages);
      for (int i = 0; i < messages.size(); i++) {
        byte[] expected = new byte[64];
        new Ed25519PrivateKeyParameters(seed)
            .sign(0, null, messages.get(i), 0, messages.get(i).length, expected, 0);
        assertThat(signatures.get(i)).isEqualTo(expected);
      }
    }
  }

  /** The affine law, from the curve's equation. */
  private record Edwards(BigInteger x, BigInteger y) {
    static final Edwards NEUTRAL = new Edwards(BigInteger.ZERO, BigInteger.ONE);

    static Edwards of(byte[] encoded) throws InvalidKeyException {
      var point = Ed25519PublicKey.decode(encoded).getPoint();
      BigInteger yy = point.getY().pow(2);
      BigInteger xx =
          yy.subtract(BigInteger.ONE)
              .multiply(D.multiply(yy).add(BigInteger.ONE).modInverse(P))
              .mod(P);
      BigInteger x = xx.modPow(P.add(BigInteger.valueOf(3)).shiftRight(3), P);
      x =
          x.pow(2).mod(P).equals(xx)
              ? x
              : x.multiply(BigInteger.TWO.modPow(P.shiftRight(2), P)).mod(P);
      return new Edwards(x.testBit(0) == point.isXOdd() ? x : P.subtract(x), point.getY());
    }

    Edwards plus(Edwards other) {
      BigInteger t = D.multiply(x).multiply(other.x).multiply(y).multiply(other.y);
      return new Edwards(
          x.multiply(other.y)
              .add(y.multiply(other.x))
              .multiply(BigInteger.ONE.add(t).modInverse(P))
              .mod(P),
          y.multiply(other.y)
              .add(x.multiply(other.x))
              .multiply(BigInteger.ONE.subtract(t).modInverse(P))
              .mod(P));
    }

    byte[] encode() {
      return little(x.testBit(0) ? y.setBit(255) : y);
    }
  }

  private record Claim(byte[] key, byte[] message, byte[] signature) {
    boolean jdkVerdict() {
      try {
        Signature jdk = Signature.getInstance("Ed25519", "SunEC");
        jdk.initVerify(
            KeyFactory.getInstance("Ed25519", "SunEC")
                .generatePublic(new X509EncodedKeySpec(Rfc8410.ED25519.toX509(key))));
        jdk.update(message);
        return jdk.verify(signature);
      } catch (GeneralSecurityException e) {
        return false;
      }
    }
  }

  /** Keys and nonces with each part of small order, whose verdicts turn on h modulo 8. */
  private List<Claim> edgeCases() throws Exception {
    Edwards eighth =
        Edwards.of(
            HEX.parseHex("c7176a703d4dd84fba3c0b760d10670f2a2053fa2c39ccc64ec7fd7792ac037a"));
    List<Edwards> small = Stream.iterate(Edwards.NEUTRAL, eighth::plus).limit(8).toList();
    List<Claim> claims = new ArrayList<>();
    for (Edwards inKey : small) {
      for (Edwards inNonce : small) {
        byte[] message = bytes(3);
        claims.add(new Claim(inKey.encode(), message, Arrays.copyOf(inNonce.encode(), 64)));
        byte[][] seeds = {bytes(32), bytes(32)};
        byte[] key =
            Edwards.of(Ed25519SecretKey.fromBytes(seeds[0]).publicKey().encode())
                .plus(inKey)
                .encode();
        byte[] nonce =
            Edwards.of(Ed25519SecretKey.fromBytes(seeds[1]).publicKey().encode())
                .plus(inNonce)
                .encode();
        BigInteger h = number(Hash.SHA512.digest(Bytes.concat(nonce, key, message))).mod(L);
        BigInteger s = h.multiply(secret(seeds[0])).add(secret(seeds[1])).mod(L);
        claims.add(new Claim(key, message, Bytes.concat(nonce, little(s))));
        claims.add(new Claim(key, message, Bytes.concat(nonce, little(s.add(L)))));
      }
    }
    byte[] neutral = Edwards.NEUTRAL.encode();
    for (int y = -3; y < 22; y++) {
      for (int sign = 0; sign < 2; sign++) {
        BigInteger value = y < 19 ? P.add(BigInteger.valueOf(y)) : BigInteger.valueOf(y - 19);
        byte[] odd = little(sign == 0 ? value : value.setBit(255));
        claims.add(new Claim(odd, bytes(1), Arrays.copyOf(neutral, 64)));
        claims.add(new Claim(neutral, bytes(1), Arrays.copyOf(odd, 64)));
      }
    }
    claims.add(new Claim(neutral, bytes(1), Bytes.concat(neutral, little(L))));
    claims.add(new Claim(neutral, bytes(1), Arrays.copyOf(neutral, 63)));
    claims.add(new Claim(neutral, bytes(1), new byte[0]));
    return claims;
  }

  private static BigInteger secret(byte[] seed) {
    return number(Arrays.copyOf(Hash.SHA512.digest(seed), 32))
        .shiftRight(3)
        .shiftLeft(3)
        .clearBit(255)
        .setBit(254);
  }

  @Test
  void everyVerdictIsTheJdks() throws Exception {
    List<Claim> claims = edgeCases();
    List<Ed25519PublicKey> keys = new ArrayList<>();
    boolean[] expected = new boolean[claims.size()];
    int accepted = 0;
    for (Claim claim : claims) {
      boolean verdict = claim.jdkVerdict();
      expected[keys.size()] = verdict;
      accepted += verdict ? 1 : 0;
      Ed25519PublicKey key;
      try {
        key = Ed25519PublicKey.decode(claim.key);
        assertThat(Ed25519.verify(key, claim.message, claim.signature)).isEqualTo(verdict);
        if (verdict || keys.size() % 16 == 1) {
          assertThat(Ed25519.verify(key.prepared(), claim.message, claim.signature))
              .isEqualTo(verdict);
        }
      } catch (InvalidKeyException e) {
        key = null;
      }
      keys.add(key != null && keys.size() % 61 == 0 ? key.prepared() : key);
    }
    assertThat(accepted).isBetween(10, 40);
    assertThat(
            batch.verifyEd25519(
                keys,
                claims.stream().map(Claim::message).toList(),
                claims.stream().map(Claim::signature).toList()))
        .isEqualTo(expected);
  }

  @Test
  void aBatchAnswersForEachSignature() {
    List<Ed25519SecretKey> keys = Stream.generate(Ed25519SecretKey::generate).limit(303).toList();
    List<byte[]> messages = keys.stream().map(key -> bytes(20)).toList();
    List<byte[]> signatures = new ArrayList<>();
    boolean[] expected = new boolean[keys.size()];
    for (int i = 0; i < expected.length; i++) {
      signatures.add(i == 5 ? null : Ed25519.sign(keys.get(i), messages.get(i)));
      expected[i] = i != 5 && i % 7 != 0;
      if (i % 7 == 0) {
        signatures.get(i)[i % 63] ^= 4;
      }
    }
    assertThat(
            batch.verifyEd25519(
                keys.stream().map(Ed25519SecretKey::publicKey).toList(), messages, signatures))
        .isEqualTo(expected);
  }

  private static byte[] x25519(byte[] k, byte[] u) throws InvalidKeyException {
    return X25519.agree(X25519SecretKey.fromBytes(k), X25519PublicKey.decode(u));
  }

  @Test
  void theExamplesOfRfc7748() throws Exception {
    assertThat(
            x25519(
                HEX.parseHex("a546e36bf0527c9d3b16154b82465edd62144c0ac1fc5a18506a2244ba449ac4"),
                HEX.parseHex("e6db6867583030db3594c1a424b15f7c726624ec26b3353b10a903a6d0ab1c4c")))
        .isEqualTo(
            HEX.parseHex("c3da55379de9c6908e94ea4df28d084f32eccf03491c71f754b4075577a28552"));
    assertThat(
            x25519(
                HEX.parseHex("4b66e9d4d1b4673c5ad22691957d6af5c11b6421e0ea01d42ca4169e7918ba0d"),
                HEX.parseHex("e5210f12786811d3f4b7959d0538ae2c31dbe7106fc03c3efc4cd549c715a493")))
        .isEqualTo(
            HEX.parseHex("95cbde9476e8907d7aade45cb4b873f88b595a68799fa152e6f8f7647aac7957"));
    X25519SecretKey alice =
        X25519SecretKey.fromBytes(
            HEX.parseHex("77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a"));
    X25519SecretKey bob =
        X25519SecretKey.fromBytes(
            HEX.parseHex("5dab087e624a8a4b79e17f8b83800ee66f3bb1292618b6fd1c2f8b27ff88e0eb"));
    assertThat(alice.publicKey().encode())
        .isEqualTo(
            HEX.parseHex("8520f0098930a754748b7ddcb43ef75a0dbf3a0d26381af4eba4a98eaa9b4e6a"));
    assertThat(X25519.agree(alice, bob.publicKey()))
        .isEqualTo(
            HEX.parseHex("4a5d9d5ba4ce2de1728e3bf480350f25e07e21c947d19e3376f09b3c1e161742"));
    byte[] k = little(BigInteger.valueOf(9));
    byte[] u = k;
    for (int i = 0; i < 1000; i++) {
      byte[] next = x25519(k, u);
      u = k;
      k = next;
    }
    assertThat(k)
        .isEqualTo(
            HEX.parseHex("684cf59ba83309552800ef566f2f4d3c1c3887c49360e3875f2eb94d99532c51"));
  }

  @Test
  void agreementsAreBouncyCastles() throws Exception {
    List<X25519PublicKey> peers = new ArrayList<>();
    for (int i = 0; i < 22; i++) {
      for (byte[] u :
          List.of(
              little(BigInteger.valueOf(i)), little(P.add(BigInteger.valueOf(i - 2))), bytes(32))) {
        peers.add(X25519PublicKey.decode(u));
      }
    }
    peers.add(
        X25519PublicKey.decode(
            HEX.parseHex("e0eb7a7c3b41b8ae1656e3faf19fc46ada098deb9c32b1fd866205165f49b800")));
    for (byte[] secret : List.of(new byte[32], HEX.parseHex("ff".repeat(32)), bytes(32))) {
      X25519SecretKey own = X25519SecretKey.fromBytes(secret);
      List<Optional<byte[]>> all = batch.agreeX25519(own, peers);
      assertThat(all).filteredOn(Optional::isEmpty).hasSize(7);
      for (int i = 0; i < peers.size(); i++) {
        X25519PublicKey peer = peers.get(i);
        byte[] expected = new byte[32];
        if (org.bouncycastle.math.ec.rfc7748.X25519.calculateAgreement(
            secret, 0, peer.encode(), 0, expected, 0)) {
          assertThat(X25519.agree(own, peer))
              .isEqualTo(expected)
              .isEqualTo(all.get(i).orElseThrow());
        } else {
          assertThatThrownBy(() -> X25519.agree(own, peer))
              .isInstanceOf(InvalidKeyException.class)
              .hasMessageContaining("small order");
        }
      }
    }
    for (int i = 0; i < 40; i++) {
      byte[] secret = bytes(32);
      assertThat(X25519SecretKey.fromBytes(secret).publicKey().encode())
          .isEqualTo(new X25519PrivateKeyParameters(secret).generatePublicKey().getEncoded());
    }
  }

  @Test
  void theJdkTakesOurKeysAndWeTakeIts() throws Exception {
    KeyPair theirs = KeyPairGenerator.getInstance("X25519", "SunEC").generateKeyPair();
    X25519SecretKey ours = X25519SecretKey.generate();
    KeyAgreement agreement = KeyAgreement.getInstance("XDH", "SunEC");
    agreement.init(theirs.getPrivate());
    agreement.doPhase(ours.publicKey(), true);
    assertThat(agreement.generateSecret())
        .isEqualTo(X25519.agree(ours, X25519PublicKey.from(theirs.getPublic())));
    assertThat(X25519SecretKey.from(theirs.getPrivate())).isEqualTo(theirs.getPrivate());
    assertThat(X25519SecretKey.from(theirs.getPrivate()).publicKey()).isEqualTo(theirs.getPublic());

    Ed25519SecretKey key = Ed25519SecretKey.generate();
    Signature jdk = Signature.getInstance("EdDSA", "SunEC");
    jdk.initSign(key);
    jdk.update(new byte[1]);
    byte[] signature = jdk.sign();
    assertThat(signature).isEqualTo(Ed25519.sign(key, new byte[1]));
    jdk.initVerify(key.publicKey());
    jdk.update(new byte[1]);
    assertThat(jdk.verify(signature)).isTrue();
    assertThat(
            Ed25519SecretKey.from(
                KeyFactory.getInstance("EdDSA", "SunEC")
                    .generatePrivate(new PKCS8EncodedKeySpec(key.getEncoded()))))
        .isEqualTo(key);
    assertThatThrownBy(() -> Ed25519PublicKey.from(theirs.getPublic()))
        .hasMessage("expected a key for Ed25519, but found one for X25519");
  }
}
