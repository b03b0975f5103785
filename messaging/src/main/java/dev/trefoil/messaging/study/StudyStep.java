package dev.trefoil.messaging.study;

import java.time.Duration;
import java.util.List;

/**
 * One finished step.
 *
 * @param time by the wall clock, with nothing subtracted
 * @param values what the step made; none for a step of the other side
 */
public record StudyStep(StudyStage stage, Duration time, List<ShownValue> values) {
  /** What sort of thing a value is. */
  public enum Sort {
    DIGITS,
    /** Digits of a throwaway secret, which belongs in no log. */
    SECRET,
    WORDS
  }

  /**
   * Something to show. Numbers are decimal on a small curve, and else hexadecimal. A point is "(x,
   * y)" in the curve's own form.
   *
   * @param equation what the text equals, or empty. On a small curve the values are filled in,
   *     secrets too.
   * @param block the number of the message's point that it belongs to, or 0
   */
  public record ShownValue(String label, String equation, String text, Sort sort, int block) {
    /** Returns words that follow from no equation. */
    public static ShownValue words(String label, String text) {
      return new ShownValue(label, "", text, Sort.WORDS, 0);
    }

    /** Returns the equation with its result. */
    public String worked() {
      return equation.isEmpty() ? text : equation + " = " + text;
    }

    @Override
    public String toString() {
      return label + ": " + (sort == Sort.SECRET ? "(secret)" : text);
    }
  }

  /** Copies the list. */
  public StudyStep {
    values = List.copyOf(values);
  }
}
