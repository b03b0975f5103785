package dev.trefoil.internal.weierstrass;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.group.Verifier;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Verification under one finite public key, which may have tables of its own. */
final class TunedVerifier implements Verifier {
  private final TunedGroup group;
  private final AffinePoint key;
  private final boolean prepared;

  // Each is built when its path is first taken. Threads that race build equal tables.
  private volatile @Nullable FixedBase table;
  private volatile @Nullable LaneTable laneTable;

  TunedVerifier(TunedGroup group, AffinePoint key, boolean prepared) {
    this.group = group;
    this.key = key;
    this.prepared = prepared;
    if (prepared) {
      LaneMultiplier lanes = group.lanesFor(0);
      if (lanes == null) {
        table();
      } else {
        laneTable(lanes);
      }
    }
  }

  private FixedBase table() {
    FixedBase built = table;
    if (built == null) {
      built = new FixedBase(group.field(), group.curve().order(), key, 1);
      table = built;
    }
    return built;
  }

  private LaneTable laneTable(LaneMultiplier lanes) {
    LaneTable built = laneTable;
    if (built == null) {
      built = lanes.table(key);
      laneTable = built;
      table = null;
    }
    return built;
  }

  @Override
  public boolean sumHasXVartime(Scalar u, Scalar v, Scalar r) {
    Accumulator sum = sumVartime(u, v);
    if (sum.isInfinity()) {
      return false;
    }
    EllipticCurve curve = group.curve();
    if (!curve.cofactor().equals(BigInteger.ONE)) {
      return group.scalars().isXOf(r, sum.toAffine());
    }
    // Here p < 2n but for toy curves, so x is r or, very rarely, r + n.
    long[] words = Arrays.copyOf(r.words(), sum.field.modulus().limbs() + 1);
    long[] candidate = Arrays.copyOf(words, words.length - 1);
    if (words[candidate.length] == 0
        && sum.field.modulus().contains(candidate) != 0
        && sum.hasX(candidate)) {
      return true;
    }
    for (BigInteger x = r.toBigIntegerVartime().add(curve.order());
        x.compareTo(curve.p()) < 0;
        x = x.add(curve.order())) {
      if (sum.hasX(sum.field.modulus().of(x))) {
        return true;
      }
    }
    return false;
  }

  /**
   * Returns uG + vQ. Without lanes, the first try checks no addition for its exceptional cases,
   * since any of them leaves Z = 0 to the end. Only then is the work redone with complete
   * additions.
   */
  Accumulator sumVartime(Scalar u, Scalar v) {
    LaneMultiplier lanes =
        group.lanesFor(prepared ? 2 * TunedGroup.FIXED_WORK : TunedGroup.VARIABLE_WORK);
    if (lanes != null) {
      Accumulator sum = new Accumulator(group.field());
      lanes.sumVartime(sum, u.words(), v.words(), key, prepared ? laneTable(lanes) : null);
      return sum;
    }
    Accumulator sum = sumVartime(u.words(), v.words(), false);
    return sum.isInfinity() ? sumVartime(u.words(), v.words(), true) : sum;
  }

  private Accumulator sumVartime(long[] u, long[] v, boolean complete) {
    Accumulator sum = new Accumulator(group.field());
    if (!prepared) {
      group.sumOfProducts().sumVartime(sum, u, v, key, complete);
    } else {
      group.fixedBase().addVartime(sum, u, true, complete);
      table().addVartime(sum, v, false, complete);
    }
    return sum;
  }
}
