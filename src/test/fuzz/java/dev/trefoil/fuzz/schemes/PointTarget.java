package dev.trefoil.fuzz.schemes;

import static dev.trefoil.fuzz.harness.Target.requireEqual;

import dev.trefoil.crypto.GroupPoint;
import dev.trefoil.crypto.PrimeGroup;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.fuzz.harness.Choice;
import dev.trefoil.fuzz.harness.Target;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import java.math.BigInteger;
import java.security.InvalidKeyException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.bouncycastle.math.ec.ECCurve;
import org.bouncycastle.math.ec.ECPoint;

/**
 * SEC 1 points on every named curve: Bouncy Castle takes the same ones, and as the same point. A
 * group of prime order reads them likewise, and a scalar only if it is below n.
 */
public final class PointTarget implements Target {
  /** Bouncy Castle takes a toy's small prime for a small factor. */
  private static final boolean SKIP_PRIMALITY_TEST = true;

  private final List<EllipticCurve> curves =
      Stream.concat(EllipticCurve.names().stream(), Stream.of("toy103", "toy199", "toy40351"))
          .map(EllipticCurve::named)
          .toList();
  private final Map<EllipticCurve, ECCurve> oracles = new HashMap<>();

  @Override
  public List<byte[]> seeds() {
    List<byte[]> seeds = new ArrayList<>();
    for (EllipticCurve curve : curves) {
      EcPublicKey key = EcSecretKey.generate(curve).publicKey();
      seeds.add(Choice.input(curves, curve, key.encode()));
      seeds.add(Choice.input(curves, curve, key.encodeCompressed()));
    }
    return seeds;
  }

  @Override
  public boolean accepts(byte[] input) throws Exception {
    Choice<EllipticCurve> choice = Choice.of(curves, input);
    byte[] point = choice.rest();
    Optional<EcPublicKey> key =
        Target.attempt(InvalidKeyException.class, () -> EcPublicKey.decode(choice.chosen(), point));
    requireEqual(
        key.map(EcPublicKey::encode).orElse(null),
        theirs(choice.chosen(), point),
        "Bouncy Castle agrees");
    if (choice.chosen().cofactor().equals(BigInteger.ONE)) {
      checkGroup(PrimeGroup.of(choice.chosen()), point, key);
    }
    key.ifPresent(
        read ->
            requireEqual(
                point[0] == 4 ? read.encode() : read.encodeCompressed(),
                point,
                "a point is written as it was read"));
    return key.isPresent();
  }

  private static void checkGroup(PrimeGroup group, byte[] bytes, Optional<EcPublicKey> key)
      throws Exception {
    requireEqual(
        Target.attempt(IllegalArgumentException.class, () -> group.decodePoint(bytes))
            .map(GroupPoint::toPublicKey),
        key,
        "the group reads the same points");
    BigInteger n = group.curve().order();
    // Without its first byte, a compressed point is as wide as a scalar.
    byte[] number = Arrays.copyOfRange(bytes, Math.min(1, bytes.length), bytes.length);
    boolean sound =
        number.length == (n.bitLength() + 7) / 8 && new BigInteger(1, number).compareTo(n) < 0;
    requireEqual(
        Target.attempt(IllegalArgumentException.class, () -> group.decodeScalar(number).encode())
            .orElse(null),
        sound ? number : null,
        "a scalar is as wide as n, and below it");
  }

  /** Returns null for no point, and for infinity and the hybrid forms, which are no keys here. */
  private byte[] theirs(EllipticCurve curve, byte[] encoded) {
    if (encoded.length == 0 || encoded[0] < 2 || encoded[0] > 4) {
      return null;
    }
    ECCurve oracle =
        oracles.computeIfAbsent(
            curve.weierstrass(),
            model ->
                new ECCurve.Fp(
                    model.p(),
                    model.a(),
                    model.b(),
                    model.order(),
                    model.cofactor(),
                    SKIP_PRIMALITY_TEST));
    try {
      ECPoint point = oracle.decodePoint(encoded);
      return point.isValid() ? point.getEncoded(false) : null;
    } catch (IllegalArgumentException noPoint) {
      return null;
    }
  }
}
