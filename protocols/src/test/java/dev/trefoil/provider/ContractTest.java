package dev.trefoil.provider;

import static dev.trefoil.provider.InteroperationTest.agreement;
import static dev.trefoil.provider.InteroperationTest.generate;
import static dev.trefoil.provider.InteroperationTest.sign;
import static dev.trefoil.provider.InteroperationTest.verify;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.trefoil.crypto.Ecdsa;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.encoding.Der;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.oracle.Oracle;
import java.io.IOException;
import java.math.BigInteger;
import java.security.AlgorithmParameters;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.InvalidParameterException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.PublicKey;
import java.security.Security;
import java.security.Signature;
import java.security.SignatureException;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.ECParameterSpec;
import java.security.spec.ECPoint;
import java.security.spec.ECPrivateKeySpec;
import java.security.spec.ECPublicKeySpec;
import java.security.spec.EncodedKeySpec;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.InvalidParameterSpecException;
import java.security.spec.KeySpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.crypto.KeyAgreement;
import javax.crypto.ShortBufferException;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.asn1.x9.X9ECPoint;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.junit.jupiter.api.Test;

/** What JCA callers rely on, above all when something fails. */
class ContractTest {
  private static final Provider OURS = new TrefoilProvider();
  private static final Provider SUN = Security.getProvider("SunEC");
  private static final String ECDSA = "SHA256withECDSA";

  private final EcSecretKey key = EcSecretKey.generate(Oracle.of("P-256").curve());
  private final EcSecretKey larger = EcSecretKey.generate(Oracle.of("P-384").curve());

  /** SunEC builds such a key without complaint. */
  private PublicKey offCurve() throws Exception {
    ECPoint point = new ECPoint(BigInteger.ONE, BigInteger.ONE);
    return KeyFactory.getInstance("EC", SUN)
        .generatePublic(new ECPublicKeySpec(point, key.getParams()));
  }

  @Test
  void aSignatureObjectIsReusableAfterEveryFailure() throws Exception {
    byte[] good = Ecdsa.sign(key, new byte[] {7});
    Signature verifier = Signature.getInstance(ECDSA, OURS);
    verifier.initVerify(key.publicKey());
    byte[] fixed = Ecdsa.toFixedWidth(key.curve(), good);
    for (byte[] malformed : Arrays.asList(null, new byte[0], Arrays.copyOf(good, 73), fixed)) {
      verifier.update((byte) 7);
      assertThrows(SignatureException.class, () -> verifier.verify(malformed));
      verifier.update((byte) 7);
      assertThat(verifier.verify(good)).isTrue();
    }
    for (long value : new long[] {0, -1, 1}) {
      verifier.update((byte) 7);
      assertThat(verifier.verify(Der.sequence(Der.integer(value), Der.integer(value)))).isFalse();
    }
    assertThat(verifier.verify(Ecdsa.sign(larger, new byte[0]))).isFalse();
    assertThrows(InvalidKeyException.class, () -> verifier.initVerify(offCurve()));
    assertThrows(InvalidKeyException.class, () -> verifier.initSign(null));
    verifier.update((byte) 7);
    assertThat(verifier.verify(good)).isTrue();

    verifier.update((byte) 8);
    verifier.initSign(key);
    assertThrows(SignatureException.class, () -> verifier.sign(new byte[8], 0, 8));
    verifier.update((byte) 7);
    assertThat(Ecdsa.verify(key.publicKey(), new byte[] {7}, verifier.sign())).isTrue();
  }

  @Test
  void theFixedWidthServiceNeverThrowsForALength() throws Exception {
    String p1363 = "SHA256withECDSAinP1363Format";
    byte[] good = sign(OURS, p1363, key);
    for (byte[] bad :
        List.of(
            new byte[0],
            Arrays.copyOf(good, 63),
            Arrays.copyOf(good, 66),
            sign(OURS, ECDSA, key))) {
      assertThat(verify(OURS, p1363, key.publicKey(), bad)).isFalse();
    }
  }

  @Test
  void noneTakesADigestOfAnyLength() throws Exception {
    Signature signer = Signature.getInstance("NONEwithECDSA", OURS);
    signer.initSign(key);
    for (int length : new int[] {2000, 0, 20, 65}) {
      byte[] digest = Oracle.bytes(Oracle.seeded(length), length);
      signer.update(digest);
      assertThat(Oracle.of("P-256").verify(key.publicKey().encode(), digest, signer.sign()))
          .isTrue();
    }
  }

