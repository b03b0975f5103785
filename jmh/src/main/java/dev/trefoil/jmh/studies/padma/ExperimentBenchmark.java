package dev.trefoil.jmh.studies.padma;

import dev.trefoil.internal.constants.Choices;
import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.PreparedWork;
import dev.trefoil.lab.padma.Experiment;
import dev.trefoil.lab.padma.Technique;
import dev.trefoil.lab.padma.TinySystem;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Param;

/** One of {@link Experiment#all}, by one technique. */
public class ExperimentBenchmark extends PreparedWork {
  @Param("encrypt")
  public String task;

  @Param("k = 1000")
  public String setting;

  @Param({"repeated", "binary"})
  public String technique;

  @Param("1024")
  public int bytes;

  static Case of(Experiment experiment, Technique technique, int bytes) {
    return Case.of(ExperimentBenchmark.class, "run")
        .with("task", experiment.task())
        .with("setting", experiment.setting())
        .with("technique", technique)
        .with("bytes", bytes);
  }

  @Override
  protected Supplier<?> prepare() {
    Experiment chosen =
        Experiment.all(bytes).stream()
            .filter(each -> each.task().toString().equals(task) && each.setting().equals(setting))
            .findFirst()
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "no experiment is to " + task + " with " + setting));
    return chosen.prepare(
        new TinySystem(Choices.named("technique", technique, Technique.values()), chosen.curve()));
  }
}
