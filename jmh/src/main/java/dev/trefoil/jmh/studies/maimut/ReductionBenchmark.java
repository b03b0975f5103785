package dev.trefoil.jmh.studies.maimut;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.studies.notebook.Prepared;
import dev.trefoil.lab.barrett.BarrettCurves;
import dev.trefoil.lab.barrett.Reduction;
import dev.trefoil.lab.barrett.Workload;
import dev.trefoil.lab.curves.Seed;
import dev.trefoil.lab.work.Progress;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** One reduction, or ECDSA with it, on a curve from the paper's generator. */
@State(Scope.Thread)
public class ReductionBenchmark extends Prepared {
  private static final Map<Integer, EllipticCurve> CURVES = new ConcurrentHashMap<>();

  @Param({"256", "512"})
  public int bits;

  @Param public Reduction reduction;

  @Param public Workload work;

  static Case of(int bits, Reduction reduction, Workload work) {
    return Case.of(ReductionBenchmark.class, "run")
        .with("bits", bits)
        .with("reduction", reduction.name())
        .with("work", work.name());
  }

  static EllipticCurve curve(int bits) {
    return CURVES.computeIfAbsent(
        bits, size -> BarrettCurves.byComplexMultiplication(Seed.DEFAULT, size, Progress.NONE));
  }

  @Override
  protected Supplier<?> prepare() {
    return work.prepare(reduction, curve(bits));
  }
}
