package dev.trefoil.jmh.load;

import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.Results;
import dev.trefoil.support.figures.Estimate;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Table;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.List;

/**
 * Times Trefoil and the bare cipher in turns, in one JVM. A turn lasts long enough to time by
 * itself, and a shared processor drifts by more between two JMH forks than the two sides differ.
 */
final class MemoryRace {
  static final int WARM_UP_LAPS = 4;

  private final LargeMessage message;
  private final Results results;

  MemoryRace(Results results) throws GeneralSecurityException {
    message = new LargeMessage();
    this.results = results;
  }

  /** Gives each side one turn on one thread and one on two. */
  void lap(String direction, boolean counts) throws IOException {
    boolean encrypting = direction.equals("encrypt");
    for (int threads = 1; threads <= 2; threads++) {
      for (String side : List.of("bare", "trefoil")) {
        long start = System.nanoTime();
        long bytes =
            side.equals("bare")
                ? message.bare(encrypting, threads)
                : message.trefoil(encrypting, threads);
        double nanos = (double) (System.nanoTime() - start);
        if (bytes != LargeMessage.BYTES) {
          throw new IllegalStateException(side + " did not work through the whole message.");
        }
        if (counts) {
          results.add(turn(side, direction, threads), nanos);
        }
      }
    }
  }

  Table table(List<String> directions) {
    Table table =
        new Table(
            1,
            "Direction",
            "Bare cipher",
            "Trefoil",
            "Trefoil / bare",
            "Two threads",
            "Two / one",
            "Bare, two / one");
    for (String direction : directions) {
      Estimate bare = results.time(turn("bare", direction, 1));
      Estimate one = results.time(turn("trefoil", direction, 1));
      Estimate two = results.time(turn("trefoil", direction, 2));
      table.row(
          direction,
          Figures.rate(LargeMessage.BYTES, bare.value()),
          Figures.rate(LargeMessage.BYTES, one.value()),
          Figures.ratio(bare.over(one)),
          Figures.rate(LargeMessage.BYTES, two.value()),
          Figures.ratio(one.over(two)),
          Figures.ratio(bare.over(results.time(turn("bare", direction, 2)))));
    }
    return table;
  }

  private static Case turn(String side, String direction, int threads) {
    return Case.of(MemoryRace.class, side).with("direction", direction).with("threads", threads);
  }
}
