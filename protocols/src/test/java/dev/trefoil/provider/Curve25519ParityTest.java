package dev.trefoil.provider;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.trefoil.crypto.Ed25519;
import dev.trefoil.internal.encoding.Der;
import dev.trefoil.internal.encoding.Rfc8410;
import dev.trefoil.internal.field.Words;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.internal.scheme.KeyAccess;
import dev.trefoil.keys.Ed25519PublicKey;
import dev.trefoil.keys.Ed25519SecretKey;
import dev.trefoil.keys.X25519SecretKey;
import dev.trefoil.oracle.Oracle;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.security.PublicKey;
import java.security.Security;
import java.security.Signature;
import java.security.SignatureException;
import java.security.interfaces.EdECPrivateKey;
import java.security.interfaces.EdECPublicKey;
import java.security.interfaces.XECPrivateKey;
import java.security.interfaces.XECPublicKey;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.EdDSAParameterSpec;
import java.security.spec.EdECPoint;
import java.security.spec.EdECPrivateKeySpec;
import java.security.spec.EdECPublicKeySpec;
import java.security.spec.EncodedKeySpec;
import java.security.spec.KeySpec;
import java.security.spec.NamedParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.security.spec.XECPrivateKeySpec;
import java.security.spec.XECPublicKeySpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import javax.crypto.KeyAgreement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The same calls on Trefoil and on SunEC must give the same bytes, or the same exception. */
class Curve25519ParityTest {
  private static final Provider OURS = new TrefoilProvider();
  private static final Provider SUN = Security.getProvider("SunEC");
  private static final HexFormat HEX = HexFormat.of();
  private static final BigInteger P = BigInteger.TWO.pow(255).subtract(BigInteger.valueOf(19));
  private static final BigInteger L =
      BigInteger.TWO.pow(252).add(new BigInteger("27742317777372353535851937790883648493"));

  private static final List<KeyPair> PAIRS =
      List.of(
          pair(OURS, "Ed25519"),
          pair(SUN, "Ed25519"),
          pair(SUN, "Ed448"),
          pair(OURS, "X25519"),
          pair(SUN, "X25519"),
          pair(SUN, "X448"));

  private final Random random = new Random(8032);

  private interface Call<T> {
    Object on(T subject) throws Exception;
  }

  private interface Step<T> {
    void on(T subject) throws Exception;
  }

  private static KeyPair pair(Provider provider, String curve) {
    try {
      KeyPairGenerator generator = KeyPairGenerator.getInstance(curve, provider);
      generator.initialize(
          new NamedParameterSpec(curve), Oracle.seeded(provider.getName().length()));
      return generator.generateKeyPair();
    } catch (GeneralSecurityException e) {
      throw new AssertionError(e);
    }
  }

  private static String outcome(Callable<Object> call) {
    try {
      return describe(call.call());
    } catch (Exception e) {
      return e.getClass().getSimpleName();
    }
  }

  private static String describe(Object value) {
    if (value instanceof byte[] bytes) {
      return HEX.formatHex(bytes);
    } else if (value instanceof KeyPair pair) {
      return describe(pair.getPublic()) + describe(pair.getPrivate());
    } else if (value instanceof Key key) {
      Object parts =
          key instanceof EdECPublicKey k
              ? new EdECPublicKeySpec(k.getParams(), k.getPoint())
              : key instanceof XECPublicKey k
                  ? new XECPublicKeySpec(k.getParams(), k.getU())
                  : key instanceof EdECPrivateKey k
                      ? k.getBytes().get()
                      : key instanceof XECPrivateKey k ? k.getScalar().get() : null;
      return key.getAlgorithm() + key.getFormat() + describe(key.getEncoded()) + describe(parts);
    } else if (value instanceof EncodedKeySpec spec) {
      return spec.getFormat() + describe(spec.getEncoded());
    } else if (value instanceof EdECPublicKeySpec spec) {
      return spec.getParams().getName() + spec.getPoint().isXOdd() + spec.getPoint().getY();
    } else if (value instanceof XECPublicKeySpec spec) {
      return ((NamedParameterSpec) spec.getParams()).getName() + spec.getU();
    } else if (value instanceof EdECPrivateKeySpec spec) {
      return spec.getParams().getName() + describe(spec.getBytes());
    } else if (value instanceof XECPrivateKeySpec spec) {
      return ((NamedParameterSpec) spec.getParams()).getName() + describe(spec.getScalar());
    }
    return String.valueOf(value);
  }

