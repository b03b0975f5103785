package dev.trefoil.jmh.peers;

import dev.trefoil.crypto.GroupPoint;
import dev.trefoil.crypto.GroupScalar;
import dev.trefoil.crypto.PrimeGroup;
import dev.trefoil.hash.Hash;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.bouncycastle.crypto.ec.CustomNamedCurves;
import org.bouncycastle.math.ec.ECAlgorithms;
import org.bouncycastle.math.ec.ECCurve;
import org.bouncycastle.math.ec.ECPoint;

/** A sum of products of public scalars and points, which JCA has no call for. */
final class SumCalls {
  private final PrimeGroup group;
  private final List<GroupScalar> scalars;
  private final List<byte[]> points;

  /** The points are the workload's keys, and the scalars their hashes. */
  SumCalls(PeerSuite suite, List<byte[]> publicKeys, int count) {
    group = PrimeGroup.of(suite.curve());
    int length = group.generator().encode().length;
    points = publicKeys.stream().limit(count).map(k -> PeerWorkload.lastBytes(k, length)).toList();
    scalars = points.stream().map(point -> group.scalarFromWideBytes(wide(point))).toList();
  }

  private static byte[] wide(byte[] point) {
    byte[] half = Hash.SHA512.digest(point);
    return ByteBuffer.allocate(128).put(half).put(Hash.SHA512.digest(half)).array();
  }

  /** Decodes the points anew, and returns the call to time. It gives the encoded sum. */
  Supplier<byte[]> trefoil() {
    List<GroupPoint> decoded = points.stream().map(group::decodePoint).toList();
    return () -> group.sumOfProductsVartime(scalars, decoded).encode();
  }

  /** Does the same on Bouncy Castle's fastest code for the curve. */
  Supplier<byte[]> bouncyCastle() {
    String name = group.curve().name();
    ECCurve curve =
        Objects.requireNonNullElseGet(
                CustomNamedCurves.getByName(name), () -> ECNamedCurveTable.getByName(name))
            .getCurve();
    ECPoint[] decoded = points.stream().map(curve::decodePoint).toArray(ECPoint[]::new);
    BigInteger[] factors =
        scalars.stream().map(k -> new BigInteger(1, k.encode())).toArray(BigInteger[]::new);
    return () -> ECAlgorithms.sumOfMultiplies(decoded, factors).getEncoded(false);
  }
}
