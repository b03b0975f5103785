package dev.trefoil.scheme;

import dev.trefoil.group.Element;
import dev.trefoil.group.Group;
import dev.trefoil.group.Scalar;
import java.security.SecureRandom;

/** EC-ElGamal on one point. It is malleable and adds in variable time, so it is for study only. */
public final class ElGamalScheme {
  /** The pair kG and M + kQ. Neither is at infinity. */
  public record Block(Element hint, Element masked) {}

  private ElGamalScheme() {}

  /** Hides a point under a fresh mask, so that equal points give different blocks. */
  public static Block encryptVartime(
      Group group, Element recipient, Element message, SecureRandom random) {
    while (true) {
      Scalar k = group.scalars().random(random);
      Element masked = group.addVartime(message, group.multiply(k, recipient));
      if (!masked.isInfinity()) {
        return new Block(group.multiplyBase(k), masked);
      }
    }
  }

  /** Returns M = (M + kQ) − d(kG). */
  public static Element decryptVartime(Group group, Scalar secret, Block block) {
    return group.addVartime(block.masked(), group.negate(group.multiply(secret, block.hint())));
  }
}
