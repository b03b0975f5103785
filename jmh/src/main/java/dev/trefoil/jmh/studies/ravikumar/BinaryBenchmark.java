package dev.trefoil.jmh.studies.ravikumar;

import dev.trefoil.internal.constants.Choices;
import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.PreparedWork;
import dev.trefoil.lab.ravikumar.BinaryCurve;
import dev.trefoil.lab.ravikumar.BinaryTask;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Param;

/** One operation on a NIST binary curve. */
public class BinaryBenchmark extends PreparedWork {
  @Param({"product", "square", "reduction", "inversion", "affine-key", "key", "sign", "verify"})
  public String task;

  @Param("B-163")
  public String curve;

  static Case of(BinaryTask task, BinaryCurve curve) {
    return Case.of(BinaryBenchmark.class, "run").with("task", task).with("curve", curve);
  }

  @Override
  protected Supplier<?> prepare() {
    return Choices.named("task", task, BinaryTask.values()).prepare(BinaryCurve.named(curve));
  }
}
