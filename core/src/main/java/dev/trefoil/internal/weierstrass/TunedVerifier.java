package dev.trefoil.internal.weierstrass;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.group.Verifier;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Verification under one finite public key, which may have a fixed-base table of its own. */
final class TunedVerifier implements Verifier {
  private final TunedGroup group;
  private final AffinePoint key;
  private final @Nullable FixedBase table;

  TunedVerifier(TunedGroup group, AffinePoint key, @Nullable FixedBase table) {
    this.group = group;
    this.key = key;
    this.table = table;
  }

  @Override
  public boolean sumHasXVartime(Scalar u, Scalar v, Scalar r) {
    Accumulator sum = sumVartime(u, v);
    if (sum.isInfinity()) {
      return false;
    }
    EllipticCurve curve = group.curve();
    if (!curve.cofactor().equals(BigInteger.ONE)) {
      return group.scalars().isXOf(r, sum.toElement());
    }
    // Here p < 2n but for toy curves, so x is r or, very rarely, r + n.
    for (BigInteger x = r.toBigIntegerVartime();
        x.compareTo(curve.p()) < 0;
        x = x.add(curve.order())) {
      if (sum.hasX(sum.field.modulus().of(x))) {
        return true;
      }
    }
    return false;
  }

  /**
   * Returns uG + vQ. The first try checks no addition for its exceptional cases, since any of them
   * leaves Z = 0 to the end. Only then is the work redone with complete additions.
   */
  Accumulator sumVartime(Scalar u, Scalar v) {
    Accumulator sum = sumVartime(u.words(), v.words(), false);
    return sum.isInfinity() ? sumVartime(u.words(), v.words(), true) : sum;
  }

  private Accumulator sumVartime(long[] u, long[] v, boolean complete) {
    Accumulator sum = new Accumulator(group.field());
    if (table == null) {
      group.interleaved().sumVartime(sum, u, v, key, complete);
    } else {
      group.fixedBase().addVartime(sum, u, true, complete);
      table.addVartime(sum, v, false, complete);
    }
    return sum;
  }
}
