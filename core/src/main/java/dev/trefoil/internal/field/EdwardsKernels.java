package dev.trefoil.internal.field;

import java.math.BigInteger;
import java.util.Objects;

/** Curve25519's field and formulas on scalar limbs. */
public abstract class EdwardsKernels extends Kernels implements EdwardsFormulas<long[]> {
  /** Returns the generated kernels for this prime. */
  public static EdwardsKernels of(BigInteger p) {
    return Objects.requireNonNull(GeneratedFields.edwards(Words.keyVartime(p)));
  }

  /** Returns an instance with scratch space of its own. */
  public abstract EdwardsKernels fresh();

  @Override
  public final void swapIf(long[] left, long[] right, int bit) {
    for (int i = 0; i < left.length; i++) {
      long difference = (left[i] ^ right[i]) & -bit;
      left[i] ^= difference;
      right[i] ^= difference;
    }
  }
}
