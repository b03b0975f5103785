package dev.trefoil.crypto;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.hash.Hash;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.oracle.Oracle;
import java.io.ByteArrayInputStream;
import java.math.BigInteger;
import java.security.MessageDigest;
import java.security.SecureRandom;
import org.bouncycastle.crypto.signers.PlainDSAEncoding;
import org.bouncycastle.math.ec.ECPoint;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Seeded random cases on every curve. For dik256k1, the oracle is Bouncy Castle's secp256k1. */
class BouncyCastleAgreementTest {
  private final SecureRandom random = Oracle.seeded(2);

  @ParameterizedTest
  @MethodSource(Oracle.EVERY_CURVE)
  void pointsAndSecretsAgree(Oracle oracle) throws Exception {
    for (int i = 0; i < 6; i++) {
      EcSecretKey alice = EcSecretKey.generate(oracle.curve(), random);
      ECPoint expected = oracle.times(alice.getS());
      assertThat(alice.publicKey().encode()).isEqualTo(expected.getEncoded(false));
      assertThat(alice.publicKey().encodeCompressed()).isEqualTo(expected.getEncoded(true));

      BigInteger bob = new BigInteger(oracle.n().bitLength() - 1, random);
      EcPublicKey bobPublic =
          EcPublicKey.decode(oracle.curve(), oracle.times(bob).getEncoded(i % 2 == 0));
      assertThat(Ecdh.agree(alice, bobPublic))
          .isEqualTo(oracle.agree(bob, alice.publicKey().encode()));
    }
  }

  @ParameterizedTest
  @MethodSource(Oracle.EVERY_CURVE)
  void deterministicSignaturesMatchByteForByteWithEveryHash(Oracle oracle) throws Exception {
    for (Hash hash : Hash.values()) {
      EcSecretKey key = EcSecretKey.generate(oracle.curve(), random);
      byte[] message = Oracle.bytes(random, 20 * hash.ordinal());
      byte[] digest = MessageDigest.getInstance(hash.toString()).digest(message);
      BigInteger[] rs = oracle.sign(key.getS(), hash, digest);
      byte[] der = oracle.der(rs);
      byte[] fixed = PlainDSAEncoding.INSTANCE.encode(oracle.n(), rs[0], rs[1]);

      EcdsaSigner signer = Ecdsa.signer(key).withHash(hash).deterministic();
      assertThat(signer.sign(message)).isEqualTo(der);
      assertThat(signer.fixedWidth().sign(new ByteArrayInputStream(message))).isEqualTo(fixed);
      assertThat(Ecdsa.toFixedWidth(oracle.curve(), der)).isEqualTo(fixed);
      assertThat(Ecdsa.toDer(oracle.curve(), fixed)).isEqualTo(der);

      EcdsaVerifier verifier = Ecdsa.verifier(key.publicKey()).withHash(hash);
      assertThat(verifier.verify(new ByteArrayInputStream(message), der)).isTrue();
      assertThat(verifier.fixedWidth().verify(message, fixed)).isTrue();
      assertThat(verifier.verify(new byte[] {1}, der)).isFalse();
    }
  }

  @ParameterizedTest
  @MethodSource(Oracle.EVERY_CURVE)
  void hedgedSignaturesDifferAndUseTheHashThatFits(Oracle oracle) throws Exception {
    EcSecretKey key = EcSecretKey.generate(oracle.curve(), random);
    int bits = oracle.n().bitLength();
    byte[] message = Oracle.bytes(random, 70);
    byte[] digest =
        MessageDigest.getInstance(bits > 384 ? "SHA-512" : bits > 256 ? "SHA-384" : "SHA-256")
            .digest(message);
    byte[] signature = Ecdsa.sign(key, message);
    assertThat(oracle.verify(key.publicKey().encode(), digest, signature)).isTrue();
    assertThat(Ecdsa.sign(key, message)).isNotEqualTo(signature);

    EcPublicKey hot = key.publicKey().prepared();
    assertThat(hot).isEqualTo(key.publicKey()).hasSameHashCodeAs(key.publicKey());
    assertThat(Ecdsa.verify(hot, message, signature)).isTrue();
    assertThat(Ecdsa.verify(hot, digest, signature)).isFalse();
  }

  @ParameterizedTest
  @MethodSource(Oracle.EVERY_CURVE)
  void lowSAndRecovery(Oracle oracle) throws Exception {
    EcSecretKey key = EcSecretKey.generate(oracle.curve(), random);
    EcdsaSigner signer = Ecdsa.signer(key).withHash(Hash.SHA256).deterministic();
    EcdsaVerifier verifier = Ecdsa.verifier(key.publicKey());
    boolean[] seen = new boolean[2];
    while (!seen[0] || !seen[1]) {
      byte[] digest = Oracle.bytes(random, 32);
      BigInteger[] rs = oracle.sign(key.getS(), Hash.SHA256, digest);
      BigInteger low = rs[1].min(oracle.n().subtract(rs[1]));
      seen[low.equals(rs[1]) ? 0 : 1] = true;
      byte[] lowDer = oracle.der(rs[0], low);
      byte[] highDer = oracle.der(rs[0], oracle.n().subtract(low));
      assertThat(signer.lowS().signDigest(digest)).isEqualTo(lowDer);
      assertThat(verifier.verifyDigest(digest, highDer)).isTrue();
      assertThat(verifier.lowS().verifyDigest(digest, highDer)).isFalse();
      assertThat(verifier.lowS().verifyDigest(digest, lowDer)).isTrue();

      for (EcdsaSigner each : new EcdsaSigner[] {signer, signer.lowS()}) {
        assertThat(Ecdsa.recover(oracle.curve(), digest, each.signDigestRecoverable(digest)))
            .contains(key.publicKey());
      }
      assertThat(Ecdsa.recoverAll(oracle.curve(), digest, highDer))
          .contains(key.publicKey())
          .allMatch(candidate -> oracle.verify(candidate.encode(), digest, highDer));
    }
  }
}
