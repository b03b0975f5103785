package dev.trefoil.jmh.studies.maimut;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.constants.Choices;
import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.PreparedWork;
import dev.trefoil.lab.counting.Seed;
import dev.trefoil.lab.maimut.BarrettCurves;
import dev.trefoil.lab.maimut.Reduction;
import dev.trefoil.lab.maimut.ReductionTask;
import dev.trefoil.support.Meter;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Param;

/** One reduction, or ECDSA with it, on a curve from the paper's generator. */
public class ReductionBenchmark extends PreparedWork {
  private static final Map<Integer, EllipticCurve> CURVES = new ConcurrentHashMap<>();

  @Param({"256", "512"})
  public int bits;

  @Param({"special-barrett", "barrett", "montgomery", "big-integer"})
  public String reduction;

  @Param({"mod-p", "mod-n", "sign", "verify"})
  public String task;

  static Case of(int bits, Reduction reduction, ReductionTask task) {
    return Case.of(ReductionBenchmark.class, "run")
        .with("bits", bits)
        .with("reduction", reduction)
        .with("task", task);
  }

  static EllipticCurve curve(int bits) {
    return CURVES.computeIfAbsent(
        bits, size -> BarrettCurves.byComplexMultiplication(Seed.DEFAULT, size, Meter.NONE));
  }

  @Override
  protected Supplier<?> prepare() {
    return Choices.named("task", task, ReductionTask.values())
        .prepare(Choices.named("reduction", reduction, Reduction.values()), curve(bits));
  }
}