  @Test
  void theCallersRandomnessHedgesTheNonce() throws Exception {
    Signature signer = Signature.getInstance(ECDSA, OURS);
    signer.initSign(key, Oracle.seeded(1));
    byte[] first = signer.sign();
    assertThat(signer.sign()).isNotEqualTo(first);
    signer.initSign(key, Oracle.seeded(1));
    assertThat(signer.sign()).isEqualTo(first);
  }

  @Test
  void parametersMustBeTheKeysWhicheverComesFirst() throws Exception {
    Signature signer = Signature.getInstance(ECDSA, OURS);
    signer.setParameter(key.getParams());
    assertThrows(InvalidKeyException.class, () -> signer.initSign(larger));
    signer.initSign(key);
    assertThrows(
        InvalidAlgorithmParameterException.class, () -> signer.setParameter(larger.getParams()));
    assertThrows(
        InvalidAlgorithmParameterException.class,
        () -> signer.setParameter(new ECGenParameterSpec("P-256")));
    signer.setParameter(null);
    signer.initVerify(larger.publicKey());
    assertThat(signer.verify(sign(OURS, "NONEwithECDSA", larger))).isFalse();
    assertThat(signer.getParameters()).isNull();
  }

  @Test
  void anUnsupportedKeyReachesTheNextProvider() throws Exception {
    Provider bouncyCastle = new BouncyCastleProvider();
    Security.insertProviderAt(bouncyCastle, 1);
    Security.insertProviderAt(OURS, 1);
    try {
      KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
      generator.initialize(new ECGenParameterSpec("brainpoolP256t1"));
      KeyPair twisted = generator.generateKeyPair();
      for (KeyPair pair : List.of(twisted, new KeyPair(key.publicKey(), key))) {
        Signature signer = Signature.getInstance(ECDSA);
        signer.initSign(pair.getPrivate());
        Signature verifier = Signature.getInstance(ECDSA);
        verifier.initVerify(pair.getPublic());
        KeyAgreement agreement = KeyAgreement.getInstance("ECDH");
        agreement.init(pair.getPrivate());
        assertThat(verifier.verify(signer.sign())).isTrue();
        assertThat(agreement.getProvider()).isSameAs(pair == twisted ? bouncyCastle : OURS);
      }
      AlgorithmParameters parameters = AlgorithmParameters.getInstance("EC");
      parameters.init(new ECGenParameterSpec("brainpoolP256t1"));
      assertThat(parameters.getEncoded()).isEqualTo(Der.oid("1.3.36.3.3.2.8.1.1.8"));
      X9ECParameters numbers = ECNamedCurveTable.getByName("brainpoolP256t1");
      AlgorithmParameters spelledOut = AlgorithmParameters.getInstance("EC");
      spelledOut.init(numbers.getEncoded());
      assertThat(spelledOut.getParameterSpec(ECParameterSpec.class).getCurve().getB())
          .isEqualTo(numbers.getCurve().getB().toBigInteger());
    } finally {
      Security.removeProvider(OURS.getName());
      Security.removeProvider(bouncyCastle.getName());
    }
  }

  @Test
  void aSizeMeansTheNistCurve() throws Exception {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("EC", OURS);
    assertThat(generator.generateKeyPair().getPublic().getEncoded())
        .hasSameSizeAs(
            KeyPairGenerator.getInstance("EC", SUN).generateKeyPair().getPublic().getEncoded());
    for (int size : new int[] {192, 224, 256, 384, 521}) {
      generator.initialize(size);
      assertThrows(InvalidParameterException.class, () -> generator.initialize(512));
      assertThrows(
          InvalidAlgorithmParameterException.class,
          () -> generator.initialize(new ECGenParameterSpec("toy103")));
      assertThat(EcPublicKey.from(generator.generateKeyPair().getPublic()).curve().name())
          .isEqualTo("P-" + size);
    }
  }

  @Test
  void aUsersOwnCurveWorksThroughItsKeysParameters() throws Exception {
    EllipticCurve own =
        key.curve()
            .withBasePoint(
                key.publicKey().getW().getAffineX(),
                key.publicKey().getW().getAffineY(),
                key.curve().order(),
                BigInteger.ONE);
    KeyPair pair = generate(OURS, EcSecretKey.generate(own).getParams());
    byte[] signature = sign(OURS, ECDSA, pair.getPrivate());
    assertThat(EcPublicKey.from(pair.getPublic()).curve()).isEqualTo(own);
    assertThat(verify(OURS, ECDSA, pair.getPublic(), signature)).isTrue();
    assertThat(verify(new BouncyCastleProvider(), ECDSA, pair.getPublic(), signature)).isTrue();
  }

