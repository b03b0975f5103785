package dev.trefoil.jmh.studies.kultinov;

import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.studies.notebook.Prepared;
import dev.trefoil.lab.kultinov.IntegerTask;
import dev.trefoil.lab.kultinov.Representation;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Param;

/** One operation on one kind of integer. */
public class IntegerBenchmark extends Prepared {
  @Param public IntegerTask task;

  @Param public Representation integers;

  @Param("192")
  public int bits;

  static Case of(IntegerTask task, Representation integers, int bits) {
    return Case.of(IntegerBenchmark.class, "run")
        .with("task", task.name())
        .with("integers", integers.name())
        .with("bits", bits);
  }

  @Override
  protected Supplier<?> prepare() {
    return task.prepare(integers, bits);
  }
}
