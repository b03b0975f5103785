package dev.trefoil.sealed;

import static dev.trefoil.sealed.Samples.content;
import static dev.trefoil.sealed.Samples.latin1;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.bouncycastle.util.Arrays.concatenate;

import dev.trefoil.crypto.Hpke;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.age.Bech32;
import dev.trefoil.internal.age.Header;
import dev.trefoil.internal.age.PayloadWriter;
import dev.trefoil.internal.age.Stanza;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.oracle.Oracle;
import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.util.List;
import org.bouncycastle.crypto.Digest;
import org.bouncycastle.crypto.generators.HKDFBytesGenerator;
import org.bouncycastle.crypto.hpke.HPKE;
import org.bouncycastle.crypto.modes.ChaCha20Poly1305;
import org.bouncycastle.crypto.params.AEADParameters;
import org.bouncycastle.crypto.params.HKDFParameters;
import org.bouncycastle.crypto.params.KeyParameter;
import org.bouncycastle.jcajce.provider.util.DigestFactory;
import org.bouncycastle.util.Pack;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Trefoil's own stanza, made again on Bouncy Castle from its description in the manual. */
class StanzaSpecificationTest {
  private static final String TYPE = "trefoil-hpke-v1";
  private static final byte[] NONE = {};

  @ParameterizedTest
  @CsvSource({
    "P-384, P-384, 0x0011, 2",
    "P-521, P-521, 0x0012, 3",
    "secp256k1, secp256k1, 0x0016, 1",
    "dik256k1, secp256k1, 0x0016, 1",
    "brainpoolP256r1, brainpoolP256r1, 0xff01, 1",
    "brainpoolP384r1, brainpoolP384r1, 0xff02, 2",
    "brainpoolP512r1, brainpoolP512r1, 0xff03, 3",
    "dik384, dik384, 0xff04, 2",
    "dik512, dik512, 0xff05, 3"
  })
  void aStanzaMadeElsewhereOpens(String curve, String name, int kem, int kdf) throws Exception {
    Oracle oracle = Oracle.of(curve);
    BigInteger secret = oracle.n().divide(BigInteger.valueOf(7));
    BigInteger ephemeral = oracle.n().divide(BigInteger.valueOf(11));
    byte[] recipient = oracle.times(secret).getEncoded(false);
    byte[] enc = oracle.times(ephemeral).getEncoded(false);
    byte[] fileKey = content(16);
    byte[] body = hpke(kem, kdf, oracle.agree(ephemeral, recipient), enc, recipient, fileKey);

    ByteArrayOutputStream file = new ByteArrayOutputStream();
    Stanza stanza = new Stanza(TYPE + " " + name + " " + Stanza.encode(enc), body);
    file.write(Header.encode(List.of(stanza), fileKey));
    PayloadWriter payload = new PayloadWriter(file, fileKey, 1);
    payload.write(content(3), 0, 3);
    payload.finish();

    EcSecretKey key = oracle.secretKey(secret);
    EcSecretKey twin = EcSecretKey.fromBytes(key.curve().weierstrass(), key.exportSecret());
    assertThat(Opener.with(AgeIdentity.of(key)).open(file.toByteArray())).isEqualTo(content(3));
    byte[] data =
        concatenate(
            new byte[] {1, (byte) name.length()},
            latin1(name),
            oracle.times(secret).getEncoded(true));
    String text = Bech32.encode("age1trefoil", data);
    assertThat(AgeRecipient.of(key.publicKey())).hasToString(text);
    byte[] ours = Sealer.to(AgeRecipient.parse(text)).seal(content(3));
    assertThat(new String(ours, ISO_8859_1)).contains("\n-> " + TYPE + " " + name + " B");
    assertThat(Opener.with(AgeIdentity.of(twin)).open(ours)).isEqualTo(content(3));
  }

  @Test
  void usersOwnCurvesShareASelectorWithoutGettingInEachOthersWay() throws Exception {
    List<AgeIdentity> keys =
        List.of(onOwnCurve("P-256"), onOwnCurve("secp256k1"), onOwnCurve("P-384"));
    byte[] sealed = Sealer.to(keys.stream().map(AgeIdentity::recipient).toList()).seal(content(3));
    for (AgeIdentity key : keys) {
      assertThat(key.recipient().curveName()).isEqualTo("custom");
      assertThat(Opener.with(key).open(sealed)).isEqualTo(content(3));
    }
    assertThatThrownBy(() -> AgeRecipient.parse(keys.get(0).recipient().toString()))
        .hasMessageContaining("a curve without a name");
  }

  /** Another base point makes another curve. */
  private static AgeIdentity onOwnCurve(String name) {
    EllipticCurve named = EllipticCurve.named(name);
    var base = Oracle.of(name).times(BigInteger.TWO).normalize();
    return AgeIdentity.of(
        EcSecretKey.generate(
            EllipticCurve.weierstrass(named.p(), named.a(), named.b())
                .withBasePoint(
                    base.getAffineXCoord().toBigInteger(),
                    base.getAffineYCoord().toBigInteger(),
                    named.order(),
                    named.cofactor())));
  }

