package dev.trefoil.lab.kultinov;

import java.math.BigInteger;
import java.util.Arrays;

/** Each {@code char} holds a value from 0 to 9. */
final class DigitArrays implements Magnitudes<char[]> {
  @Override
  public char[] of(BigInteger value) {
    char[] digits = new StringBuilder(value.toString()).reverse().toString().toCharArray();
    for (int i = 0; i < digits.length; i++) {
      digits[i] = (char) (digits[i] - '0');
    }
    return trim(digits);
  }

  @Override
  public BigInteger toBigInteger(char[] a) {
    StringBuilder text = new StringBuilder();
    for (char digit : a) {
      text.append((char) ('0' + digit));
    }
    return new BigInteger("0" + text.reverse());
  }

  @Override
  public boolean isZero(char[] a) {
    return a.length == 0;
  }

  @Override
  public boolean isOne(char[] a) {
    return a.length == 1 && a[0] == 1;
  }

  @Override
  public boolean isOdd(char[] a) {
    return digit(a, 0) % 2 == 1;
  }

  @Override
  public int compare(char[] a, char[] b) {
    return a.length != b.length ? a.length - b.length : compareAt(a, b, 0);
  }

  /** Compares a / 10^at with b, where the first has at most one digit more. */
  private static int compareAt(char[] a, char[] b, int at) {
    int difference = digit(a, at + b.length);
    for (int i = b.length - 1; i >= 0 && difference == 0; i--) {
      difference = a[at + i] - b[i];
    }
    return difference;
  }

  @Override
  public char[] add(char[] a, char[] b) {
    char[] sum = new char[Math.max(a.length, b.length) + 1];
    int carry = 0;
    for (int i = 0; i < sum.length; i++) {
      int column = digit(a, i) + digit(b, i) + carry;
      carry = column / 10;
      sum[i] = (char) (column - 10 * carry);
    }
    return trim(sum);
  }

  @Override
  public char[] subtract(char[] a, char[] b) {
    char[] difference = a.clone();
    subtractAt(difference, b, 0);
    return trim(difference);
  }

  /** Takes b · 10^at from a, in place. */
  private static void subtractAt(char[] a, char[] b, int at) {
    int borrow = 0;
    for (int i = 0; i < b.length || borrow != 0; i++) {
      int column = a[at + i] - digit(b, i) - borrow;
      borrow = column >>> 31;
      a[at + i] = (char) (column + 10 * borrow);
    }
  }

  @Override
  public char[] multiply(char[] a, char[] b) {
    char[] product = new char[a.length + b.length];
    for (int i = 0; i < a.length; i++) {
      int carry = 0;
      for (int j = 0; j < b.length; j++) {
        int column = product[i + j] + a[i] * b[j] + carry;
        carry = column / 10;
        product[i + j] = (char) (column - 10 * carry);
      }
      product[i + b.length] = (char) carry;
    }
    return trim(product);
  }

  /** Each digit of the quotient counts how often the divisor can be taken away at its place. */
  @Override
  public Division<char[]> divide(char[] a, char[] b) {
    char[] rest = a.clone();
    char[] quotient = new char[a.length - b.length + 1];
    for (int at = quotient.length - 1; at >= 0; at--) {
      while (compareAt(rest, b, at) >= 0) {
        subtractAt(rest, b, at);
        quotient[at]++;
      }
    }
    return new Division<>(trim(quotient), trim(rest));
  }

  @Override
  public char[] shiftLeft(char[] a, int bits) {
    return multiply(a, twoToThe(bits));
  }

  @Override
  public char[] shiftRight(char[] a, int bits) {
    char[] divisor = twoToThe(Math.min(bits, 4 * a.length));
    return compare(a, divisor) < 0 ? new char[0] : divide(a, divisor).quotient();
  }

  private char[] twoToThe(int exponent) {
    if (exponent == 0) {
      return new char[] {1};
    }
    char[] root = twoToThe(exponent / 2);
    char[] square = multiply(root, root);
    return exponent % 2 == 0 ? square : add(square, square);
  }

  private static int digit(char[] a, int i) {
    return i < a.length ? a[i] : 0;
  }

  private static char[] trim(char[] a) {
    int length = a.length;
    while (length > 0 && a[length - 1] == 0) {
      length--;
    }
    return length == a.length ? a : Arrays.copyOf(a, length);
  }
}
