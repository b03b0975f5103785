package dev.trefoil.internal.generator;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * The body of a generated method. Every {@code long} local has a proven range, and one that may not
 * fit in 64 bits raises an {@link OverflowException}.
 */
final class Code {
  /** What the lower half of a product costs, in simple operations. */
  static final int LOW_COST = 2;

  /** The upper half needs two fixed registers, and holds the multiplier twice as long. */
  static final int HIGH_COST = 5;

  private static final Pattern LOCAL = Pattern.compile("\\b[vfw]\\d+\\b");
  private static final Interval LONG = Interval.signed(64);

  /** A Java expression and its range. */
  record Value(String text, Interval range) {
    static final Value ZERO = new Value("0L", Interval.ZERO);

    @Override
    public String toString() {
      return text;
    }
  }

  private final StringBuilder text = new StringBuilder();
  private final Map<String, Value> known = new HashMap<>();
  private int locals;
  private int cost;

  static String literal(BigInteger value) {
    return (value.signum() < 0 ? "-0x" : "0x") + value.abs().toString(16) + "L";
  }

  static String mask(int bits) {
    return literal(Interval.unsigned(bits).high());
  }

  void line(String statement) {
    text.append("    ").append(statement).append('\n');
  }

  /** Declares a local. Only its final value must fit, since {@code long} arithmetic wraps. */
  Value let(String expression, Interval range, int operations) {
    if (!LONG.contains(range)) {
      throw new OverflowException(expression + " needs " + range.magnitude().bitLength() + " bits");
    }
    if (!known.containsKey(expression)) {
      Value value = new Value("v" + locals++, range);
      line("long " + value + " = " + expression + ";");
      cost += operations;
      known.put(expression, value);
    }
    return Objects.requireNonNull(known.get(expression));
  }

  /** Declares a {@code double} and returns its name. */
  String letDouble(String expression, int operations) {
    String name = "f" + locals++;
    line("double " + name + " = " + expression + ";");
    cost += operations;
    return name;
  }

  /** Declares a vector and returns its name. */
  String letVector(String expression) {
    String name = "w" + locals++;
    line("DoubleVector " + name + " = " + expression + ";");
    return name;
  }

  /** Calls a method that takes so many operations. */
  void call(String call, int operations) {
    line(call + ";");
    cost += operations;
  }

  int lines() {
    return (int) text.toString().lines().count();
  }

  List<Value> load(String array, List<Interval> ranges) {
    known.keySet().removeIf(expression -> expression.startsWith(array + "["));
    List<Value> limbs = new ArrayList<>();
    for (Interval range : ranges) {
      limbs.add(let(array + "[" + limbs.size() + "]", range, 1));
    }
    return limbs;
  }

  /** Stores limbs and returns their ranges. */
  List<Interval> store(String array, List<Value> limbs) {
    for (int i = 0; i < limbs.size(); i++) {
      line(array + "[" + i + "] = " + limbs.get(i) + ";");
    }
    cost += limbs.size();
    return limbs.stream().map(Value::range).toList();
  }

  /** Returns sum + factor · x. */
  Value addMultiple(Value sum, BigInteger factor, Value x) {
    Interval range = sum.range.plus(x.range.times(factor));
    if (factor.signum() == 0 || x.equals(Value.ZERO)) {
      return sum;
    }
    boolean unit = factor.abs().equals(BigInteger.ONE);
    String multiple = unit ? x.text : x + " * " + literal(factor.abs());
    int operations =
        unit ? 1 : factor.bitLength() < 5 || factor.abs().bitCount() == 1 ? 2 : 1 + LOW_COST;
    if (!sum.equals(Value.ZERO)) {
      return let(sum + (factor.signum() < 0 ? " - " : " + ") + multiple, range, operations);
    }
    return factor.equals(BigInteger.ONE)
        ? x
        : let((factor.signum() < 0 ? "-" : "") + multiple, range, operations);
  }

  Value add(Value sum, Value x) {
    return addMultiple(sum, BigInteger.ONE, x);
  }

  Value shiftLeft(Value x, int bits) {
    return let(x + " << " + bits, x.range.times(Interval.power(bits)), 1);
  }

  Value shiftRight(Value x, int bits) {
    return let(x + " >> " + bits, x.range.shiftRight(bits), 1);
  }

  Value lowBits(Value x, int bits) {
    return let(x + " & " + mask(bits), Interval.unsigned(bits), 1);
  }

  /**
   * Returns x · y / 2^64, rounded down. Neither may be negative: until the optimizing compiler
   * replaces it, JDK 17's {@code Math.multiplyHigh} branches on their signs.
   */
  Value multiplyHigh(Value x, Value y) {
    if (x.range.low().signum() < 0 || y.range.low().signum() < 0) {
      throw new OverflowException(x + " or " + y + " could be negative");
    }
    Interval range = x.range.times(y.range).shiftRight(64);
    return let("Math.multiplyHigh(" + x + ", " + y + ")", range, HIGH_COST);
  }

  static Value constant(BigInteger value) {
    if (!LONG.contains(Interval.exactly(value))) {
      throw new OverflowException("the constant " + value + " does not fit");
    }
    return new Value(literal(value), Interval.exactly(value));
  }

  /** Returns a rough count of machine operations, by which layouts are compared. */
  int cost() {
    return cost;
  }

  /**
   * Returns straight-line code in which a dead local's name goes to the next one of its type. Few
   * locals make short bytecode that compresses well.
   */
  String compact() {
    List<String> lines = text.toString().lines().toList();
    Map<String, Integer> lastLine = new HashMap<>();
    for (int i = 0; i < lines.size(); i++) {
      for (MatchResult local : LOCAL.matcher(lines.get(i)).results().toList()) {
        lastLine.put(local.group(), i);
      }
    }
    Map<String, String> names = new HashMap<>();
    Set<String> declared = new HashSet<>();
    Set<String> live = new HashSet<>();
    StringBuilder compact = new StringBuilder();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      if (!line.strip().startsWith("//")) {
        List<String> locals = LOCAL.matcher(line).results().map(MatchResult::group).toList();
        for (String local : locals) {
          if (lastLine.getOrDefault(local, 0) == i) {
            live.remove(names.get(local));
          }
        }
        if (!locals.isEmpty() && !names.containsKey(locals.get(0))) {
          int number = 0;
          while (!live.add(locals.get(0).substring(0, 1) + number)) {
            number++;
          }
          String name = locals.get(0).substring(0, 1) + number;
          names.put(locals.get(0), name);
          line = declared.add(name) ? line : line.replaceFirst("\\w+ ", "");
        }
        line =
            LOCAL
                .matcher(line)
                .replaceAll(local -> Objects.requireNonNull(names.get(local.group())));
      }
      compact.append(line).append('\n');
    }
    return compact.toString();
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
