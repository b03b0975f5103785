package dev.trefoil.jmh.parallel;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Strategy;
import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.Jmh;
import dev.trefoil.jmh.harness.Results;
import dev.trefoil.jmh.harness.Timing;
import dev.trefoil.support.LaneReadiness;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The order in which a run times the cases of the {@link Plan}, and each {@link LaneDuel}. */
final class Agenda {
  static final int USUAL_ROUNDS = 5;
  private static final int WARM_UP_ITERATIONS = 10;

  /** One step of a run. It adds its samples to the results, unless it only warms the JVM up. */
  record Item(String title, Consumer<Results> work) {}

  private Agenda() {}

  /**
   * A case's samples come from rounds a minute apart, so that its error bar sees the machine drift.
   * The slow cases are spread through each round, and each takes part in three rounds of five.
   */
  static List<Item> of(Timing timing, int passes, boolean full, boolean quick, boolean lanes) {
    List<Item> items = new ArrayList<>();
    List<Case> fast = Plan.fast(full);
    List<LaneDuel> duels = lanes ? LaneDuel.all() : List.of();
    if (timing.warmUps() > 0) {
      duels.forEach(each -> items.add(warmingUp(each, timing.millis())));
    }
    if (timing.forks() == 0 && timing.warmUps() > 0) {
      Plan.warmUp()
          .forEach(each -> items.add(warmingUp(each, WARM_UP_ITERATIONS, timing.millis())));
      fast.forEach(each -> items.add(warmingUp(each, 1, timing.millis())));
    }
    List<Case> slow = Plan.slow(quick ? List.of(Strategy.DEFAULT) : Plan.strategies(full));
    Timing once =
        new Timing(
            timing.forks(), timing.forks() == 0 ? 0 : 1, Math.min(3, timing.iterations()), 1);
    for (int round = 0; round < passes; round++) {
      for (LaneDuel duel : duels) {
        items.add(new Item(duel.lanes().toString(), results -> duel.measure(timing, results)));
      }
      int done = 0;
      for (int i = 0; i < fast.size(); i++) {
        items.add(timed(fast.get(i), timing));
        for (; done < (i + 1) * slow.size() / fast.size(); done++) {
          if (passes < USUAL_ROUNDS || (round + done) % USUAL_ROUNDS % 2 == 0) {
            items.add(timed(slow.get(done), once));
          }
        }
      }
    }
    return items;
  }

  private static Item timed(Case timed, Timing timing) {
    return new Item(
        timed.toString(), results -> results.add(timed, new Jmh().measure(timed, timing)));
  }

  private static Item warmingUp(Case cold, int iterations, int millis) {
    return new Item(
        "warming up", unused -> new Jmh().measure(cold, new Timing(0, 0, iterations, millis)));
  }

  private static Item warmingUp(LaneDuel duel, int millis) {
    return new Item(
        "warming up the lanes on " + duel.curve(),
        results -> {
          LaneReadiness.warmUp(EllipticCurve.named(duel.curve()), duel.strategy());
          duel.measure(new Timing(0, 1, 1, millis), new Results(results.machine(), "not kept"));
        });
  }
}