  private static <T> String same(T ours, T sun, Call<T> call) {
    String expected = outcome(() -> call.on(sun));
    assertThat(outcome(() -> call.on(ours))).isEqualTo(expected);
    return expected;
  }

  private static <T> boolean bothDo(T ours, T sun, Step<T> step) {
    return same(
            ours,
            sun,
            subject -> {
              step.on(subject);
              return "done";
            })
        .equals("done");
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private byte[] bytes(int length) {
    byte[] bytes = new byte[length];
    random.nextBytes(bytes);
    return bytes;
  }

  private static byte[] little(BigInteger number) {
    return Words.reversed(Bytes.fixedWidth(number, 32));
  }

  /** Coordinates at the edges of the field and of 32 bytes, and some at random. */
  private List<BigInteger> coordinates() {
    List<BigInteger> all = new ArrayList<>();
    for (int i = -2; i < 4; i++) {
      for (BigInteger edge :
          List.of(
              BigInteger.ZERO,
              P,
              P.setBit(255),
              BigInteger.TWO.pow(255),
              BigInteger.TWO.pow(256))) {
        all.add(edge.add(BigInteger.valueOf(i)));
      }
      all.add(new BigInteger(256, random));
    }
    return all;
  }

  @Test
  void everyNameOfTheJdksIsOurs() {
    List<String> names =
        SUN.stringPropertyNames().stream()
            .filter(name -> name.matches("\\S*(25519|EdDSA|XDH|1\\.3\\.101\\.11[02])"))
            .toList();
    assertThat(names).hasSize(24);
    assertThat(OURS.stringPropertyNames()).containsAll(names);
  }

  @ParameterizedTest
  @ValueSource(strings = {"EdDSA", "Ed25519"})
  void aReusedSignatureInAnyOrderOfCalls(String name) throws Exception {
    List<AlgorithmParameterSpec> parameters =
        Arrays.asList(
            null,
            new EdDSAParameterSpec(false),
            new EdDSAParameterSpec(false),
            new EdDSAParameterSpec(true),
            new EdDSAParameterSpec(false, new byte[0]),
            new EdDSAParameterSpec(false, bytes(3)),
            new EdDSAParameterSpec(true, bytes(255)),
            NamedParameterSpec.ED25519);
    List<String> verdicts = new ArrayList<>();
    for (int run = 0; run < 12; run++) {
      Signature ours = Signature.getInstance(name, OURS);
      Signature sun = Signature.getInstance(name, SUN);
      for (int round = 0; round < 4; round++) {
        KeyPair pair = any(PAIRS.subList(0, 4));
        byte[] message = bytes(1 + random.nextInt(200));
        List<Step<Signature>> steps = new ArrayList<>();
        steps.add(s -> s.initSign(pair.getPrivate()));
        steps.add(s -> s.update(message[0]));
        steps.add(s -> s.update(ByteBuffer.wrap(message)));
        AlgorithmParameterSpec spec = any(parameters);
        steps.add(random.nextInt(3), s -> s.setParameter(spec));
        steps.forEach(step -> bothDo(ours, sun, step));
        String signed = same(ours, sun, Signature::sign);
        if (!signed.endsWith("Exception")) {
          bothDo(ours, sun, s -> s.initVerify(pair.getPublic()));
          bothDo(ours, sun, s -> s.update(Bytes.concat(new byte[] {message[0]}, message)));
          verdicts.add(same(ours, sun, s -> s.verify(HEX.parseHex(signed))));
        }
      }
    }
    assertThat(verdicts).filteredOn("true"::equals).hasSizeGreaterThan(15);
  }

  private static Call<Provider> verifying(PublicKey key, byte[] signature) {
    return provider -> {
      Signature verifier = Signature.getInstance("EdDSA", provider);
      verifier.initVerify(key);
      return verifier.verify(signature);
    };
  }

  @Test
  void damagedSignaturesAndOddKeys() throws Exception {
    Ed25519SecretKey key = (Ed25519SecretKey) PAIRS.get(0).getPrivate();
    byte[] good = Ed25519.sign(key, new byte[0]);
    byte[] r = Arrays.copyOf(good, 32);
    byte[] s = Arrays.copyOfRange(good, 32, 64);
    List<byte[]> signatures =
        new ArrayList<>(
            Arrays.asList(
                good, null, new byte[0], r, Arrays.copyOf(good, 63), Arrays.copyOf(good, 114)));
    for (BigInteger large :
        List.of(L, L.subtract(BigInteger.ONE), L.add(new BigInteger(1, Words.reversed(s))))) {
      signatures.add(Bytes.concat(r, little(large)));
    }
    List<String> seen = new ArrayList<>();
    byte[] neutral = Arrays.copyOf(little(BigInteger.ONE), 64);
    for (BigInteger y : coordinates()) {
      signatures.add(Bytes.concat(little(y), s));
      for (boolean odd : List.of(false, true)) {
        KeySpec spec = new EdECPublicKeySpec(NamedParameterSpec.ED25519, new EdECPoint(odd, y));
        for (Provider maker : List.of(OURS, SUN)) {
          PublicKey made = KeyFactory.getInstance("EdDSA", maker).generatePublic(spec);
          seen.add(same(OURS, SUN, verifying(made, neutral)));
        }
      }
    }
    signatures.forEach(each -> seen.add(same(OURS, SUN, verifying(key.publicKey(), each))));
    // SunEC takes a zero byte after the signature on 17, and refuses it on 25.
    assertThrows(
        SignatureException.class,
        () -> verifying(key.publicKey(), Arrays.copyOf(good, 65)).on(OURS));
    seen.add(same(OURS, SUN, verifying(null, good)));
    assertThat(seen).contains("true", "false", "SignatureException", "InvalidKeyException");
  }

  @Test
  void unlikeSunEcItIsResetAfterAMalformedSignature() throws Exception {
    for (KeyPair pair : PAIRS.subList(0, 3)) {
      Signature signature = Signature.getInstance("EdDSA", OURS);
      signature.initSign(pair.getPrivate());
      byte[] good = InteroperationTest.fed(signature).sign();
      signature.initVerify(pair.getPublic());
      assertThrows(
          SignatureException.class, () -> InteroperationTest.fed(signature).verify(bytes(5)));
      assertThat(InteroperationTest.fed(signature).verify(good)).isTrue();
    }
  }

  @Test
  void anOftenSeenKeyIsPrepared() throws Exception {
    Ed25519SecretKey key = Ed25519SecretKey.generate(Oracle.seeded(64));
    byte[] good = Ed25519.sign(key, new byte[0]);
    for (int i = 0; i < 3 * PreparedKeys.ADMISSION; i++) {
      PublicKey fresh = Ed25519PublicKey.decode(key.publicKey().encode());
      assertThat(verifying(fresh, good).on(OURS)).isEqualTo(true);
    }
    assertThat(KeyAccess.get().edwards(PreparedKeys.SHARED.find(key.publicKey())).isPrepared())
        .isTrue();
    assertThat(verifying(key.publicKey(), Ed25519.sign(key, good)).on(OURS)).isEqualTo(false);
  }

  @ParameterizedTest
  @ValueSource(strings = {"XDH", "X25519"})
  void aReusedAgreementInAnyOrderOfCalls(String name) throws Exception {
    List<AlgorithmParameterSpec> parameters =
        Arrays.asList(
            null,
            new NamedParameterSpec("x25519"),
            NamedParameterSpec.X448,
            NamedParameterSpec.ED25519,
            new EdDSAParameterSpec(true));
    List<String> seen = new ArrayList<>();
    for (KeyPair own : PAIRS) {
      for (AlgorithmParameterSpec spec : parameters) {
        for (Key key : List.of(own.getPrivate(), own.getPublic())) {
          seen.add(
              same(
                  OURS,
                  SUN,
                  provider -> {
                    KeyAgreement.getInstance(name, provider).init(key, spec);
                    return "started";
                  }));
        }
      }
    }
    KeyAgreement ours = KeyAgreement.getInstance(name, OURS);
    KeyAgreement sun = KeyAgreement.getInstance(name, SUN);
    for (int i = 0; i < 600; i++) {
      KeyPair pair = any(PAIRS.subList(2, 6));
      boolean last = random.nextInt(8) > 0;
      int offset = random.nextInt(40);
      String algorithm = any(Arrays.asList("TlsPremasterSecret", "AES", null));
      seen.add(
          switch (random.nextInt(7)) {
            case 0 -> "" + bothDo(ours, sun, a -> a.init(pair.getPrivate()));
            case 1 -> same(ours, sun, KeyAgreement::generateSecret);
            case 2 -> same(ours, sun, a -> a.generateSecret(algorithm));
            case 3 ->
                same(
                    ours,
                    sun,
                    a -> {
                      byte[] out = new byte[60];
                      return a.generateSecret(out, offset) + describe(out);
                    });
            default -> same(ours, sun, a -> a.doPhase(pair.getPublic(), last));
          });
    }
    assertThat(seen)
        .contains(
            "started",
            "InvalidKeyException",
            "InvalidAlgorithmParameterException",
            "IllegalStateException",
            "ShortBufferException",
            "NoSuchAlgorithmException")
        .anyMatch(each -> each.matches("\\p{XDigit}{64}"));
  }

  @Test
  void oddPeers() throws Exception {
    List<String> seen = new ArrayList<>();
    for (BigInteger u : coordinates()) {
      for (KeySpec spec :
          List.of(
              new XECPublicKeySpec(NamedParameterSpec.X25519, u),
              new X509EncodedKeySpec(Rfc8410.X25519.toX509(little(u))))) {
        seen.add(
            same(
                OURS,
                SUN,
                provider -> {
                  PublicKey peer = KeyFactory.getInstance("XDH", provider).generatePublic(spec);
                  KeyAgreement agreement = KeyAgreement.getInstance("XDH", provider);
                  agreement.init(PAIRS.get(4).getPrivate());
                  agreement.doPhase(peer, true);
                  return describe(peer) + describe(agreement.generateSecret());
                }));
      }
    }
    assertThat(seen).contains("InvalidKeyException").anyMatch(each -> each.startsWith("XDH"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"EdDSA", "Ed25519", "XDH", "X25519"})
  void factories(String name) throws Exception {
    KeyFactory ours = KeyFactory.getInstance(name, OURS);
    KeyFactory sun = KeyFactory.getInstance(name, SUN);
    List<KeySpec> specs = new ArrayList<>();
    for (KeyPair pair : PAIRS) {
      for (Key key : List.of(pair.getPublic(), pair.getPrivate())) {
        same(ours, sun, factory -> factory.translateKey(key));
        for (Class<? extends KeySpec> type :
            List.of(
                KeySpec.class,
                EncodedKeySpec.class,
                X509EncodedKeySpec.class,
                PKCS8EncodedKeySpec.class,
                EdECPublicKeySpec.class,
                EdECPrivateKeySpec.class,
                XECPublicKeySpec.class,
                XECPrivateKeySpec.class)) {
          if (!same(ours, sun, factory -> factory.getKeySpec(key, type)).endsWith("Exception")) {
            specs.add(sun.getKeySpec(key, type));
          }
        }
        byte[] der = key.getEncoded();
        for (int i = 0; i < der.length; i++) {
          byte[] changed = der.clone();
          // Not PKCS#8's version to 1: SunEC then keeps that, and we write 0 again.
          changed[i] ^= (byte) (i == 4 ? 2 : 1 << random.nextInt(8));
          for (byte[] bad :
              List.of(changed, Arrays.copyOf(der, i), Arrays.copyOf(der, der.length + 1))) {
            specs.add(
                key instanceof PublicKey
                    ? new X509EncodedKeySpec(bad)
                    : new PKCS8EncodedKeySpec(bad));
          }
        }
      }
    }
    for (String curve :
        List.of("Ed25519", "ED25519", "Ed448", "X25519", "x25519", "X448", "none")) {
      for (int length : new int[] {0, 31, 32, 56, 57, 64}) {
        specs.add(new EdECPrivateKeySpec(new NamedParameterSpec(curve), bytes(length)));
        specs.add(new XECPrivateKeySpec(new NamedParameterSpec(curve), bytes(length)));
      }
    }
    for (KeySpec spec : specs) {
      for (Call<KeyFactory> call :
          List.<Call<KeyFactory>>of(f -> f.generatePublic(spec), f -> f.generatePrivate(spec))) {
        // SunEC lets unchecked exceptions out for some damaged keys.
        assertThat(outcome(() -> call.on(ours)))
            .as(describe(spec))
            .isEqualTo(
                outcome(() -> call.on(sun)).replaceAll("\\w+Exception", "InvalidKeySpecException"));
      }
    }
  }

  @Test
  void aSecretKeyThatHoldsItsPublicKeyGivesBoth() throws Exception {
    X25519SecretKey key = (X25519SecretKey) PAIRS.get(3).getPrivate();
    KeySpec spec =
        new PKCS8EncodedKeySpec(
            Der.sequence(
                Der.integer(1),
                Der.sequence(Der.oid("1.3.101.110")),
                Der.octetString(Der.octetString(key.exportSecret())),
                Bytes.concat(HEX.parseHex("812100"), key.publicKey().encode())));
    KeyFactory factory = KeyFactory.getInstance("XDH", OURS);
    assertThat(factory.generatePrivate(spec)).isInstanceOf(X25519SecretKey.class).isEqualTo(key);
    assertThat(factory.generatePublic(spec)).isEqualTo(key.publicKey());
  }

  @ParameterizedTest
  @ValueSource(strings = {"EdDSA", "Ed25519", "XDH", "X25519"})
  void generators(String name) throws Exception {
    KeyPairGenerator ours = KeyPairGenerator.getInstance(name, OURS);
    KeyPairGenerator sun = KeyPairGenerator.getInstance(name, SUN);
    assertThat(ours.generateKeyPair().getPublic().getClass().getSimpleName())
        .endsWith("25519PublicKey");
    List<Step<KeyPairGenerator>> steps = new ArrayList<>();
    for (int size : new int[] {255, 256, 448, 0, 255}) {
      steps.add(generator -> generator.initialize(size, Oracle.seeded(size)));
    }
    for (String curve : List.of("Ed448", "ED25519", "X448", "x25519", "P-256")) {
      steps.add(generator -> generator.initialize(new NamedParameterSpec(curve), Oracle.seeded(1)));
    }
    for (Step<KeyPairGenerator> step : steps) {
      if (outcome(
              () -> {
                step.on(sun);
                return "";
              })
          .isEmpty()) {
        step.on(ours);
      } else {
        // For X448 under the name X25519, SunEC's exception is unchecked.
        assertThat(
                outcome(
                    () -> {
                      step.on(ours);
                      return "";
                    }))
            .matches("Invalid(Algorithm)?ParameterException");
      }
      same(ours, sun, KeyPairGenerator::generateKeyPair);
    }
  }
}
