package dev.trefoil.provider;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.oracle.Oracle;
import dev.trefoil.testkit.Slow;
import java.nio.ByteBuffer;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.Security;
import java.security.Signature;
import java.security.interfaces.ECKey;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.crypto.KeyAgreement;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Keys, signatures and secrets pass between Trefoil, SunEC and Bouncy Castle. */
class InteroperationTest {
  private static final Provider OURS = new TrefoilProvider();
  private static final Provider SUN = Security.getProvider("SunEC");
  private static final Provider BC = new BouncyCastleProvider();
  private static final byte[] MESSAGE = Oracle.bytes(Oracle.seeded(12), 40);

  static KeyPair generate(Provider provider, AlgorithmParameterSpec spec) throws Exception {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("EC", provider);
    generator.initialize(spec);
    return generator.generateKeyPair();
  }

  static byte[] sign(Provider provider, String algorithm, PrivateKey key) throws Exception {
    Signature signer = Signature.getInstance(algorithm, provider);
    signer.initSign(key);
    return fed(signer).sign();
  }

  static Signature fed(Signature signer) throws Exception {
    signer.update(MESSAGE[0]);
    signer.update(MESSAGE, 1, 9);
    signer.update(ByteBuffer.allocateDirect(30).put(MESSAGE, 10, 30).flip());
    return signer;
  }

  static boolean verify(Provider provider, String algorithm, PublicKey key, byte[] signature)
      throws Exception {
    Signature verifier = Signature.getInstance(algorithm, provider);
    verifier.initVerify(key);
    verifier.update(MESSAGE);
    return verifier.verify(signature);
  }

  static KeyAgreement agreement(Provider provider, PrivateKey own, PublicKey peer)
      throws Exception {
    KeyAgreement agreement = KeyAgreement.getInstance("ECDH", provider);
    agreement.init(own);
    agreement.doPhase(peer, true);
    return agreement;
  }

  private static void assertBothWays(Provider other, String algorithm, KeyPair pair)
      throws Exception {
    byte[] ours = sign(OURS, algorithm, pair.getPrivate());
    assertThat(verify(other, algorithm, pair.getPublic(), ours)).as(algorithm).isTrue();
    byte[] theirs = sign(other, algorithm, pair.getPrivate());
    assertThat(verify(OURS, algorithm, pair.getPublic(), theirs)).as(algorithm).isTrue();
    if (algorithm.contains("DDSA") || algorithm.contains("DETECDSA")) {
      assertThat(ours).as(algorithm).isEqualTo(theirs);
    }
  }

  private static void assertKeysPass(Provider other, AlgorithmParameterSpec spec) throws Exception {
    KeyPair ours = generate(OURS, spec);
    KeyPair theirs = generate(other, ((ECKey) ours.getPublic()).getParams());
    for (KeyPair pair : List.of(ours, theirs)) {
      assertBothWays(other, "SHA384withECDSA", pair);
      for (Provider provider : List.of(OURS, other)) {
        KeyFactory factory = KeyFactory.getInstance("EC", provider);
        KeyPair read =
            new KeyPair(
                factory.generatePublic(new X509EncodedKeySpec(pair.getPublic().getEncoded())),
                factory.generatePrivate(new PKCS8EncodedKeySpec(pair.getPrivate().getEncoded())));
        assertThat(EcPublicKey.from(read.getPublic()))
            .isEqualTo(EcPublicKey.from(pair.getPublic()));
        assertBothWays(other, "SHA256withECDSA", read);
      }
    }
    assertThat(agreement(OURS, theirs.getPrivate(), ours.getPublic()).generateSecret())
        .isEqualTo(agreement(other, ours.getPrivate(), theirs.getPublic()).generateSecret());
  }

  @ParameterizedTest
  @MethodSource(Oracle.EVERY_CURVE)
  @Slow
  void keysPassToAndFromBouncyCastle(Oracle oracle) throws Exception {
    assertKeysPass(BC, new ECGenParameterSpec(oracle.curve().name()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"secp256r1", "NIST P-384", "1.3.132.0.35"})
  void keysPassToAndFromSunEcAndAreEqualBothWays(String curve) throws Exception {
    assertKeysPass(SUN, new ECGenParameterSpec(curve));
    KeyPair theirs = generate(SUN, new ECGenParameterSpec(curve));
    for (var key : List.of(theirs.getPublic(), theirs.getPrivate())) {
      var ours = KeyFactory.getInstance("EC", OURS).translateKey(key);
      assertThat(ours.getEncoded()).isEqualTo(key.getEncoded());
      assertThat(ours).isEqualTo(key).isNotSameAs(key);
      assertThat(key).isEqualTo(ours);
    }
  }

  @Test
  void everyServiceAndAliasOfSunEcMeansTheSameHere() throws Exception {
    KeyPair pair = generate(OURS, new ECGenParameterSpec("prime256v1"));
    List<String> names = signatureNames(SUN).filter(name -> !name.contains("Ed")).toList();
    assertThat(names).hasSizeGreaterThan(30);
    for (String name : names) {
      if (SUN.getService("Signature", name).getAlgorithm().contains("ECDSA")) {
        assertBothWays(SUN, name, pair);
      }
    }
  }

  @Test
  void everyOtherNameMeansWhatItDoesInBouncyCastle() throws Exception {
    KeyPair pair = generate(OURS, new ECGenParameterSpec("secp256k1"));
    List<String> names =
        signatureNames(OURS)
            .filter(name -> SUN.getService("Signature", name) == null)
            .filter(name -> BC.getService("Signature", name) != null)
            .toList();
    assertThat(names).contains("ECDSA", "SHA256withPLAIN-ECDSA", "SHA3-512withECDDSA", "ECDDSA");
    for (String name : names) {
      assertBothWays(BC, name, pair);
    }
    for (String name : List.of("ECDSA", "ECDH")) {
      assertThat(KeyPairGenerator.getInstance(name, OURS).generateKeyPair().getPublic())
          .isInstanceOf(EcPublicKey.class);
      assertThat(KeyFactory.getInstance(name, OURS).translateKey(pair.getPublic()))
          .isSameAs(pair.getPublic());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"P-256", "P-521"})
  void anAesKeyIsBouncyCastles(String curve) throws Exception {
    KeyPair pair = generate(OURS, new ECGenParameterSpec(curve));
    List<String> names = new ArrayList<>(List.of("AES", "AES[128]", "AES[192]", "AES[256]"));
    for (int arc : new int[] {1, 2, 5, 6, 7, 22, 25, 26, 42, 45, 46}) {
      names.add("2.16.840.1.101.3.4.1." + arc);
    }
    for (String name : names) {
      assertThat(agreement(OURS, pair.getPrivate(), pair.getPublic()).generateSecret(name))
          .as(name)
          .isEqualTo(agreement(BC, pair.getPrivate(), pair.getPublic()).generateSecret(name));
    }
  }

  private static Stream<String> signatureNames(Provider provider) {
    return provider.stringPropertyNames().stream()
        .filter(name -> name.matches("(Alg\\.Alias\\.)?Signature\\.\\S+"))
        .map(name -> name.substring(name.indexOf("Signature.") + "Signature.".length()));
  }
}
