package dev.trefoil.formula;

import dev.trefoil.internal.constants.Choices;

/**
 * Which schedules run in homogeneous coordinates on a 3DIK curve. Every other formula is packed for
 * four multipliers, whatever the choice.
 */
public enum Packing {
  /** The paper's own: doubling in levels of 4, 4, 3, 3 products, addition in 5, 4, 4, 3. */
  PAPER,
  /** The paper's doubling, and its addition packed for four multipliers. */
  FOUR,
  /** A doubling of twelve products in three levels, and the addition packed for four. */
  THREE_LEVEL;

  /** Returns the name that commands use. */
  public String id() {
    return Choices.id(this);
  }

  /**
   * Returns the schedule with this {@link #id}, ignoring case.
   *
   * @throws IllegalArgumentException if there is none
   */
  public static Packing named(String name) {
    return Choices.named("schedule", name, values());
  }

  @Override
  public String toString() {
    return id();
  }
}
