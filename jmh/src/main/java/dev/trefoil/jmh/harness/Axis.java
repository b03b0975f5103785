package dev.trefoil.jmh.harness;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** An axis of speed-ups that holds 1 and all the values, and ends on round numbers. */
final class Axis {
  private static final List<Integer> ROUND = List.of(1, 2, 5);
  private static final int MOST_TICKS = 10;

  private final boolean logarithmic;
  private final List<BigDecimal> ticks = new ArrayList<>();

  Axis(boolean logarithmic, double least, double most) {
    this.logarithmic = logarithmic;
    List<BigDecimal> round = new ArrayList<>();
    for (int exponent = -9; exponent <= 9; exponent++) {
      for (int digit : ROUND) {
        round.add(BigDecimal.valueOf(digit, -exponent));
      }
    }
    double top = Math.max(1, most);
    if (logarithmic) {
      int first = firstAbove(round, Math.min(0.5, least)) - 1;
      ticks.addAll(round.subList(first, firstAbove(round, top) + 1));
    } else {
      BigDecimal step = round.get(firstAbove(round, top / MOST_TICKS));
      for (int i = 0; i <= Math.min(MOST_TICKS, top / step.doubleValue() + 1); i++) {
        ticks.add(step.multiply(BigDecimal.valueOf(i)));
      }
    }
  }

  private static int firstAbove(List<BigDecimal> round, double value) {
    int i = 1;
    while (i < round.size() - 1 && round.get(i).doubleValue() <= value) {
      i++;
    }
    return i;
  }

  List<BigDecimal> ticks() {
    return ticks;
  }

  /** Returns a value's place, from 0 to 1. What lies outside the axis is put at its end. */
  double place(double value) {
    double low = ticks.get(0).doubleValue();
    double high = ticks.get(ticks.size() - 1).doubleValue();
    double inside = Math.max(low, Math.min(high, value));
    return logarithmic ? Math.log(inside / low) / Math.log(high / low) : inside / high;
  }
}
