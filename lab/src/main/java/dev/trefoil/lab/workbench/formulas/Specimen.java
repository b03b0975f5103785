package dev.trefoil.lab.workbench.formulas;

import dev.trefoil.internal.formulas.Evaluation;
import dev.trefoil.internal.formulas.Schedule;
import java.math.BigInteger;

/** Inputs for a formula, together with what should come out. */
public interface Specimen {
  /**
   * What a run gave.
   *
   * @param p the modulus
   * @param holds whether the affine law agrees
   * @param text the points that went in and came out, and what that law says to them
   */
  record Outcome(BigInteger p, boolean holds, String text) {}

  /** Prepares one run of a schedule on these inputs. */
  Evaluation evaluation(Schedule schedule);

  /** Runs a schedule and compares its result with the affine law's. */
  Outcome judge(Evaluation evaluation);
}
