package dev.trefoil.internal.scheme;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.hash.Hash;
import dev.trefoil.internal.group.ScalarField;
import dev.trefoil.oracle.Oracle;
import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.stream.IntStream;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.macs.HMac;
import org.bouncycastle.crypto.signers.HMacDSAKCalculator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class NoncesTest {
  @ParameterizedTest
  @MethodSource(Oracle.EVERY_CURVE)
  void aHedgeIsTheAdditionalDataOfRfc6979(Oracle oracle) {
    SecureRandom random = Oracle.seeded(8);
    ScalarField scalars = new ScalarField(oracle.n());
    BigInteger secret = new BigInteger(oracle.n().bitLength() - 1, random);
    byte[] digest = Oracle.bytes(random, 64);
    byte[] hedge = Hedge.from(random);
    HMacDSAKCalculator theirs =
        new HMacDSAKCalculator(new SHA256Digest()) {
          @Override
          protected void initAdditionalInput0(HMac mac) {
            mac.update(hedge, 0, hedge.length);
          }

          @Override
          protected void initAdditionalInput1(HMac mac) {
            mac.update(hedge, 0, hedge.length);
          }
        };
    theirs.init(oracle.n(), secret, digest);
    Nonces ours =
        new Nonces(
            scalars,
            Hash.SHA512,
            scalars.ofVartime(secret),
            EcdsaScheme.digestToScalar(scalars, digest),
            hedge);
    assertThat(ours.next().toBigIntegerVartime()).isEqualTo(theirs.nextK());
  }

  @Test
  void hedgesNeverRepeatAcrossThreadsOrRefills() {
    assertThat(
            IntStream.range(0, 3000)
                .parallel()
                .mapToObj(i -> HexFormat.of().formatHex(Hedge.fresh()))
                .distinct()
                .count())
        .isEqualTo(3000);
  }
}
