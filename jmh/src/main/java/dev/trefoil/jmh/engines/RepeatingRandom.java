package dev.trefoil.jmh.engines;

import java.security.SecureRandom;
import java.util.Random;

/** Not random at all: it lets every engine and method be timed on the same scalars. */
final class RepeatingRandom extends SecureRandom {
  private static final long serialVersionUID = 1;

  private final Random bytes = new Random(0);

  /** Goes back to the start of one sequence. */
  void restart(long sequence) {
    bytes.setSeed(sequence);
  }

  @Override
  public void nextBytes(byte[] out) {
    bytes.nextBytes(out);
  }
}
