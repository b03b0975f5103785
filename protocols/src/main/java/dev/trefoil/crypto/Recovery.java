package dev.trefoil.crypto;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.group.Group;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.scheme.EcdsaScheme;
import dev.trefoil.internal.scheme.EcdsaSignature;
import dev.trefoil.internal.scheme.KeyRecovery;
import dev.trefoil.internal.weierstrass.TunedGroup;
import dev.trefoil.keys.EcPublicKey;
import java.math.BigInteger;
import java.security.InvalidKeyException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A well-formed signature that waits for its key to be recovered. */
record Recovery(Scalar z, EcdsaSignature signature, int id) {
  private static final int ETHEREUM_V = 27;

  /** Reads r ‖ s ‖ id. It is empty if that is malformed, or has a high s that is refused. */
  static Optional<Recovery> parse(Group group, byte[] digest, byte[] recoverable, boolean lowS) {
    int last = Math.max(0, recoverable.length - 1);
    EcdsaSignature signature =
        EcdsaSignature.fromFixedWidth(group.scalars(), Arrays.copyOf(recoverable, last));
    if (signature == null || (lowS && signature.s().isHigh())) {
      return Optional.empty();
    }
    int id = recoverable[last] & 0xff;
    boolean offset = (id == ETHEREUM_V || id == ETHEREUM_V + 1) && id >= KeyRecovery.idCount(group);
    return Optional.of(
        new Recovery(
            EcdsaScheme.digestToScalar(group.scalars(), digest),
            signature,
            offset ? id - ETHEREUM_V : id));
  }

  /** Recovers this one alone. */
  Optional<EcPublicKey> key(EllipticCurve curve) {
    return key(curve, KeyRecovery.recoverVartime(TunedGroup.of(curve), z, signature, id));
  }

  private static Optional<EcPublicKey> key(EllipticCurve curve, @Nullable AffinePoint point) {
    try {
      return point == null || point.isInfinity()
          ? Optional.empty()
          : Optional.of(EcPublicKey.decode(curve, point.encode()));
    } catch (InvalidKeyException e) {
      throw new IllegalStateException("a sum of group elements left the group", e);
    }
  }

  /** Recovers many, which share their square roots' lanes and their inversions. */
  static @Nullable EcPublicKey[] keys(
      EllipticCurve curve, TunedGroup group, List<Optional<Recovery>> all) {
    if (!curve.cofactor().equals(BigInteger.ONE)) {
      return all.stream()
          .map(one -> one.flatMap(recovery -> recovery.key(curve)).orElse(null))
          .toArray(EcPublicKey[]::new);
    }
    List<Integer> places = new ArrayList<>();
    List<byte[]> encodings = new ArrayList<>();
    for (int i = 0; i < all.size(); i++) {
      byte[] encoded =
          all.get(i)
              .map(one -> KeyRecovery.noncePointVartime(group, one.signature, one.id))
              .orElse(null);
      if (encoded != null) {
        places.add(i);
        encodings.add(encoded);
      }
    }
    @Nullable AffinePoint[] lifted = group.liftVartime(encodings.toArray(byte[][]::new));
    int[] found = IntStream.range(0, lifted.length).filter(i -> lifted[i] != null).toArray();
    List<Recovery> sound =
        IntStream.of(found).mapToObj(i -> all.get(places.get(i)).orElseThrow()).toList();
    Scalar[] w =
        group
            .scalars()
            .invertAll(sound.stream().map(one -> one.signature.r()).toArray(Scalar[]::new));
    AffinePoint[] points =
        group
            .batch(w.length, false)
            .sumsVartime(
                IntStream.range(0, w.length)
                    .mapToObj(i -> sound.get(i).z.negate().multiply(w[i]))
                    .toArray(Scalar[]::new),
                IntStream.range(0, w.length)
                    .mapToObj(i -> sound.get(i).signature.s().multiply(w[i]))
                    .toArray(Scalar[]::new),
                IntStream.of(found).mapToObj(i -> lifted[i]).toArray(AffinePoint[]::new));
    @Nullable EcPublicKey[] keys = new EcPublicKey[all.size()];
    for (int i = 0; i < points.length; i++) {
      keys[places.get(found[i])] = key(curve, points[i]).orElse(null);
    }
    return keys;
  }
}
