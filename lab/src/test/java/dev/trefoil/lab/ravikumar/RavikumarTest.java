package dev.trefoil.lab.ravikumar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.curve.Method;
import dev.trefoil.formula.Projection;
import dev.trefoil.hash.Hash;
import dev.trefoil.internal.group.Verifier;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.support.Meter;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.bouncycastle.asn1.nist.NISTNamedCurves;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.generators.KDF2BytesGenerator;
import org.bouncycastle.crypto.params.ECDomainParameters;
import org.bouncycastle.crypto.params.ECPrivateKeyParameters;
import org.bouncycastle.crypto.params.ECPublicKeyParameters;
import org.bouncycastle.crypto.params.KDFParameters;
import org.bouncycastle.crypto.signers.DSADigestSigner;
import org.bouncycastle.crypto.signers.ECDSASigner;
import org.bouncycastle.math.ec.ECPoint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RavikumarTest {
  private static final byte[] TEXT = "A message of more than one block".getBytes(UTF_8);

  private static BinaryScheme scheme(String name) {
    return new BinaryScheme(
        new BinaryGroup(BinaryCurve.named(name), Projection.LOPEZ_DAHAB, Method.LTR),
        new SecureRandom());
  }

  @ParameterizedTest
  @ValueSource(strings = {"B-163", "K-233", "B-283"})
  void signaturesPassBothWaysWithBouncyCastle(String name) {
    BinaryScheme scheme = scheme(name);
    BinaryScheme.BinaryKey key = scheme.generateKey();
    ECDomainParameters domain = new ECDomainParameters(NISTNamedCurves.getByName(name));
    DSADigestSigner theirs = new DSADigestSigner(new ECDSASigner(), new SHA256Digest());
    theirs.init(
        false,
        new ECPublicKeyParameters(
            domain.getCurve().decodePoint(scheme.encode(key.publicPoint())), domain));
    theirs.update(TEXT, 0, TEXT.length);
    assertThat(theirs.verifySignature(scheme.sign(key, TEXT))).isTrue();
    theirs.init(true, new ECPrivateKeyParameters(key.secret(), domain));
    theirs.update(TEXT, 0, TEXT.length);
    byte[] signature = theirs.generateSignature();
    Verifier verifier = scheme.verifier(key.publicPoint());
    assertThat(scheme.verify(verifier, TEXT, signature)).isTrue();
    assertThat(scheme.verify(verifier, new byte[1], signature)).isFalse();
  }

  @Test
  void bouncyCastleUnwrapsTheEnvelopesKeyAndHashes() throws GeneralSecurityException {
    BinaryScheme scheme = scheme("B-163");
    BinaryScheme.BinaryKey bob = scheme.generateKey();
    DigitalEnvelope envelope =
        DigitalEnvelope.seal(scheme, scheme.generateKey(), bob.publicPoint(), TEXT);
    ECPoint once =
        NISTNamedCurves.getByName("B-163")
            .getCurve()
            .decodePoint(scheme.encode(envelope.ephemeral()));
    KDF2BytesGenerator kdf = new KDF2BytesGenerator(new SHA256Digest());
    kdf.init(
        new KDFParameters(once.multiply(bob.secret()).normalize().getXCoord().getEncoded(), null));
    byte[] contents = new byte[96];
    kdf.generateBytes(contents, 0, 96);
    IntStream.range(0, 96).forEach(i -> contents[i] ^= envelope.wrapped()[i]);
    byte[] key = Arrays.copyOf(contents, 32);
    assertThat(contents)
        .isEqualTo(Bytes.concat(key, Hash.SHA256.digest(key), Hash.SHA256.digest(TEXT)));
  }

  @Test
  void eachKindOfDamageFailsAtItsStep() throws GeneralSecurityException {
    BinaryScheme scheme = scheme("K-163");
    BinaryScheme.BinaryKey alice = scheme.generateKey();
    BinaryScheme.BinaryKey bob = scheme.generateKey();
    DigitalEnvelope envelope = DigitalEnvelope.seal(scheme, alice, bob.publicPoint(), TEXT);
    assertThat(envelope.open(scheme, bob, alice.publicPoint())).isEqualTo(TEXT);
    assertThatThrownBy(() -> envelope.open(scheme, bob, bob.publicPoint()))
        .hasMessageStartingWith("step 5");
    assertThatThrownBy(() -> envelope.open(scheme, alice, alice.publicPoint()))
        .hasMessageStartingWith("step 6");
    envelope.body()[0] ^= 1;
    assertThatThrownBy(() -> envelope.open(scheme, bob, alice.publicPoint()))
        .hasMessageStartingWith("step 10");
    envelope.wrapped()[0] ^= 1;
    assertThatThrownBy(() -> envelope.open(scheme, bob, alice.publicPoint()))
        .hasMessageStartingWith("step 5");
  }

  @Test
  void tableOneIsACyclicGroupOfOrder28() {
    assertThat(TableOne.isRight()).isTrue();
    List<List<String>> rows = TableOne.of(TableOne.CURVE, Meter.NONE).rows();
    assertThat(rows).hasSize(27).contains(List.of("4", "0", "2"));
    assertThat(rows).filteredOn(row -> row.get(2).equals("28")).hasSize(12);
  }

  @Test
  void aCarrylessProductCostsThreeOperationsForEachPairOfWords() {
    BinaryCurve curve = BinaryCurve.named("B-163");
    WordMachine machine = new WordMachine(8, true);
    BinaryField field =
        new BinaryField(
            curve.polynomial(), machine, ProductMethod.CARRYLESS, InversionMethod.EUCLID);
    field.unreducedProduct(field.of(curve.b()), field.of(curve.b()));
    assertThat(machine.operations()).isEqualTo(3 * 21 * 21);
    assertThat(new WordCounts(curve, 64, true).product())
        .isLessThan(new WordCounts(curve, 64, false).product() / 5);
  }
}
