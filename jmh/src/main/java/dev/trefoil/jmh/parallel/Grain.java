package dev.trefoil.jmh.parallel;

import dev.trefoil.internal.constants.Choices;
import dev.trefoil.jmh.harness.Case;
import dev.trefoil.threads.EngineKind;

/** Ways to give each thread more than one product at a time. */
public enum Grain {
  /** A right-to-left multiplication, with each addition beside the doubling of the same step. */
  RIGHT_TO_LEFT("Doubling beside addition, right to left"),
  /** A ladder, with each addition beside the doubling of the same step. */
  LADDER("Doubling beside addition, ladder"),
  /** A verification's uG beside its vQ. */
  HALVES("The two halves of a verification"),
  /** Independent scalar multiplications, an equal share for each thread. */
  WHOLE("Whole multiplications"),
  /** As {@link #HALVES}, against the tuned engine's own sum, which interleaves the halves. */
  TUNED_HALVES("The two halves of a verification, tuned"),
  /** As {@link #WHOLE}, on the tuned engine. */
  TUNED_WHOLE("Whole multiplications, tuned");

  private final String title;

  Grain(String title) {
    this.title = title;
  }

  /** Returns the name for people. */
  public String title() {
    return title;
  }

  /** Names the benchmark, on one thread or on the threads of that engine's kind. */
  public Case on(EngineKind engine) {
    return Case.of(GrainBenchmark.class, "grain").with("grain", this).with("engine", engine);
  }

  @Override
  public String toString() {
    return Choices.id(this);
  }
}
