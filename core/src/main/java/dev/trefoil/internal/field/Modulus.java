package dev.trefoil.internal.field;

import static dev.trefoil.internal.field.Words.BITS;
import static dev.trefoil.internal.field.Words.MASK;

import java.math.BigInteger;
import java.util.Arrays;

/**
 * The generic limb loop: constant-time arithmetic modulo any odd prime m, on {@link Words}.
 * Operands and results are from 0 to m − 1, and a result may overwrite an operand. R is 2^(30 ·
 * size), which exceeds 2m.
 */
public final class Modulus extends ModularField {
  private final BigInteger value;
  private final int size;
  private final long[] words;
  private final long negatedInverse;
  private final long[] pieceWeight;
  private final Inverter inverter;

  /** Generated code if m is a named curve's order, and otherwise this loop. */
  private final ModularField products;

  private final long[] productsRadixSquared;

  /** Prepares arithmetic modulo a public odd prime. */
  public Modulus(BigInteger value) {
    this.value = value;
    size = value.bitLength() / BITS + 1;
    words = Words.ofVartime(value, size);
    negatedInverse = value.negate().modInverse(BigInteger.ONE.shiftLeft(BITS)).longValue();
    pieceWeight = of(BigInteger.ONE.shiftLeft(value.bitLength()));
    inverter = new Inverter(words, negatedInverse, value.bitLength());
    ModularField generated = GeneratedFields.field(Words.keyVartime(value));
    products = generated != null ? generated : this;
    productsRadixSquared = limbsOf(of(BigInteger.ONE.shiftLeft(2 * products.radixBits())));
  }

  /** Returns m. */
  public BigInteger value() {
    return value;
  }

  /** Returns the number of words in an operand. */
  @Override
  public int limbs() {
    return size;
  }

  @Override
  public int radixBits() {
    return BITS * size;
  }

  @Override
  public void unpack(long[] r, long[] number) {
    System.arraycopy(number, 0, r, 0, size);
  }

  @Override
  public long pack(long[] number, long[] a) {
    unpack(number, a);
    return 0;
  }

  /** Returns a public constant, reduced. */
  public long[] of(BigInteger constant) {
    return Words.ofVartime(constant.mod(value), size);
  }

  /** Returns the mask of a &lt; m. */
  public long contains(long[] a) {
    return Words.isLess(a, words);
  }

  /** Returns a big-endian number of any length, reduced. */
  public long[] reduce(byte[] bytes) {
    int bits = value.bitLength();
    long[] all = Words.fromBytes(bytes, 0, bytes.length, 8 * bytes.length / BITS + 1);
    // Horner's rule, on pieces that are as long as m and so below 2m.
    int at = Math.max(0, 8 * bytes.length - 1) / bits * bits;
    long[] sum = piece(all, at, bits);
    for (at -= bits; at >= 0; at -= bits) {
      sum = multiply(sum, pieceWeight);
      add(sum, sum, piece(all, at, bits));
    }
    return sum;
  }

  private long[] piece(long[] number, int first, int bits) {
    long[] piece = new long[size];
    for (int i = 0; i < size; i++) {
      piece[i] = Words.bits(number, first + i * BITS, Math.min(BITS, bits - i * BITS));
    }
    subtractIfLarge(piece, piece);
    return piece;
  }

  /** Sets r = a + b. */
  public void add(long[] r, long[] a, long[] b) {
    long carry = 0;
    for (int i = 0; i < size; i++) {
      carry += a[i] + b[i] - words[i];
      r[i] = carry & MASK;
      carry >>= BITS;
    }
    addIf(r, carry);
  }

  /** Sets r = a − b. */
  public void subtract(long[] r, long[] a, long[] b) {
    long carry = 0;
    for (int i = 0; i < size; i++) {
      carry += a[i] - b[i];
      r[i] = carry & MASK;
      carry >>= BITS;
    }
    addIf(r, carry);
  }

  /** Sets r = −r if the mask is set. */
  public void negateIf(long[] r, long mask) {
    long carry = 0;
    for (int i = 0; i < size; i++) {
      carry += (r[i] ^ mask) - mask;
      r[i] = carry & MASK;
      carry >>= BITS;
    }
    addIf(r, carry);
  }

  /** Sets r = a mod m, for a below 2m. */
  public void subtractIfLarge(long[] r, long[] a) {
    long borrow = 0;
    for (int i = 0; i < size; i++) {
      borrow += a[i] - words[i];
      r[i] = borrow & MASK;
      borrow >>= BITS;
    }
    addIf(r, borrow);
  }

  /** Adds m modulo R if the mask is set, which brings a negative r back into range. */
  public void addIf(long[] r, long mask) {
    long carry = 0;
    for (int i = 0; i < size; i++) {
      carry += r[i] + (words[i] & mask);
      r[i] = carry & MASK;
      carry >>= BITS;
    }
  }

  /** Sets r = a · b / R, by Montgomery's method; a may be anything below R. */
  public void montgomery(long[] r, long[] a, long[] b, long[] scratch) {
    long[] m = words;
    Arrays.fill(scratch, 0);
    for (int i = 0; i < size; i++) {
      long digit = a[i];
      long carry = scratch[0] + digit * b[0];
      long quotient = (carry * negatedInverse) & MASK;
      carry = (carry + quotient * m[0]) >> BITS;
      for (int j = 1; j < m.length; j++) {
        carry += scratch[j] + digit * b[j] + quotient * m[j];
        scratch[j - 1] = carry & MASK;
        carry >>= BITS;
      }
      scratch[size - 1] = carry;
    }
    subtractIfLarge(r, scratch);
  }

  @Override
  public void multiply(long[] r, long[] a, long[] b) {
    montgomery(r, a, b, new long[size]);
  }

  /** Returns a · b. */
  public long[] multiply(long[] a, long[] b) {
    long[] product = limbsOf(a);
    products.multiply(product, product, limbsOf(b));
    products.multiply(product, product, productsRadixSquared);
    return wordsOf(products, product);
  }

  private long[] limbsOf(long[] number) {
    long[] limbs = new long[products.limbs()];
    products.unpack(limbs, number);
    return limbs;
  }

  /** Returns the number from 0 to m − 1 for the result of a product in a field modulo m. */
  long[] wordsOf(ModularField field, long[] product) {
    long[] number = new long[size];
    addIf(number, field.pack(number, product));
    subtractIfLarge(number, number);
    return number;
  }

  /** Returns 1/a, or 0 for 0. */
  public long[] invert(long[] a) {
    return inverter.invert(a);
  }

  /** Returns 1/a for a public a, or 0 for 0. */
  public long[] invertVartime(long[] a) {
    return inverter.invertVartime(a);
  }

  /**
   * Returns the inverse of each value, none of which may be 0, for one inversion and three products
   * each. The factors R that the products gather on the way up cancel on the way down.
   */
  public long[][] invertAll(long[][] values) {
    long[][] results = new long[values.length][];
    long[] running = new long[products.limbs()];
    running[0] = 1;
    for (int i = 0; i < values.length; i++) {
      results[i] = running.clone();
      products.multiply(running, running, limbsOf(values[i]));
    }
    running = limbsOf(invert(wordsOf(products, running)));
    for (int i = values.length - 1; i >= 0; i--) {
      products.multiply(results[i], results[i], running);
      results[i] = wordsOf(products, results[i]);
      products.multiply(running, running, limbsOf(values[i]));
    }
    return results;
  }
}
