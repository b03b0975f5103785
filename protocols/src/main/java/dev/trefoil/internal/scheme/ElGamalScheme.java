package dev.trefoil.internal.scheme;

import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.group.Group;
import dev.trefoil.internal.group.Scalar;
import java.security.SecureRandom;

/** EC-ElGamal on one point. It is malleable and adds in variable time, so it is for study only. */
public final class ElGamalScheme {
  /** The pair kG and M + kQ. Neither is at infinity. */
  public record MaskedPoint(AffinePoint hint, AffinePoint masked) {}

  private ElGamalScheme() {}

  /** Hides a point under a fresh mask, so that equal points give different blocks. */
  public static MaskedPoint encryptVartime(
      Group group, AffinePoint recipient, AffinePoint message, SecureRandom random) {
    while (true) {
      Scalar k = group.scalars().random(random);
      AffinePoint masked = group.addVartime(message, group.multiply(k, recipient));
      if (!masked.isInfinity()) {
        return new MaskedPoint(group.multiplyBase(k), masked);
      }
    }
  }

  /** Returns M = (M + kQ) − d(kG). */
  public static AffinePoint decryptVartime(Group group, Scalar secret, MaskedPoint block) {
    return group.addVartime(block.masked(), group.negate(group.multiply(secret, block.hint())));
  }
}
