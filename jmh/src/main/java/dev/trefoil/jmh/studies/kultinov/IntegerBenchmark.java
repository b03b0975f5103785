package dev.trefoil.jmh.studies.kultinov;

import dev.trefoil.internal.constants.Choices;
import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.PreparedWork;
import dev.trefoil.lab.kultinov.IntegerKind;
import dev.trefoil.lab.kultinov.IntegerTask;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Param;

/** One operation on one kind of integer. */
public class IntegerBenchmark extends PreparedWork {
  @Param({"add", "subtract", "multiply", "divide", "mod", "power", "invert"})
  public String task;

  @Param({"digits", "bits", "words", "big-integer"})
  public String integers;

  @Param("192")
  public int bits;

  static Case of(IntegerTask task, IntegerKind integers, int bits) {
    return Case.of(IntegerBenchmark.class, "run")
        .with("task", task)
        .with("integers", integers)
        .with("bits", bits);
  }

  @Override
  protected Supplier<?> prepare() {
    return Choices.named("task", task, IntegerTask.values())
        .prepare(Choices.named("integers", integers, IntegerKind.values()), bits);
  }
}
