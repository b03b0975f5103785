package dev.trefoil.jmh.parallel;

import dev.trefoil.formula.LevelRunner;
import dev.trefoil.formula.Packing;
import dev.trefoil.formula.PointOperation;
import dev.trefoil.formula.Projection;
import dev.trefoil.internal.constants.Choices;
import dev.trefoil.internal.formulas.Evaluation;
import dev.trefoil.internal.formulas.Schedule;
import dev.trefoil.internal.formulas.Step;
import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.JmhDefaults;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** All of a formula's steps of one kind, on one thread, with the operands that they really get. */
@State(Scope.Thread)
public class StepsBenchmark extends JmhDefaults {
  @Param("doubling")
  public String operation;

  @Param("homogeneous")
  public String projection;

  @Param("paper")
  public String schedule;

  @Param("256")
  public int bits;

  @Param({"product", "sum"})
  public String kind;

  private List<Step> steps;
  private List<Evaluation> finished;
  private int index;

  /** Names the benchmark. */
  public static Case of(PointFormula formula, int bits, Step.Kind kind) {
    return Case.of(StepsBenchmark.class, "steps")
        .with("operation", Choices.id(formula.operation()))
        .with("projection", formula.projection())
        .with("schedule", formula.packing())
        .with("bits", bits)
        .with("kind", Choices.id(kind));
  }

  /** Runs the whole formula once on each input, after which any step can be run again. */
  @Setup
  public void evaluate() {
    Schedule levels =
        new PointFormula(
                Choices.named("operation", operation, PointOperation.values()),
                Projection.named(projection),
                Packing.named(schedule))
            .schedule();
    Step.Kind wanted = Choices.named("kind", kind, Step.Kind.values());
    steps = levels.formula().steps().stream().filter(step -> step.kind() == wanted).toList();
    Operands operands = new Operands(levels, bits);
    finished = Stream.generate(operands::next).limit(operands.size()).toList();
    finished.forEach(evaluation -> evaluation.run(LevelRunner.SEQUENTIAL));
  }

  /** Each step stores its result in the evaluation, so none can be optimized away. */
  @Benchmark
  public Evaluation steps() {
    index = (index + 1) % finished.size();
    Evaluation evaluation = finished.get(index);
    for (Step step : steps) {
      evaluation.execute(step);
    }
    return evaluation;
  }
}
