package dev.trefoil.threads;

import dev.trefoil.crew.Crew;
import dev.trefoil.curve.LevelRunner;
import dev.trefoil.formula.Schedule;
import dev.trefoil.formula.Step;
import java.util.List;
import java.util.function.Consumer;

/** Gives a level's steps to a crew, which it owns. */
final class CrewRunner implements LevelRunner {
  private final Crew crew;
  private final boolean sharesSums;

  private CrewRunner(Crew crew, boolean sharesSums) {
    this.crew = crew;
    this.sharesSums = sharesSums;
  }

  /** Hands over every step, as the paper does. */
  static LevelRunner everyLevel(Crew crew) {
    return new CrewRunner(crew, true);
  }

  /** Keeps sums on the calling thread, since one costs less than handing it over. */
  static LevelRunner productsOnly(Crew crew) {
    return new CrewRunner(crew, false);
  }

  @Override
  public void run(Schedule.Level level, Consumer<Step> execute) {
    List<Step> steps = level.steps();
    if (sharesSums || level.isMultiplication()) {
      crew.run(steps.size(), i -> execute.accept(steps.get(i)));
    } else {
      LevelRunner.SEQUENTIAL.run(level, execute);
    }
  }

  @Override
  public void close() {
    crew.close();
  }
}
