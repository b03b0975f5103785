package dev.trefoil.jmh.peers;

import dev.trefoil.jmh.harness.Result;
import dev.trefoil.jmh.peers.PeerRace.Row;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** The text that {@code bench peers} prints: times, ratios, bytes and the method. */
record PeerTables(PeerRace race, List<Row> rows, List<PeerProvider> peers, int keys) {
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder().append(race.results.machine()).append('\n');
    race.libraries.forEach((library, suites) -> text.append(library + " " + suites + "\n"));
    text.append("\nTime for one call\n\n").append(table(rows, peers, this::time));
    for (PeerProvider ours : List.of(PeerProvider.LANES, PeerProvider.TREFOIL)) {
      List<PeerProvider> others =
          peers.stream().filter(peer -> peer != ours && peer != PeerProvider.LANES).toList();
      if (peers.contains(ours) && !others.isEmpty()) {
        text.append("\nTrefoil's rate ").append(ours == PeerProvider.LANES ? "with" : "without");
        text.append(" lanes, as a multiple of each peer's (above 1, it is faster)\n\n");
        text.append(table(rows, others, (row, peer) -> ratio(row, ours, peer)));
      }
    }
    List<Row> warm = rows.stream().filter(row -> row.operation() != PeerOperation.COLD).toList();
    if (!warm.isEmpty()) {
      text.append(
          "\nBytes allocated for one call, on the Java heap (native memory is not seen)\n\n");
      text.append(table(warm, peers, this::bytes));
    }
    text.append("\nTiming: ").append(race.results.method()).append(".\n");
    text.append("Means with 95% intervals. A ratio compares samples from the same moments.\n");
    text.append("Verify and ECDH take the next of ").append(Figures.count(keys));
    text.append(" keys on each call, as a new object decoded before the clock starts.\n");
    if (warm.size() < rows.size()) {
      text.append("First signature: a new JVM creates the provider, reads a key and signs.\n");
    }
    return text.append(Figures.NONE).append(" marks what a peer lacks.\n").toString();
  }

  private static Table table(
      List<Row> rows,
      List<PeerProvider> peers,
      BiFunction<Row, PeerProvider, Optional<String>> cell) {
    List<String> headings = new ArrayList<>(List.of("Curve", "Operation"));
    peers.forEach(peer -> headings.add(peer.title()));
    Table table = new Table(2, headings);
    for (Row row : rows) {
      List<String> cells = new ArrayList<>(List.of(row.suite().name(), row.operation().title()));
      peers.forEach(peer -> cells.add(cell.apply(row, peer).orElse(Figures.NONE)));
      table.row(cells);
    }
    return table;
  }

  private Optional<Result> find(Row row, PeerProvider peer) {
    return race.results.find(row.by(peer));
  }

  private Optional<String> time(Row row, PeerProvider peer) {
    return find(row, peer).map(result -> Figures.time(result.time()));
  }

  private Optional<String> ratio(Row row, PeerProvider ours, PeerProvider peer) {
    return find(row, ours).flatMap(own -> find(row, peer).map(own::rateOver)).map(Figures::ratio);
  }

  private Optional<String> bytes(Row row, PeerProvider peer) {
    return find(row, peer).map(r -> Figures.bytes(r.counter("bytes") / r.counter("calls")));
  }
}