  @Test
  void aCurveIsMatchedOnAllItsNumbers() {
    ECParameterSpec real = key.getParams();
    ECPoint g = real.getGenerator();
    for (ECParameterSpec forged :
        List.of(
            new ECParameterSpec(real.getCurve(), key.publicKey().getW(), real.getOrder(), 1),
            new ECParameterSpec(real.getCurve(), ECPoint.POINT_INFINITY, real.getOrder(), 1),
            new ECParameterSpec(real.getCurve(), g, real.getOrder().add(BigInteger.TWO), 1),
            new ECParameterSpec(real.getCurve(), g, real.getOrder(), 2),
            new ECParameterSpec(larger.getParams().getCurve(), g, real.getOrder(), 1))) {
      assertThrows(InvalidAlgorithmParameterException.class, () -> generate(OURS, forged));
      assertThrows(InvalidKeyException.class, () -> EcPublicKey.of(forged, g));
    }
  }

  @Test
  void theKeyFactoryChoosesSpecsAsSunEcDoesAndValidates() throws Exception {
    KeyFactory ours = KeyFactory.getInstance("EC", OURS);
    KeyFactory sun = KeyFactory.getInstance("EC", SUN);
    for (Class<? extends KeySpec> type : List.of(KeySpec.class, EncodedKeySpec.class)) {
      KeySpec publicSpec = ours.getKeySpec(key.publicKey(), type);
      assertThat(publicSpec).hasSameClassAs(sun.getKeySpec(key.publicKey(), type));
      assertThat(ours.generatePublic(publicSpec)).isEqualTo(key.publicKey());
      assertThat(ours.getKeySpec(key, type)).hasSameClassAs(sun.getKeySpec(key, type));
      assertThrows(InvalidKeySpecException.class, () -> ours.generatePrivate(publicSpec));
    }
    assertThat(ours.generatePrivate(ours.getKeySpec(key, ECPrivateKeySpec.class))).isEqualTo(key);
    assertThrows(InvalidKeySpecException.class, () -> ours.getKeySpec(key, ECPublicKeySpec.class));

    KeySpec zero = new ECPrivateKeySpec(BigInteger.ZERO, key.getParams());
    assertThrows(InvalidKeySpecException.class, () -> ours.generatePrivate(zero));
    assertThrows(InvalidKeyException.class, () -> sign(OURS, ECDSA, sun.generatePrivate(zero)));
    KeyPair edwards = KeyPairGenerator.getInstance("Ed25519").generateKeyPair();
    assertThrows(InvalidKeyException.class, () -> ours.translateKey(edwards.getPrivate()));
    for (byte[] bad :
        List.of(
            offCurve().getEncoded(),
            edwards.getPublic().getEncoded(),
            Arrays.copyOf(key.publicKey().getEncoded(), 92),
            Arrays.copyOf(key.getEncoded(), 66))) {
      assertThrows(
          InvalidKeySpecException.class, () -> ours.generatePublic(new X509EncodedKeySpec(bad)));
      assertThrows(
          InvalidKeySpecException.class, () -> ours.generatePrivate(new PKCS8EncodedKeySpec(bad)));
    }
  }

