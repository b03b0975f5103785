package dev.trefoil.internal.field;

import static java.math.BigInteger.ONE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Every number of three words that are each 0, 1 or full: random words never pass on a borrow. */
class WordsTest {
  private static final List<long[]> EDGES = new ArrayList<>();

  static {
    long[] words = {0, 1, Words.MASK};
    for (int i = 0; i < 27; i++) {
      EDGES.add(new long[] {words[i % 3], words[i / 3 % 3], words[i / 9]});
    }
  }

  private static BigInteger number(long[] words) {
    BigInteger value = BigInteger.ZERO;
    for (int i = 0; i < words.length; i++) {
      value = value.add(BigInteger.valueOf(words[i]).shiftLeft(Words.BITS * i));
    }
    return value;
  }

  @Test
  void comparesAndSelects() {
    for (long[] a : EDGES) {
      assertEquals(number(a).signum() == 0 ? -1 : 0, Words.isZero(a));
      for (long[] b : EDGES) {
        long mask = Words.isLess(a, b);
        assertEquals(number(a).compareTo(number(b)) < 0 ? -1 : 0, mask);
        long[] larger = a.clone();
        Words.copyIf(larger, b, mask);
        assertEquals(number(a).max(number(b)), number(larger));
      }
    }
  }

  @Test
  void addsMultiplesAndProducts() {
    for (long[] a : EDGES) {
      for (long[] b : EDGES) {
        long[] r = a.clone();
        BigInteger top = BigInteger.valueOf(Words.addMultiple(r, b, -5)).shiftLeft(3 * Words.BITS);
        assertEquals(number(a).add(number(b).multiply(BigInteger.valueOf(-5))), top.add(number(r)));
        for (int length : new int[] {2, 7}) {
          BigInteger wrap = ONE.shiftLeft(Words.BITS * length);
          long[] sum = Words.ofVartime(wrap.subtract(ONE), length);
          Words.addProduct(sum, a, b);
          assertEquals(number(a).multiply(number(b)).subtract(ONE).mod(wrap), number(sum));
        }
      }
    }
  }

  @Test
  void readsBitsAndBytesAcrossWordsAndZerosBeyondThem() {
    for (long[] a : EDGES) {
      for (int position = 0; position < 125; position++) {
        assertEquals(number(a).shiftRight(position).intValue() & 127, Words.bits(a, position, 7));
      }
      assertEquals(number(a), new BigInteger(1, Words.toBytes(a, 20)));
      assertArrayEquals(a, Words.fromBytes(Words.toBytes(a, 20), 8, 12, 3));
    }
  }
}
