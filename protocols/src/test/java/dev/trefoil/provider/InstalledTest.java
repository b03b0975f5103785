package dev.trefoil.provider;

import static dev.trefoil.provider.InteroperationTest.generate;
import static dev.trefoil.provider.InteroperationTest.verify;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.Ed25519PublicKey;
import dev.trefoil.keys.Ed25519SecretKey;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.InvalidParameterException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.security.Security;
import java.security.Signature;
import java.security.interfaces.ECKey;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.EdDSAParameterSpec;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.X509EncodedKeySpec;
import java.util.ArrayList;
import java.util.List;
import javax.crypto.KeyAgreement;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The provider among others, when the caller names none. */
class InstalledTest {
  private static final Provider OURS = new TrefoilProvider();
  private static final Provider BC = new BouncyCastleProvider();

  @AfterEach
  void uninstall() {
    Security.removeProvider(OURS.getName());
    Security.removeProvider(BC.getName());
    Security.removeProvider(MockToken.NAME);
  }

  @ParameterizedTest
  @CsvSource({
    "SHA256withECDSA, SHA256withECDSA",
    "SHA256withECDSAinP1363Format, SHA256withPLAIN-ECDSA",
    "NONEwithECDSA, NONEwithECDSA"
  })
  void aCurveThatWeLackReachesBouncyCastleBehindSunEc(String name, String theirName)
      throws Exception {
    Security.addProvider(BC);
    Security.insertProviderAt(OURS, 1);
    KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
    Signature kept = Signature.getInstance(name);
    for (String curve : List.of("brainpoolP256t1", "secp256k1", "sect163k1", "secp192k1")) {
      generator.initialize(new ECGenParameterSpec(curve));
      KeyPair pair = generator.generateKeyPair();
      Signature signer = Signature.getInstance(name);
      signer.setParameter(((ECKey) pair.getPublic()).getParams());
      signer.initSign(pair.getPrivate());
      byte[] signed = InteroperationTest.fed(signer).sign();
      assertThat(verify(BC, theirName, pair.getPublic(), signed)).as(curve).isTrue();
      kept.initVerify(pair.getPublic());
      assertThat(InteroperationTest.fed(kept).verify(signed)).isTrue();
      kept.update((byte) 1);
      assertThat(kept.verify(signed)).isFalse();
    }
  }

  @Test
  void withNobodyBehindUsSuchACurveIsRefusedAtInit() throws Exception {
    Security.insertProviderAt(OURS, 1);
    KeyPair pair = generate(BC, new ECGenParameterSpec("sect163k1"));
    Signature signer = Signature.getInstance("SHA256withECDSA", OURS);
    assertThrows(InvalidKeyException.class, () -> signer.initSign(pair.getPrivate()));
  }

  @Test
  void aKeptGeneratorStaysOursAfterARefusal() throws Exception {
    Security.insertProviderAt(OURS, 1);
    KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
    assertThrows(InvalidParameterException.class, () -> generator.initialize(100));
    assertThrows(
        InvalidAlgorithmParameterException.class,
        () -> generator.initialize(new ECGenParameterSpec("none")));
    generator.initialize(new ECGenParameterSpec("secp256k1"));
    assertThat(generator.generateKeyPair().getPublic()).isInstanceOf(EcPublicKey.class);
  }

  @Test
  void behindSunEcTheGeneratorIsStillReached() throws Exception {
    Security.addProvider(OURS);
    KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
    generator.initialize(new ECGenParameterSpec("secp256k1"));
    assertThat(generator.generateKeyPair().getPublic()).isInstanceOf(EcPublicKey.class);
  }

  /** JCA itself moves a factory on, so the manual gives this remedy. */
  @Test
  void aKeptFactoryStaysOursOnceItWasAskedForItsProvider() throws Exception {
    Security.insertProviderAt(OURS, 1);
    KeyFactory factory = KeyFactory.getInstance("EC");
    assertThat(factory.getProvider()).isSameAs(OURS);
    assertThrows(
        InvalidKeySpecException.class,
        () -> factory.generatePublic(new X509EncodedKeySpec(new byte[3])));
    byte[] good = generate(OURS, new ECGenParameterSpec("P-256")).getPublic().getEncoded();
    assertThat(factory.generatePublic(new X509EncodedKeySpec(good)))
        .isInstanceOf(EcPublicKey.class);
  }

  @Test
  void jcaChoosesUsForCurve25519AndWePassOnWhatComesLater() throws Exception {
    Security.insertProviderAt(OURS, 1);
    KeyPair large = KeyPairGenerator.getInstance("Ed448").generateKeyPair();
    KeyPair small = KeyPairGenerator.getInstance("EdDSA").generateKeyPair();
    assertThat(small.getPublic()).isInstanceOf(Ed25519PublicKey.class);
    Signature signer = Signature.getInstance("EdDSA");
    signer.initSign(large.getPrivate());
    assertThat(signer.getProvider().getName()).isEqualTo("SunEC");
    for (boolean parametersFirst : List.of(true, false)) {
      Signature kept = Signature.getInstance("EdDSA");
      if (parametersFirst) {
        kept.setParameter(new EdDSAParameterSpec(false));
      } else {
        kept.initVerify(small.getPublic());
      }
      kept.initVerify(large.getPublic());
      assertThat(kept.verify(signer.sign())).isTrue();
      assertThat(kept.getProvider()).isSameAs(OURS);
    }
  }

  @Test
  void bouncyCastleAndWeTakeEachOthersKeysOnCurve25519() throws Exception {
    List<byte[]> results = new ArrayList<>();
    KeyPair ours = KeyPairGenerator.getInstance("X25519", OURS).generateKeyPair();
    KeyPair theirs = KeyPairGenerator.getInstance("X25519", BC).generateKeyPair();
    for (Provider provider : List.of(OURS, BC)) {
      for (KeyPair own : List.of(ours, theirs)) {
        KeyAgreement agreement = KeyAgreement.getInstance("X25519", provider);
        agreement.init(own.getPrivate());
        agreement.doPhase((own == ours ? theirs : ours).getPublic(), true);
        results.add(agreement.generateSecret());
      }
      KeyPair pair = KeyPairGenerator.getInstance("Ed25519", provider).generateKeyPair();
      byte[] signed = InteroperationTest.sign(OURS, "Ed25519", pair.getPrivate());
      assertThat(InteroperationTest.sign(BC, "Ed25519", pair.getPrivate())).isEqualTo(signed);
      assertThat(verify(OURS, "Ed25519", pair.getPublic(), signed)).isTrue();
      assertThat(verify(BC, "Ed25519", pair.getPublic(), signed)).isTrue();
    }
    assertThat(results).allSatisfy(each -> assertThat(each).isEqualTo(results.get(0)));
  }

  @Test
  void anEd25519KeyInHardwareReachesItsProviderEvenAfterJcaChoseUs() throws Exception {
    Security.insertProviderAt(OURS, 1);
    Security.addProvider(new MockToken());
    Signature fresh = Signature.getInstance("Ed25519");
    fresh.initSign(new MockToken.Handle());
    assertThat(fresh.getProvider()).isInstanceOf(MockToken.class);
    Signature used = Signature.getInstance("Ed25519");
    used.initSign(Ed25519SecretKey.generate());
    used.initSign(new MockToken.Handle());
    assertThat(used.sign()).isEqualTo(MockToken.SIGNATURE);

    Security.removeProvider(MockToken.NAME);
    assertThat(assertThrows(InvalidKeyException.class, () -> used.initSign(new MockToken.Handle())))
        .hasMessageContaining("does not reveal its value");
  }
}