  @Test
  void aKeyAgreementIsReusableAfterEveryFailure() throws Exception {
    EcPublicKey peer = EcSecretKey.generate(key.curve()).publicKey();
    byte[] expected = agreement(SUN, key, peer).generateSecret();
    KeyAgreement ecdh = KeyAgreement.getInstance("ECDH", OURS);
    assertThrows(IllegalStateException.class, () -> ecdh.doPhase(peer, true));
    assertThrows(InvalidKeyException.class, () -> ecdh.init(peer));
    assertThrows(InvalidAlgorithmParameterException.class, () -> ecdh.init(key, key.getParams()));
    ecdh.init(key);
    assertThrows(IllegalStateException.class, ecdh::generateSecret);
    assertThrows(IllegalStateException.class, () -> ecdh.doPhase(peer, false));
    assertThrows(InvalidKeyException.class, () -> ecdh.doPhase(offCurve(), true));
    assertThrows(InvalidKeyException.class, () -> ecdh.doPhase(larger.publicKey(), true));
    assertThrows(InvalidKeyException.class, () -> ecdh.doPhase(key, true));
    assertThat(ecdh.doPhase(peer, true)).isNull();
    assertThrows(IllegalStateException.class, () -> ecdh.doPhase(peer, true));
    for (String other : List.of("DES", "AES[100]", "2.16.840.1.101.3.4.1.12")) {
      assertThrows(NoSuchAlgorithmException.class, () -> ecdh.generateSecret(other));
    }
    byte[] buffer = new byte[33];
    assertThrows(ShortBufferException.class, () -> ecdh.generateSecret(buffer, 2));
    assertThat(ecdh.generateSecret(buffer, 1)).isEqualTo(32);
    assertThat(buffer).endsWith(expected);
    assertThrows(IllegalStateException.class, ecdh::generateSecret);
    for (String algorithm : List.of("TlsPremasterSecret", "generic")) {
      ecdh.doPhase(peer, true);
      assertThat(ecdh.generateSecret(algorithm).getEncoded()).isEqualTo(expected);
    }
  }

  @Test
  void algorithmParametersKnowOurCurvesAndSunEcs() throws Exception {
    for (String name : List.of("P-256", "dik384", "sect283k1", "secp192k1")) {
      AlgorithmParameters first = AlgorithmParameters.getInstance("EC", OURS);
      first.init(new ECGenParameterSpec(name));
      AlgorithmParameters second = AlgorithmParameters.getInstance("EC", OURS);
      second.init(first.getEncoded());
      assertThat(first.toString()).startsWith(name + " ");
      assertThat(second.getParameterSpec(ECParameterSpec.class).getOrder())
          .isEqualTo(Oracle.orderOf(name));
    }
    AlgorithmParameters unknown = AlgorithmParameters.getInstance("EC", OURS);
    assertThrows(
        InvalidParameterSpecException.class, () -> unknown.init(new ECGenParameterSpec("none")));
  }

  @Test
  void onlyTheCurrentKeyConstrainsTheParameters() throws Exception {
    Signature signature = Signature.getInstance(ECDSA, OURS);
    signature.initVerify(key.publicKey());
    signature.setParameter(key.getParams());
    assertThrows(
        InvalidAlgorithmParameterException.class, () -> signature.setParameter(larger.getParams()));
    signature.setParameter(null);
    signature.initSign(larger);
    signature.setParameter(larger.getParams());
    assertThrows(InvalidKeyException.class, () -> signature.initVerify(key.publicKey()));
  }

  @Test
  void specsAndKeysOfAnotherKindAreRefusedWithTheCheckedException() throws Exception {
    KeyFactory ours = KeyFactory.getInstance("EC", OURS);
    KeySpec secret = ours.getKeySpec(key, PKCS8EncodedKeySpec.class);
    assertThrows(InvalidKeySpecException.class, () -> ours.generatePublic(secret));
    assertThrows(
        InvalidKeySpecException.class, () -> ours.getKeySpec(key.publicKey(), secret.getClass()));
    assertThrows(
        InvalidKeyException.class, () -> ours.translateKey(new SecretKeySpec(new byte[16], "AES")));
    assertThat(ours.getKeySpec(key.publicKey(), ECPublicKeySpec.class).getW())
        .isEqualTo(key.publicKey().getW());
    assertThatThrownBy(() -> generate(OURS, new ECGenParameterSpec("toy103")))
        .hasMessageStartingWith("toy103 is not supported");
    assertThatThrownBy(() -> generate(OURS, new IvParameterSpec(new byte[1])))
        .hasMessageStartingWith("this curve is not supported");
  }

  @Test
  void aSharedSecretIsHandedOutOnceAndWhole() throws Exception {
    byte[] expected = agreement(SUN, larger, larger.publicKey()).generateSecret();
    KeyAgreement ecdh = KeyAgreement.getInstance("ECDH", OURS);
    ecdh.init(larger, (AlgorithmParameterSpec) null);
    ecdh.doPhase(larger.publicKey(), true);
    assertThat(ecdh.generateSecret("Generic").getEncoded()).isEqualTo(expected);
    assertThrows(IllegalStateException.class, ecdh::generateSecret);

    EcSecretKey small = EcSecretKey.generate(EllipticCurve.named("P-224"));
    KeyAgreement weak = agreement(OURS, small, small.publicKey());
    assertThrows(InvalidKeyException.class, () -> weak.generateSecret("AES"));
    assertThat(weak.generateSecret("Generic").getEncoded()).hasSize(28);
  }

