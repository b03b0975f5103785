package dev.trefoil.lab.workbench.formulas;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.formulas.Schedule;
import java.math.BigInteger;

/** A formula whose schedule can be run and drawn. */
public interface ScheduleSource {
  /** Returns its name in a list. */
  String title();

  /** Returns its schedule when no number of multipliers is chosen. */
  Schedule standard();

  /** Returns how many points go in. */
  int arity();

  /** Returns the start of a summary: where this schedule of it comes from, or nothing. */
  String origin(Schedule schedule);

  /**
   * Takes P = iG and, if two points go in, Q = jG. A formula for one curve ignores the given one.
   *
   * @throws IllegalArgumentException for points that it does not take
   */
  Specimen multiples(EllipticCurve curve, BigInteger i, BigInteger j);
}
