package dev.trefoil.internal.formulas;

import dev.trefoil.internal.formulas.FormulaBuilder.Linear;
import java.util.List;

/** Reads the notation that {@link Formula#parse} describes, by recursive descent. */
final class FormulaParser {
  private static final int MAX_CHARACTERS = 65_536;
  private static final int MAX_DEPTH = 64;
  private static final int MAX_EXPONENT = 64;

  private final FormulaBuilder builder;
  private String line = "";
  private int at;
  private int depth;

  FormulaParser(List<String> inputs) {
    builder = new FormulaBuilder(inputs);
  }

  Formula parse(String name, List<String> outputs, String text) {
    if (text.length() > MAX_CHARACTERS) {
      throw new IllegalArgumentException(
          "The formula is longer than the limit of " + MAX_CHARACTERS + " characters.");
    }
    int number = 0;
    for (String raw : plain(text).lines().toList()) {
      number++;
      int comment = raw.indexOf('#');
      line = comment < 0 ? raw : raw.substring(0, comment);
      at = 0;
      try {
        if (!line.isBlank()) {
          assignment(outputs);
        }
      } catch (ArithmeticException e) {
        throw new IllegalArgumentException(
            "Line " + number + ": a constant does not fit in 63 bits.", e);
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException("Line " + number + ": " + e.getMessage() + ".", e);
      }
    }
    Formula formula = builder.build(name, outputs);
    if (formula.steps().stream().anyMatch(FormulaParser::hasLeastLong)) {
      throw new IllegalArgumentException("A constant does not fit in 63 bits.");
    }
    return formula;
  }

  /**
   * -2^63 passes the checks for overflow, but has no magnitude in a long to print or multiply by.
   */
  private static boolean hasLeastLong(Step step) {
    return step instanceof Step.Sum sum
        && sum.terms().stream().anyMatch(term -> term.factor() == Long.MIN_VALUE);
  }

  /** Respells what editors and typeset papers put into a formula. */
  private static String plain(String text) {
    return text.replace("\uFEFF", "")
        .replace('\u00A0', ' ')
        .replace('−', '-')
        .replace('·', '*')
        .replace('×', '*')
        .replace("²", "^2")
        .replace("³", "^3")
        .replace("⁴", "^4");
  }

  private void assignment(List<String> outputs) {
    String name = name();
    expect('=');
    builder.begin(name);
    Linear value = sum();
    if (peek() != -1) {
      throw expected("an operator (write products with *)");
    }
    builder.define(value, outputs.contains(name));
  }

  private Linear sum() {
    Linear value = accept('-') ? product().negated() : product();
    while (true) {
      if (accept('+')) {
        value = value.plus(product());
      } else if (accept('-')) {
        value = value.plus(product().negated());
      } else {
        return value;
      }
    }
  }

  private Linear product() {
    Linear value = power();
    while (true) {
      if (accept('*')) {
        value = builder.multiply(value, power());
      } else if (accept('/')) {
        value = builder.multiply(value, builder.invert(power()));
      } else {
        return value;
      }
    }
  }

  private Linear power() {
    Linear base = atom();
    if (!accept('^')) {
      return base;
    }
    long exponent = number();
    if (exponent < 1 || exponent > MAX_EXPONENT) {
      throw new IllegalArgumentException("an exponent must be from 1 to " + MAX_EXPONENT);
    }
    Linear value = base;
    for (long bit = Long.highestOneBit(exponent) >> 1; bit > 0; bit >>= 1) {
      value = builder.multiply(value, value);
      if ((exponent & bit) != 0) {
        value = builder.multiply(value, base);
      }
    }
    return value;
  }

  private Linear atom() {
    if (!accept('(')) {
      return isDigit(peek()) ? Linear.constant(number()) : builder.lookUp(name());
    }
    if (++depth > MAX_DEPTH) {
      throw new IllegalArgumentException("brackets nest deeper than the limit of " + MAX_DEPTH);
    }
    Linear value = sum();
    expect(')');
    depth--;
    return value;
  }

  private long number() {
    if (!isDigit(peek())) {
      throw expected("a whole number");
    }
    long value = 0;
    while (at < line.length() && isDigit(line.charAt(at))) {
      value = Math.addExact(Math.multiplyExact(value, 10), line.charAt(at++) - '0');
    }
    return value;
  }

  private String name() {
    if (!Character.isLetter(peek())) {
      throw expected("a name");
    }
    int start = at;
    while (at < line.length()
        && (Character.isLetterOrDigit(line.charAt(at)) || line.charAt(at) == '_')) {
      at++;
    }
    return line.substring(start, at);
  }

  private static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  private int peek() {
    while (at < line.length() && Character.isWhitespace(line.charAt(at))) {
      at++;
    }
    return at < line.length() ? line.charAt(at) : -1;
  }

  private boolean accept(char c) {
    boolean found = peek() == c;
    at += found ? 1 : 0;
    return found;
  }

  private void expect(char c) {
    if (!accept(c)) {
      throw expected("'" + c + "'");
    }
  }

  private IllegalArgumentException expected(String what) {
    return new IllegalArgumentException("expected " + what + " at column " + (at + 1));
  }
}
