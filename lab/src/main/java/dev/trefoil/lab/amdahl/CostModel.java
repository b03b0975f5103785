package dev.trefoil.lab.amdahl;

import dev.trefoil.internal.formulas.Schedule;
import dev.trefoil.internal.formulas.Step;
import java.util.Arrays;

/**
 * Predicts what one point operation takes on each engine. A level takes as long as its busiest
 * core, plus the price of its threads. That price is taken to be the same on any number of cores.
 *
 * @param schedule the operation's levels
 * @param steps what its steps take on one thread
 * @param threads what threads cost, in the same unit
 */
public record CostModel(Schedule schedule, StepCosts steps, ThreadCosts threads) {
  /** Returns the time on one thread. */
  public double sequential() {
    return steps.rest() + schedule.levels().stream().mapToDouble(l -> busiestCore(l, 1)).sum();
  }

  /** Returns the time that products take, which is the part that multipliers can share. */
  public double parallelPart() {
    return steps.product() * schedule.formula().count(Step.Kind.PRODUCT);
  }

  /** Returns the share of the time that is not products: s in Amdahl's law. */
  public double serialFraction() {
    return Math.max(0, 1 - parallelPart() / sequential());
  }

  /** Returns the time with a new thread for every step. */
  public double onFreshThreads(int cores) {
    double time = steps.rest();
    for (Schedule.Level level : schedule.levels()) {
      time += threads.start() * level.steps().size() + threads.join() + busiestCore(level, cores);
    }
    return time;
  }

  /** Returns the time when workers share the products and the caller keeps the sums. */
  public double onWorkers(int cores) {
    double time = steps.rest();
    for (Schedule.Level level : schedule.levels()) {
      boolean shared = cores > 1 && level.isMultiplication() && level.steps().size() > 1;
      time += shared ? threads.handOver() + busiestCore(level, cores) : busiestCore(level, 1);
    }
    return time;
  }

  private double busiestCore(Schedule.Level level, int cores) {
    double[] load = new double[Math.min(cores, level.steps().size())];
    for (int i = 0; i < level.steps().size(); i++) {
      load[i % load.length] += steps.of(level.steps().get(i));
    }
    return Arrays.stream(load).max().orElse(0);
  }
}
