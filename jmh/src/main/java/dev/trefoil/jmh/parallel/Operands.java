package dev.trefoil.jmh.parallel;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.formulas.Evaluation;
import dev.trefoil.internal.formulas.Schedule;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Random inputs of one size for a formula, in rotation. At 256 bits the modulus is dik256k1's. At
 * other sizes it is a random odd number, since the time of a product does not depend on whether the
 * modulus is prime.
 */
final class Operands {
  /** Enough data that the processor cannot learn {@code BigInteger}'s branches. */
  private static final int BITS_IN_ROTATION = 16_384;

  private static final EllipticCurve CURVE = EllipticCurve.named("dik256k1");

  private final Schedule schedule;
  private final BigInteger modulus;
  private final List<List<BigInteger>> inputs = new ArrayList<>();
  private int index;

  Operands(Schedule schedule, int bits) {
    this.schedule = schedule;
    Random random = new Random(bits);
    modulus =
        bits == CURVE.p().bitLength()
            ? CURVE.p()
            : new BigInteger(bits, random).setBit(bits - 1).setBit(0);
    for (int i = 0; i < Math.max(1, BITS_IN_ROTATION / bits); i++) {
      inputs.add(
          Stream.generate(() -> new BigInteger(bits, random).mod(modulus))
              .limit(schedule.formula().inputs().size())
              .toList());
    }
  }

  int size() {
    return inputs.size();
  }

  Evaluation next() {
    index = (index + 1) % inputs.size();
    return new Evaluation(schedule, modulus, CURVE.a(), CURVE.b(), inputs.get(index));
  }
}
