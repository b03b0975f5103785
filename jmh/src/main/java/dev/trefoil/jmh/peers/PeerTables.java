package dev.trefoil.jmh.peers;

import static java.util.stream.Collectors.joining;

import dev.trefoil.jmh.harness.Result;
import dev.trefoil.jmh.harness.Results;
import dev.trefoil.jmh.peers.PeersCommand.Row;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Table;
import java.security.Provider;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** The text that {@code bench peers} prints: times, ratios, bytes and the method. */
record PeerTables(
    Results results, List<Row> rows, Map<PeerProvider, Provider> providers, int keys) {
  @Override
  public String toString() {
    List<PeerProvider> all = List.copyOf(providers.keySet());
    List<PeerProvider> others = all.stream().filter(peer -> peer != PeerProvider.TREFOIL).toList();
    StringBuilder text = new StringBuilder();
    text.append(results.machine()).append('\n');
    text.append(
        providers.entrySet().stream()
            .map(each -> each.getKey().title() + " " + each.getValue().getVersionStr())
            .collect(joining(", ", "", "\n")));
    text.append("\nTime for one call\n\n").append(table(rows, all, this::time));
    if (all.contains(PeerProvider.TREFOIL) && !others.isEmpty()) {
      text.append("\nTrefoil's rate as a multiple of each peer's (above 1, Trefoil is faster)\n\n");
      text.append(table(rows, others, this::ratio));
    }
    List<Row> warm = rows.stream().filter(row -> row.operation() != PeerOperation.COLD).toList();
    if (!warm.isEmpty()) {
      text.append(
          "\nBytes allocated for one call, on the Java heap (native memory is not seen)\n\n");
      text.append(table(warm, all, this::bytes));
    }
    text.append("\nJMH, ").append(results.method()).append("; means with 95% intervals.\n");
    text.append("Verify and ECDH take the next of ").append(Figures.count(keys));
    text.append(" keys on each call, as a new object decoded before the clock starts.\n");
    if (warm.size() < rows.size()) {
      text.append("First signature: a new JVM creates the provider, reads a key and signs.\n");
    }
    return text.append(Figures.NONE).append(" marks a curve that the provider lacks.\n").toString();
  }

  private static Table table(
      List<Row> rows,
      List<PeerProvider> peers,
      BiFunction<Row, PeerProvider, Optional<String>> cell) {
    List<String> headings = new ArrayList<>(List.of("Curve", "Operation"));
    peers.forEach(peer -> headings.add(peer.title()));
    Table table = new Table(2, headings);
    for (Row row : rows) {
      List<String> cells = new ArrayList<>(List.of(row.curve().name(), row.operation().title()));
      peers.forEach(peer -> cells.add(cell.apply(row, peer).orElse(Figures.NONE)));
      table.row(cells);
    }
    return table;
  }

  private Optional<Result> find(Row row, PeerProvider peer) {
    return results.find(row.operation().on(row.curve(), peer));
  }

  private Optional<String> time(Row row, PeerProvider peer) {
    return find(row, peer).map(result -> Figures.time(result.time()));
  }

  private Optional<String> ratio(Row row, PeerProvider peer) {
    return find(row, PeerProvider.TREFOIL)
        .flatMap(ours -> find(row, peer).map(theirs -> theirs.time().over(ours.time())))
        .map(Figures::ratio);
  }

  private Optional<String> bytes(Row row, PeerProvider peer) {
    return find(row, peer).map(r -> Figures.bytes(r.counter("bytes") / r.counter("calls")));
  }
}