  private static byte[] hpke(int kem, int kdf, byte[] dh, byte[] enc, byte[] to, byte[] fileKey)
      throws Exception {
    Digest hash = DigestFactory.getDigest(List.of("SHA256", "SHA384", "SHA512").get(kdf - 1));
    Labeled inKem = new Labeled(hash, concatenate(latin1("HPKE-v1KEM"), two(kem)));
    Labeled inSuite =
        new Labeled(hash, Bytes.concat(latin1("HPKE-v1HPKE"), two(kem), two(kdf), two(3)));
    byte[] shared =
        inKem.expand(
            inKem.extract(NONE, "eae_prk", dh),
            "shared_secret",
            concatenate(enc, to),
            hash.getDigestSize());
    byte[] context =
        concatenate(
            new byte[1],
            inSuite.extract(NONE, "psk_id_hash", NONE),
            inSuite.extract(NONE, "info_hash", latin1(TYPE)));
    byte[] secret = inSuite.extract(shared, "secret", NONE);
    ChaCha20Poly1305 aead = new ChaCha20Poly1305();
    aead.init(
        true,
        new AEADParameters(
            new KeyParameter(inSuite.expand(secret, "key", context, 32)),
            128,
            inSuite.expand(secret, "base_nonce", context, 12)));
    byte[] body = new byte[32];
    aead.doFinal(body, aead.processBytes(fileKey, 0, 16, body, 0));
    return body;
  }

  private static byte[] two(int value) {
    return Pack.shortToBigEndian((short) value);
  }

  private static final class Labeled {
    private final HKDFBytesGenerator hkdf;
    private final byte[] prefix;

    Labeled(Digest hash, byte[] prefix) {
      hkdf = new HKDFBytesGenerator(hash);
      this.prefix = prefix;
    }

    byte[] extract(byte[] salt, String label, byte[] material) {
      return hkdf.extractPRK(salt, concatenate(prefix, latin1(label), material));
    }

    byte[] expand(byte[] key, String label, byte[] info, int length) {
      hkdf.init(
          HKDFParameters.skipExtractParameters(
              key, concatenate(two(length), prefix, latin1(label), info)));
      byte[] out = new byte[length];
      hkdf.generateBytes(out, 0, length);
      return out;
    }
  }

  @Test
  void everyCurveWithoutANameHasTheLastKemId() throws Exception {
    Oracle named = Oracle.of("P-256");
    var base = named.times(BigInteger.TWO);
    EllipticCurve own =
        named
            .curve()
            .withBasePoint(
                base.getAffineXCoord().toBigInteger(),
                base.getAffineYCoord().toBigInteger(),
                named.n(),
                BigInteger.ONE);
    EcSecretKey key = EcSecretKey.fromBytes(own, named.scalarBytes(BigInteger.ONE));
    byte[] point = base.getEncoded(false);
    byte[] body = hpke(0xffff, 1, base.getAffineXCoord().getEncoded(), point, point, content(16));
    assertThat(
            Hpke.open(
                Hpke.Aead.CHACHA20_POLY1305, key, latin1(TYPE), NONE, concatenate(point, body)))
        .isEqualTo(content(16));
  }

  @Test
  void aP256StanzaIsAgesP256tag() throws Exception {
    EcSecretKey key = Oracle.of("P-256").secretKey(BigInteger.TEN);
    Stanza stanza = AgeRecipient.of(key.publicKey()).wrapper.wrap(content(16));
    HPKE theirs =
        new HPKE(
            HPKE.mode_base,
            HPKE.kem_P256_SHA256,
            HPKE.kdf_HKDF_SHA256,
            HPKE.aead_CHACHA20_POLY1305);
    var pair = theirs.deserializePrivateKey(key.exportSecret(), key.publicKey().encode());
    byte[] enc = Stanza.decode(stanza.arguments(2).get(1));
    assertThat(
            theirs
                .setupBaseR(enc, pair, latin1("age-encryption.org/p256tag"))
                .open(NONE, stanza.wrappedKey()))
        .isEqualTo(content(16));
  }

  @ParameterizedTest
  @CsvSource({"secp256k1", "dik384"})
  void aNamedCurvesNumbersGetItsName(String name) {
    EllipticCurve model = EllipticCurve.named(name).weierstrass();
    EllipticCurve typed =
        EllipticCurve.weierstrass(model.p(), model.a(), model.b())
            .withBasePoint(
                model.basePoint().x(), model.basePoint().y(), model.order(), BigInteger.ONE);
    assertThat(AgeRecipient.of(EcSecretKey.generate(typed).publicKey()).curveName())
        .isEqualTo(name);
  }
}
