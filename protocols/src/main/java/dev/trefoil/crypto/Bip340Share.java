package dev.trefoil.crypto;

import dev.trefoil.hash.Hash;
import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.scheme.Bip340Scheme;
import dev.trefoil.internal.scheme.Randomness;
import dev.trefoil.internal.weierstrass.ProjectivePoint;
import dev.trefoil.internal.weierstrass.TunedGroup;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thread's share of a {@link Batch} of BIP 340 signatures: the items from {@code from} up to
 * {@code to}.
 */
record Bip340Share(int from, int to, TunedGroup group) {
  /** A forged signature passes a combined equation once in 2^128 tries. */
  private static final int COEFFICIENT_BYTES = 16;

  /** Fewer signatures than this are checked one by one. */
  private static final int WORTH_COMBINING = 8;

  /** The claim that sG = R + eP. */
  private record Claim(int index, Scalar s, Scalar e, AffinePoint key, AffinePoint noncePoint) {}

  void sign(Bip340Scheme scheme, List<byte[]> messages, byte[][] signatures) {

    Scalar[] nonces = new Scalar[to - from];
    for (int i = 0; i < nonces.length; i++) {
      nonces[i] = scheme.nonce(messages.get(from + i), Bip340.auxiliary());
    }
    AffinePoint[] points = group.batch(nonces.length, true).multiplyBase(nonces);
    for (int i = 0; i < nonces.length; i++) {
      signatures[from + i] = scheme.complete(nonces[i], points[i], messages.get(from + i));
    }
  }

  void verify(
      List<? extends byte @Nullable []> keys,
      List<byte[]> messages,
      List<? extends byte @Nullable []> signatures,
      boolean[] verdicts) {
    record Parsed(int index, Scalar s, Scalar e) {}
    List<Parsed> parsed = new ArrayList<>();
    List<byte[]> encodings = new ArrayList<>();
    for (int i = from; i < to; i++) {
      byte[] key = keys.get(i);
      byte[] signature = signatures.get(i);
      if (key != null && signature != null) {
        Scalar s = Bip340Scheme.response(group.scalars(), key, signature);
        if (s != null) {
          parsed.add(
              new Parsed(
                  i, s, Bip340Scheme.challenge(group.scalars(), signature, key, messages.get(i))));
          Collections.addAll(
              encodings, Bip340Scheme.evenPoint(key), Bip340Scheme.evenPoint(signature));
        }
      }
    }
    @Nullable AffinePoint[] points = group.liftVartime(encodings.toArray(byte[][]::new));
    List<Claim> claims = new ArrayList<>();
    for (int i = 0; i < parsed.size(); i++) {
      AffinePoint key = points[2 * i];
      AffinePoint noncePoint = points[2 * i + 1];
      if (key != null && noncePoint != null) {
        claims.add(
            new Claim(parsed.get(i).index, parsed.get(i).s, parsed.get(i).e, key, noncePoint));
      }
    }
    if (claims.size() >= WORTH_COMBINING && allHold(claims)) {
      claims.forEach(claim -> verdicts[claim.index] = true);
    } else {
      checkEach(claims, verdicts);
    }
  }

  /**
   * Tells whether the sum of the claims holds, each times a coefficient drawn after they were
   * fixed.
   */
  private boolean allHold(List<Claim> claims) {
    SecureRandom random = Randomness.system();
    // The system's generator is slow for its bytes, so one draw seeds a hash.
    byte[] seed = new byte[2 * COEFFICIENT_BYTES];
    random.nextBytes(seed);
    Scalar[] k = new Scalar[2 * claims.size()];
    ProjectivePoint[] points = new ProjectivePoint[k.length];
    Scalar total = group.scalars().fromBytes(new byte[0]);
    for (int i = 0; i < claims.size(); i++) {
      Claim claim = claims.get(i);
      seed = Hash.SHA256.digest(seed);
      k[2 * i] = group.scalars().fromBytes(Arrays.copyOf(seed, COEFFICIENT_BYTES));
      k[2 * i + 1] = k[2 * i].multiply(claim.e);
      points[2 * i] = group.projective(claim.noncePoint);
      points[2 * i + 1] = group.projective(claim.key);
      total = total.subtract(k[2 * i].multiply(claim.s));
    }
    return group.isInfinity(
        group.plus(group.timesBase(total), group.sumVartime(k, points, random)));
  }

  /** However many are forged, a share costs at most this and one combined check. */
  private void checkEach(List<Claim> claims, boolean[] verdicts) {
    AffinePoint[] differences =
        group
            .batch(claims.size(), false)
            .sumsVartime(
                claims.stream().map(Claim::s).toArray(Scalar[]::new),
                claims.stream().map(claim -> claim.e.negate()).toArray(Scalar[]::new),
                claims.stream().map(Claim::key).toArray(AffinePoint[]::new));
    for (int i = 0; i < differences.length; i++) {
      verdicts[claims.get(i).index] = differences[i].equals(claims.get(i).noncePoint);
    }
  }
}
