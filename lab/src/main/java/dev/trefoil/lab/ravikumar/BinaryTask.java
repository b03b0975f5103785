package dev.trefoil.lab.ravikumar;

import dev.trefoil.curve.Method;
import dev.trefoil.formula.Projection;
import dev.trefoil.internal.constants.Choices;
import dev.trefoil.internal.group.Verifier;
import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** An operation to time on a binary curve. Schemes use López–Dahab coordinates unless named. */
public enum BinaryTask {
  /** With its reduction. */
  PRODUCT,
  /** With its reduction. */
  SQUARE,
  REDUCTION,
  INVERSION,
  AFFINE_KEY,
  KEY,
  SIGN,
  VERIFY;

  /** Enough different operands that the processor cannot learn their branches. */
  private static final int OPERANDS = 256;

  /** Returns the work. */
  public Supplier<?> prepare(BinaryCurve curve) {
    BinaryField field = new BinaryField(curve.polynomial());
    List<long[]> pool = operands(curve, field, OPERANDS);
    int[] calls = {0};
    Supplier<long[]> next = () -> pool.get(calls[0]++ & (OPERANDS - 1));
    Projection projection = this == AFFINE_KEY ? Projection.AFFINE : Projection.LOPEZ_DAHAB;
    BinaryScheme scheme =
        new BinaryScheme(new BinaryGroup(curve, projection, Method.LTR), new SecureRandom());
    BinaryScheme.BinaryKey key = scheme.generateKey();
    byte[] message = new byte[32];
    return switch (this) {
      case PRODUCT -> () -> field.multiply(next.get(), next.get());
      case SQUARE -> () -> field.square(next.get());
      case REDUCTION -> {
        long[] product = field.unreducedProduct(next.get(), next.get());
        yield () -> field.reduce(product);
      }
      case INVERSION -> () -> field.invert(next.get());
      case AFFINE_KEY, KEY -> scheme::generateKey;
      case SIGN -> () -> scheme.sign(key, message);
      case VERIFY -> {
        Verifier verifier = scheme.verifier(key.publicPoint());
        byte[] signature = scheme.sign(key, message);
        yield () -> scheme.verify(verifier, message, signature);
      }
    };
  }

  /** Returns the same random elements in every implementation of a curve's field. */
  static List<long[]> operands(BinaryCurve curve, BinaryField field, int count) {
    Random random = new Random(curve.degree());
    return Stream.generate(() -> field.of(new BigInteger(curve.degree(), random)))
        .limit(count)
        .toList();
  }

  @Override
  public String toString() {
    return Choices.id(this);
  }
}
