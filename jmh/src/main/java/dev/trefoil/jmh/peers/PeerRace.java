package dev.trefoil.jmh.peers;

import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.Machine;
import dev.trefoil.jmh.harness.ProgressLog;
import dev.trefoil.jmh.harness.Results;
import dev.trefoil.jmh.harness.Rival;
import dev.trefoil.jmh.harness.Timing;
import dev.trefoil.jmh.harness.Turns;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Times the peers on one suite after another, and keeps what the tables need. */
final class PeerRace {
  private static final Duration SLICE = Duration.ofMillis(10);

  /** One row of the tables. */
  record Row(PeerSuite suite, PeerOperation operation) {
    Case by(PeerProvider peer) {
      return operation.on(suite, peer);
    }

    @Override
    public String toString() {
      return suite + " " + operation.title();
    }
  }

  final Results results;

  /** What each peer says of itself, such as its version, and the suites that it said it on. */
  final Map<String, Set<PeerSuite>> libraries = new TreeMap<>();

  private final Timing timing;
  private final ProgressLog progress;

  PeerRace(Timing timing, ProgressLog progress) {
    this.timing = timing;
    this.progress = progress;
    results = new Results(Machine.current(), timing + ", in turns of " + SLICE.toMillis() + " ms");
  }

  /** Adds one set of JVMs' samples to some rows of the workload's suite. */
  void run(PeerWorkload workload, List<Row> rows, List<PeerProvider> peers)
      throws IOException, InterruptedException, GeneralSecurityException {
    Map<PeerProvider, Rival> rivals = new EnumMap<>(PeerProvider.class);
    try {
      for (PeerProvider peer : peers) {
        Rival rival =
            timing.forks() == 0 ? Rival.here(PeerJobs.of(peer, workload)) : workload.start(peer);
        rivals.put(peer, rival);
        libraries
            .computeIfAbsent(
                peer.title() + ": " + rival.ready(timing.warmUps() > 0),
                text -> new LinkedHashSet<>())
            .add(workload.suite);
      }
      for (Row row : rows) {
        progress.begin(row);
        Map<PeerProvider, Rival> able = new EnumMap<>(rivals);
        able.keySet().removeIf(peer -> !row.operation.isOfferedBy(peer, row.suite));
        measure(row, workload, able);
      }
    } finally {
      rivals.values().forEach(Rival::close);
    }
  }

  private void measure(Row row, PeerWorkload workload, Map<PeerProvider, Rival> rivals)
      throws IOException, InterruptedException {
    if (row.operation == PeerOperation.COLD) {
      for (int i = 0; i < timing.iterations(); i++) {
        for (PeerProvider peer : rivals.keySet()) {
          results.add(row.by(peer), ColdStart.measure(peer, workload));
        }
      }
      return;
    }
    if (row.operation.isSum() && rivals.containsKey(PeerProvider.BC)) {
      SumCalls sum = workload.sum(PeerOperation.SUM_256);
      if (!Arrays.equals(sum.trefoil().get(), sum.bouncyCastle().get())) {
        throw new IllegalStateException("Bouncy Castle found another sum");
      }
    }
    Turns turns = new Turns(SLICE);
    rivals.forEach((peer, rival) -> turns.add(row.by(peer), rival, row.operation.toString()));
    turns.measure(timing, results);
  }
}
