package dev.trefoil.jmh.parallel;

import dev.trefoil.curve.Strategy;
import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.Timing;
import java.util.ArrayList;
import java.util.List;

/** The order in which a run times the cases of the {@link Plan}. */
final class Agenda {
  static final int USUAL_ROUNDS = 5;
  private static final int WARM_UP_ITERATIONS = 10;

  /** One call of JMH. Its samples are not kept if it only warms the JVM up. */
  record Item(Case timed, Timing timing, boolean kept) {}

  private Agenda() {}

  /**
   * A case's samples come from rounds a minute apart, so that its error bar sees the machine drift.
   * The slow cases are spread through each round, and each takes part in three rounds of five.
   */
  static List<Item> of(Timing timing, int passes, boolean full, boolean quick) {
    List<Item> items = new ArrayList<>();
    List<Case> fast = Plan.fast(full);
    if (timing.forks() == 0 && timing.warmUps() > 0) {
      Timing warm = new Timing(0, 0, WARM_UP_ITERATIONS, timing.millis());
      Plan.warmUp().forEach(each -> items.add(new Item(each, warm, false)));
      fast.forEach(each -> items.add(new Item(each, new Timing(0, 0, 1, timing.millis()), false)));
    }
    List<Case> slow = Plan.slow(quick ? List.of(Strategy.DEFAULT) : Plan.strategies(full));
    Timing once =
        new Timing(
            timing.forks(), timing.forks() == 0 ? 0 : 1, Math.min(3, timing.iterations()), 1);
    for (int round = 0; round < passes; round++) {
      int done = 0;
      for (int i = 0; i < fast.size(); i++) {
        items.add(new Item(fast.get(i), timing, true));
        for (; done < (i + 1) * slow.size() / fast.size(); done++) {
          if (passes < USUAL_ROUNDS || (round + done) % USUAL_ROUNDS % 2 == 0) {
            items.add(new Item(slow.get(done), once, true));
          }
        }
      }
    }
    return items;
  }
}