  @Test
  void initForgetsWhatWasFedBefore() throws Exception {
    Signature verifier = Signature.getInstance(ECDSA, OURS);
    verifier.initVerify(key.publicKey());
    verifier.update((byte) 7);
    verifier.initVerify(key.publicKey());
    assertThat(verifier.verify(Ecdsa.sign(key, new byte[0]))).isTrue();
  }

  @Test
  void encodedParametersAreOneCurveAndNothingElse() throws Exception {
    String oid = "1.3.36.3.3.2.8.1.1.7";
    AlgorithmParameters named = AlgorithmParameters.getInstance("EC", OURS);
    named.init(Der.oid(oid), "ASN.1");
    assertThat(named.getEncoded("ASN.1")).isEqualTo(Der.oid(oid));

    AlgorithmParameters own = AlgorithmParameters.getInstance("EC", OURS);
    own.init(new ECGenParameterSpec("dik384"));
    assertThat(own.getParameterSpec(ECGenParameterSpec.class).getName()).isEqualTo("dik384");
    assertThrows(
        InvalidParameterSpecException.class, () -> own.getParameterSpec(IvParameterSpec.class));
    byte[] extended = Arrays.copyOf(own.getEncoded(), own.getEncoded().length + 2);
    assertThrows(
        IOException.class, () -> AlgorithmParameters.getInstance("EC", OURS).init(extended));
  }

  @Test
  void servicesOfferThemselvesForEcKeysOnly() {
    Provider.Service service = OURS.getService("Signature", ECDSA);
    assertThat(
            Stream.of(
                key,
                new SecretKeySpec(new byte[1], "ec"),
                new SecretKeySpec(new byte[1], "AES"),
                "EC"))
        .map(service::supportsParameter)
        .containsExactly(true, true, false, false);
  }

  @Test
  void theHalvesOfAPairHaveEqualParameters() {
    assertThat(key.getParams())
        .isEqualTo(key.publicKey().getParams())
        .hasSameHashCodeAs(key.publicKey().getParams())
        .isNotEqualTo(larger.getParams());
  }

  @Test
  void theKeyFactoryReadsSec1AndHybridPoints() throws Exception {
    KeyFactory ours = KeyFactory.getInstance("EC", OURS);
    X9ECParameters numbers = ECNamedCurveTable.getByName("P-256");
    byte[] explicit =
        new X9ECParameters(
                numbers.getCurve(),
                new X9ECPoint(numbers.getG(), false),
                numbers.getN(),
                numbers.getH())
            .getEncoded();
    int base = explicit.length - 3 - 35 - 65;
    explicit[base] = 7;
    byte[] point = key.publicKey().encode();
    point[0] = (byte) (6 + (point[64] & 1));
    KeySpec sec1 =
        new PKCS8EncodedKeySpec(
            Der.sequence(
                Der.integer(1),
                Der.octetString(key.exportSecret()),
                Der.explicit(0, explicit),
                Der.explicit(1, Der.bitString(point))));
    assertThat(ours.generatePrivate(sec1)).isEqualTo(key);
    assertThat(ours.generatePublic(sec1)).isEqualTo(key.publicKey());
    Supplier<KeySpec> shown =
        () ->
            new X509EncodedKeySpec(
                Der.sequence(
                    Der.sequence(Der.oid("1.2.840.10045.2.1"), explicit), Der.bitString(point)));
    assertThat(ours.generatePublic(shown.get())).isEqualTo(key.publicKey());
    explicit[base] = 6;
    assertThrows(InvalidKeySpecException.class, () -> ours.generatePublic(shown.get()));
  }

  @Test
  void theKeyFactorySaysWhatItWasGivenInstead() throws Exception {
    KeyFactory ours = KeyFactory.getInstance("EC", OURS);
    assertThatThrownBy(() -> ours.generatePublic(new X509EncodedKeySpec(key.getEncoded())))
        .hasMessageContaining("found a secret key in PKCS#8");
    assertThatThrownBy(
            () -> ours.generatePrivate(new PKCS8EncodedKeySpec(key.publicKey().getEncoded())))
        .hasMessageContaining("found a public key");
    assertThatThrownBy(() -> ours.generatePublic(new X509EncodedKeySpec(key.publicKey().encode())))
        .hasMessageContaining("EcPublicKey.decode");
  }
}
