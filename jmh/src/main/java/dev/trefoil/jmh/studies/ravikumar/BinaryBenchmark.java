package dev.trefoil.jmh.studies.ravikumar;

import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.studies.notebook.Prepared;
import dev.trefoil.lab.binary.BinaryCurve;
import dev.trefoil.lab.ravikumar.BinaryTask;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Param;

/** One operation on a NIST binary curve. */
public class BinaryBenchmark extends Prepared {
  @Param public BinaryTask task;

  @Param("B-163")
  public String curve;

  static Case of(BinaryTask task, BinaryCurve curve) {
    return Case.of(BinaryBenchmark.class, "run").with("task", task.name()).with("curve", curve);
  }

  @Override
  protected Supplier<?> prepare() {
    return task.prepare(BinaryCurve.named(curve));
  }
}
