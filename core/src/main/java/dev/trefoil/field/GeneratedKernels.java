package dev.trefoil.field;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Finds a curve's generated kernels. No curve has any yet, so all run on the generic loop. */
final class GeneratedKernels {
  private GeneratedKernels() {}

  static @Nullable Kernels find(BigInteger p, BigInteger a) {
    return null;
  }
}
