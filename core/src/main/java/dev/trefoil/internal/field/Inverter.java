package dev.trefoil.internal.field;

import static dev.trefoil.internal.field.Words.BITS;
import static dev.trefoil.internal.field.Words.MASK;

/**
 * Modular inversion by the division steps of Bernstein and Yang, "Fast constant-time gcd
 * computation and modular inversion".
 *
 * <p>A step takes (f, g), with f odd, to (f, g/2), (f, (g + f)/2) or (g, (g − f)/2). From (m, a),
 * enough steps reach (±1, 0). Which step applies depends only on a counter and the lowest bits, so
 * thirty steps are first run on one word, giving a matrix that is then applied to the whole
 * numbers. The same matrix keeps f ≡ d·a and g ≡ e·a modulo m, so that ±d ends as the inverse.
 * Within this class the top word of a number carries its sign.
 */
final class Inverter {
  private final long[] modulus;
  private final long negatedInverse;
  private final int rounds;

  Inverter(long[] modulus, long negatedInverse, int bits) {
    this.modulus = modulus;
    this.negatedInverse = negatedInverse;
    // Wuille's bound for steps whose counter starts at one half.
    int steps = (45907 * bits + 26313) / 19929;
    rounds = (steps + BITS - 1) / BITS;
  }

  long[] invert(long[] a) {
    State state = new State(a);
    for (int round = 0; round < rounds; round++) {
      state.round();
    }
    return state.result();
  }

  private final class State {
    private final long[] f = modulus.clone();
    private final long[] g;
    private final long[] d = new long[modulus.length];
    private final long[] e = new long[modulus.length];

    /** Negative when the next odd g swaps with f. */
    private long counter = -1;

    State(long[] a) {
      g = a.clone();
      e[0] = 1;
    }

    /** Each row of the matrix is packed as low + 2^32 · high, since the steps are linear. */
    void round() {
      long lowF = f[0];
      long lowG = g[0];
      long rowF = 1;
      long rowG = 1L << 32;
      long zeta = counter;
      for (int i = 0; i < BITS; i++) {
        long negative = zeta >> 63;
        long odd = -(lowG & 1);
        long swap = negative & odd;
        long nextG = lowG + (((lowF ^ negative) - negative) & odd);
        lowF ^= (lowF ^ lowG) & swap;
        lowG = nextG >> 1;
        rowG += ((rowF ^ negative) - negative) & odd;
        rowF = (rowF + (rowG & swap)) << 1;
        zeta = (zeta ^ swap) - 1;
      }
      counter = zeta;
      apply(rowF, rowG);
    }

    /** Multiplies both pairs by the matrix over 2^30. Keeps d and e above −2m and below m. */
    private void apply(long rowF, long rowG) {
      long u = (int) rowF;
      long v = (rowF - u) >> 32;
      long q = (int) rowG;
      long r = (rowG - q) >> 32;
      int top = f.length - 1;
      long signD = d[top] >> 63;
      long signE = e[top] >> 63;
      long sumD = u * d[0] + v * e[0];
      long sumE = q * d[0] + r * e[0];
      // Multiples of m that make d and e non-negative first, and then clear the low word.
      long forD = (u & signD) + (v & signE);
      long forE = (q & signD) + (r & signE);
      forD -= (forD - sumD * negatedInverse) & MASK;
      forE -= (forE - sumE * negatedInverse) & MASK;
      sumD = (sumD + forD * modulus[0]) >> BITS;
      sumE = (sumE + forE * modulus[0]) >> BITS;
      for (int i = 1; i <= top; i++) {
        sumD += u * d[i] + v * e[i] + forD * modulus[i];
        sumE += q * d[i] + r * e[i] + forE * modulus[i];
        d[i - 1] = sumD & MASK;
        e[i - 1] = sumE & MASK;
        sumD >>= BITS;
        sumE >>= BITS;
      }
      d[top] = sumD;
      e[top] = sumE;
      long sumF = (u * f[0] + v * g[0]) >> BITS;
      long sumG = (q * f[0] + r * g[0]) >> BITS;
      for (int i = 1; i <= top; i++) {
        sumF += u * f[i] + v * g[i];
        sumG += q * f[i] + r * g[i];
        f[i - 1] = sumF & MASK;
        g[i - 1] = sumG & MASK;
        sumF >>= BITS;
        sumG >>= BITS;
      }
      f[top] = sumF;
      g[top] = sumG;
    }

    long[] result() {
      int top = d.length - 1;
      adjust(0, d[top] >> 63);
      adjust(f[top] >> 63, 0);
      adjust(0, d[top] >> 63);
      return d;
    }

    /** Negates d, adds m to it, or neither, by two masks. */
    private void adjust(long negate, long add) {
      int top = d.length - 1;
      long carry = 0;
      for (int i = 0; i <= top; i++) {
        carry += ((d[i] ^ negate) - negate) + (modulus[i] & add);
        d[i] = i == top ? carry : carry & MASK;
        carry >>= BITS;
      }
    }
  }
}
