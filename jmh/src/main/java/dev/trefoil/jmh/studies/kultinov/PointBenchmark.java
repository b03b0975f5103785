package dev.trefoil.jmh.studies.kultinov;

import dev.trefoil.formula.Projection;
import dev.trefoil.internal.constants.Choices;
import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.PreparedWork;
import dev.trefoil.lab.kultinov.IntegerKind;
import dev.trefoil.lab.kultinov.PointTask;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Param;

/** One point operation on secp192r1, on one kind of integer. */
public class PointBenchmark extends PreparedWork {
  @Param({"addition", "doubling", "multiplication"})
  public String task;

  @Param({"digits", "bits", "words", "big-integer"})
  public String integers;

  @Param({"affine", "jacobian"})
  public String projection;

  static Case of(PointTask task, IntegerKind integers, Projection projection) {
    return Case.of(PointBenchmark.class, "run")
        .with("task", task)
        .with("integers", integers)
        .with("projection", projection);
  }

  @Override
  protected Supplier<?> prepare() {
    return Choices.named("task", task, PointTask.values())
        .prepare(
            Choices.named("integers", integers, IntegerKind.values()),
            Projection.named(projection));
  }
}
