package dev.trefoil.lab.kultinov;

import dev.trefoil.internal.constants.Choices;
import dev.trefoil.support.Bounds;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/** An operation to time, on operands that are the same for every representation. */
public enum IntegerTask {
  ADD,
  SUBTRACT,
  MULTIPLY,
  /** Divides a number of twice the size. */
  DIVIDE,
  /** Reduces a number of twice the size. */
  MOD,
  /** Raises to a full-size power, modulo a prime. */
  POWER,
  /** Inverts modulo a prime. */
  INVERT;

  /** The operand sizes of the paper's Table 3. */
  public static final List<Integer> SIZES = List.of(160, 192, 256, 384, 512);

  /** A power on bit arrays takes about half a minute at this size. */
  public static final int MAX_BITS = 2048;

  /** Returns the work, with its operands converted beforehand. Its result prints in decimal. */
  public Supplier<?> prepare(IntegerKind representation, int bits) {
    Random random = new Random(Bounds.within("the size in bits", bits, 8, MAX_BITS));
    int size = this == DIVIDE || this == MOD ? 2 * bits : bits;
    BigInteger x = new BigInteger(size, random).setBit(size - 1);
    BigInteger y = new BigInteger(bits, random).setBit(bits - 1);
    BigInteger m = this == POWER || this == INVERT ? x.max(y).nextProbablePrime() : y;
    return representation == IntegerKind.BIG_INTEGER
        ? onJdk(x, y, m)
        : onOwn(representation.magnitudes(), x, y, m);
  }

  private Supplier<BigInteger> onJdk(BigInteger x, BigInteger y, BigInteger m) {
    return switch (this) {
      case ADD -> () -> x.add(y);
      case SUBTRACT -> () -> x.subtract(y);
      case MULTIPLY -> () -> x.multiply(y);
      case DIVIDE -> () -> x.divide(y);
      case MOD -> () -> x.mod(y);
      case POWER -> () -> x.modPow(y, m);
      case INVERT -> () -> x.modInverse(m);
    };
  }

  private <M> Supplier<OwnInteger<M>> onOwn(
      Magnitudes<M> kind, BigInteger first, BigInteger second, BigInteger modulus) {
    OwnInteger<M> left = OwnInteger.of(kind, first);
    OwnInteger<M> right = OwnInteger.of(kind, second);
    OwnInteger<M> prime = OwnInteger.of(kind, modulus);
    return switch (this) {
      case ADD -> () -> left.add(right);
      case SUBTRACT -> () -> left.subtract(right);
      case MULTIPLY -> () -> left.multiply(right);
      case DIVIDE -> () -> left.divide(right);
      case MOD -> () -> left.mod(right);
      case POWER -> () -> left.modPow(right, prime);
      case INVERT -> () -> left.modInverse(prime);
    };
  }

  @Override
  public String toString() {
    return Choices.id(this);
  }
}
