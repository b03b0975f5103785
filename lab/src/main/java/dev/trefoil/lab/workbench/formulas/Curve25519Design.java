package dev.trefoil.lab.workbench.formulas;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.formulas.Curve25519Formula;
import dev.trefoil.internal.formulas.Formula;
import dev.trefoil.internal.formulas.Schedule;
import dev.trefoil.internal.formulas.Scheduler;
import java.math.BigInteger;
import java.util.List;

/** The formulas that the library runs for Ed25519 and X25519, packed for four multipliers. */
public enum Curve25519Design implements ScheduleSource {
  DOUBLING("Ed25519 doubling", "Edwards form, as in lanes: ", Curve25519Formula.DOUBLING.formula()),
  ADDITION("Ed25519 addition", "Edwards form, as in lanes: ", Curve25519Formula.ADDITION.formula()),
  LADDER(
      "X25519 ladder step",
      "Montgomery form, the formula for scalar limbs: ",
      Curve25519Formula.LADDER_STEP.formula()),
  /** In lanes, the long constant is an input, and a multiple of it is a product. */
  LADDER_IN_LANES(
      "X25519 ladder step, lanes",
      "Montgomery form, as in lanes: ",
      Formula.parse(
          "Montgomery ladder step in lanes",
          List.of("X2", "Z2", "X3", "Z3", "U", "A24"),
          List.of("X4", "Z4", "X5", "Z5"),
          Curve25519Formula.ladderInLanes().replaceAll("\\ba\\b", "A24")));

  private final String title;
  private final String origin;

  @SuppressWarnings("ImmutableEnumChecker") // A schedule is immutable.
  private final Schedule standard;

  Curve25519Design(String title, String origin, Formula formula) {
    this.title = title;
    this.origin = origin;
    standard = Scheduler.pack(formula, FormulaTiming.MULTIPLIERS);
  }

  @Override
  public String title() {
    return title;
  }

  @Override
  public Schedule standard() {
    return standard;
  }

  @Override
  public int arity() {
    return this == DOUBLING ? 1 : 2;
  }

  @Override
  public String origin(Schedule schedule) {
    return schedule.toString().equals(standard.toString()) ? origin : "";
  }

  @Override
  public Specimen multiples(EllipticCurve ignored, BigInteger i, BigInteger j) {
    return Curve25519Sample.of(this, i, j);
  }
}
