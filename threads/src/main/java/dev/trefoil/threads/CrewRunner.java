package dev.trefoil.threads;

import dev.trefoil.formula.LevelRunner;
import dev.trefoil.internal.threads.Crew;
import java.util.function.IntConsumer;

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
  public void run(int steps, boolean products, IntConsumer execute) {
    if (sharesSums || products) {
      crew.run(steps, execute);
    } else {
      LevelRunner.SEQUENTIAL.run(steps, products, execute);
    }
  }

  @Override
  public void close() {
    crew.close();
  }
}
