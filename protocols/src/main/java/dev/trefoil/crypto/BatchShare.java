package dev.trefoil.crypto;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.group.ScalarField;
import dev.trefoil.internal.scheme.EcdsaScheme;
import dev.trefoil.internal.scheme.EcdsaSignature;
import dev.trefoil.internal.scheme.KeyAccess;
import dev.trefoil.internal.scheme.Nonces;
import dev.trefoil.internal.weierstrass.TunedBatch;
import dev.trefoil.internal.weierstrass.TunedGroup;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** One thread's share of a {@link Batch}: the items from {@code from} up to {@code to}. */
record BatchShare(int from, int to, Function<EllipticCurve, TunedGroup> groups) {
  private record Indexed(int index, PendingSignature pending) {}

  private TunedBatch multiplier(EllipticCurve curve, int items, boolean fixedBase) {
    return groups.apply(curve).batch(items, fixedBase);
  }

  void sign(EcdsaSigner signer, IntFunction<byte[]> digests, byte[][] signatures) {
    EcSecretKey key = signer.key();
    ScalarField scalars = KeyAccess.get().group(key).scalars();
    Scalar secret = KeyAccess.get().scalar(key);
    Scalar[] z = new Scalar[to - from];
    Scalar[] k = new Scalar[z.length];
    for (int i = 0; i < z.length; i++) {
      z[i] = EcdsaScheme.digestToScalar(scalars, digests.apply(from + i));
      k[i] = new Nonces(scalars, signer.hash(), secret, z[i], signer.hedge()).next();
    }
    AffinePoint[] points = multiplier(key.curve(), k.length, true).multiplyBase(k);
    Scalar[] inverses = scalars.invertAll(k);
    for (int i = 0; i < z.length; i++) {
      EcdsaSignature signature =
          EcdsaScheme.complete(secret, z[i], inverses[i], scalars.fromBytes(points[i].x()));
      signatures[from + i] =
          signature == null ? signer.signDigest(digests.apply(from + i)) : signer.encode(signature);
    }
  }

  void verify(IntFunction<Optional<PendingSignature>> parsed, boolean[] verdicts) {
    Map<EllipticCurve, List<Indexed>> byCurve = new HashMap<>();
    for (int i = from; i < to; i++) {
      PendingSignature pending = parsed.apply(i).orElse(null);
      if (pending != null && KeyAccess.get().isPrepared(pending.key())) {
        // A prepared key needs no doublings, which beats sharing them.
        verdicts[i] = pending.holds();
      } else if (pending != null) {
        byCurve
            .computeIfAbsent(pending.key().curve().weierstrass(), curve -> new ArrayList<>())
            .add(new Indexed(i, pending));
      }
    }
    byCurve.forEach((curve, items) -> verify(curve, items, verdicts));
  }

  private void verify(EllipticCurve curve, List<Indexed> items, boolean[] verdicts) {
    Scalar[] s = items.stream().map(item -> item.pending.signature().s()).toArray(Scalar[]::new);
    Scalar[] w = TunedGroup.of(curve).scalars().invertAll(s);
    Scalar[] r = new Scalar[w.length];
    Scalar[] u = new Scalar[w.length];
    Scalar[] v = new Scalar[w.length];
    AffinePoint[] q = new AffinePoint[w.length];
    for (int i = 0; i < w.length; i++) {
      PendingSignature pending = items.get(i).pending;
      r[i] = pending.signature().r();
      u[i] = pending.z().multiply(w[i]);
      v[i] = r[i].multiply(w[i]);
      q[i] = KeyAccess.get().point(pending.key());
    }
    boolean[] good = multiplier(curve, w.length, false).sumsHaveXVartime(u, v, q, r);
    for (int i = 0; i < w.length; i++) {
      verdicts[items.get(i).index] = good[i];
    }
  }

  void agree(EcSecretKey own, List<? extends @Nullable EcPublicKey> peers, byte[][] secrets) {
    List<Integer> places = new ArrayList<>();
    List<AffinePoint> points = new ArrayList<>();
    for (int i = from; i < to; i++) {
      EcPublicKey peer = peers.get(i);
      if (peer != null && Ecdh.shareCurve(own, peer)) {
        places.add(i);
        points.add(KeyAccess.get().point(peer));
      }
    }
    Scalar k = KeyAccess.get().scalar(own);
    AffinePoint[] shared =
        multiplier(own.curve(), points.size(), false)
            .multiply(k, points.toArray(AffinePoint[]::new));
    for (int i = 0; i < shared.length; i++) {
      secrets[places.get(i)] = shared[i].x();
    }
  }
}
