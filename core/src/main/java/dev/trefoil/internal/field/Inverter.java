package dev.trefoil.internal.field;

import static dev.trefoil.internal.field.Words.BITS;
import static dev.trefoil.internal.field.Words.MASK;

import java.util.Arrays;

/**
 * Modular inversion by the division steps of Bernstein and Yang, "Fast constant-time gcd
 * computation and modular inversion".
 *
 * <p>A step takes (f, g), with f odd, to (f, g/2), (f, (g + f)/2) or (g, (g − f)/2). From (m, a),
 * enough steps reach (±1, 0). Which step applies depends only on a counter and the lowest bits, so
 * thirty steps are first run on single words, giving a matrix that is then applied to the whole
 * numbers. The same matrix keeps f ≡ d·a and g ≡ e·a modulo m, so that ±d ends as the inverse.
 * Within this class the top word of a number carries its sign.
 */
final class Inverter {
  private static final int HALF = BITS / 2;

  /** The width of each of the three signed numbers in a word. */
  private static final int FIELD = 20;

  /** Makes the lower two positive, so that they borrow nothing from the one above. */
  private static final long ROUNDING = (1L << (FIELD - 1)) + (1L << (2 * FIELD - 1));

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

  /** The same for a public value. It takes several steps at once, and stops when g is 0. */
  long[] invertVartime(long[] a) {
    State state = new State(a);
    while (!state.isDoneVartime()) {
      state.roundVartime();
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

    /** The matrix of the last {@link #HALF} steps, times 2^HALF. */
    private long u;

    private long v;
    private long q;
    private long r;

    void round() {
      steps(f[0], g[0]);
      long u0 = u;
      long v0 = v;
      long q0 = q;
      long r0 = r;
      steps((u0 * f[0] + v0 * g[0]) >> HALF, (q0 * f[0] + r0 * g[0]) >> HALF);
      apply(u * u0 + v * q0, u * v0 + v * r0, q * u0 + r * q0, q * v0 + r * r0);
    }

    /** The steps are linear, so a number's low bits and its row of the matrix share one word. */
    private void steps(long lowF, long lowG) {
      long rowF = (lowF & ((1 << HALF) - 1)) + (1L << (HALF + FIELD));
      long rowG = (lowG & ((1 << HALF) - 1)) + (1L << (HALF + 2 * FIELD));
      long zeta = counter;
      long odd = -(rowG & 1);
      for (int i = 0; i < HALF; i++) {
        long negative = zeta >> 63;
        long swap = negative & odd;
        long sum = rowG + (((rowF ^ negative) - negative) & odd);
        rowF ^= (rowF ^ rowG) & swap;
        odd = sum << 62 >> 63;
        rowG = sum >> 1;
        zeta = (zeta ^ swap) - 1;
      }
      counter = zeta;
      rowF += ROUNDING;
      rowG += ROUNDING;
      u = (rowF << (64 - 2 * FIELD) >>> (64 - FIELD)) - (1L << (FIELD - 1));
      v = rowF >> (2 * FIELD);
      q = (rowG << (64 - 2 * FIELD) >>> (64 - FIELD)) - (1L << (FIELD - 1));
      r = rowG >> (2 * FIELD);
    }

    boolean isDoneVartime() {
      return g[0] == 0 && Arrays.stream(g).allMatch(word -> word == 0);
    }

    /** Skips g's zeros at once, and clears up to six of its bits with one multiple of f. */
    void roundVartime() {
      long lowF = f[0];
      long lowG = g[0];
      long rowF = 1;
      long rowG = 1L << 32;
      long eta = counter;
      for (int left = BITS; ; ) {
        int zeros = Long.numberOfTrailingZeros(lowG | 1L << left);
        lowG >>= zeros;
        rowF <<= zeros;
        eta -= zeros;
        left -= zeros;
        if (left == 0) {
          break;
        }
        long swap = eta >> 63;
        long lows = (lowF ^ lowG) & swap;
        long rows = (rowF ^ rowG) & swap;
        eta = (eta ^ swap) - swap;
        lowF ^= lows;
        rowF ^= rows;
        lowG = (lowG ^ lows ^ swap) - swap;
        rowG = (rowG ^ rows ^ swap) - swap;
        // f · (f² − 2) is −1/f modulo 64.
        long times = lowG * lowF * (lowF * lowF - 2) & 63 & ((1L << Math.min(eta + 1, left)) - 1);
        lowG += times * lowF;
        rowG += times * rowF;
      }
      counter = eta;
      long lowOfF = rowF << 32 >> 32;
      long lowOfG = rowG << 32 >> 32;
      apply(lowOfF, (rowF - lowOfF) >> 32, lowOfG, (rowG - lowOfG) >> 32);
    }

    /** Multiplies both pairs by the matrix over 2^30. Keeps d and e above −2m and below m. */
    private void apply(long u, long v, long q, long r) {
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
