package dev.trefoil.study;

import dev.trefoil.curve.Point;
import java.util.List;

/**
 * An encrypted message.
 *
 * @param blocks one for each point that the message was embedded in
 */
public record ElGamalCiphertext(List<Block> blocks) {
  /**
   * One point M, hidden from all but the owner of Q under a k that is used once.
   *
   * @param c1 kG
   * @param c2 M + kQ
   */
  public record Block(Point c1, Point c2) {}

  /** Copies the list. */
  public ElGamalCiphertext {
    blocks = List.copyOf(blocks);
  }
}
