package dev.trefoil.messaging.server;

import static java.util.stream.Collectors.groupingBy;

import dev.trefoil.messaging.records.Refusal;
import java.net.InetAddress;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Counts connections. Strangers and paired peers have separate room, and a newcomer always gets in
 * among the strangers by pushing one out, so connections that never finish keep nobody waiting.
 */
final class Admissions {
  /** Strangers that look alike: from one host, and as far into the handshake. */
  record Lookalikes(InetAddress host, boolean speaksTls) {}

  /** Room for handshakes even when few connections are allowed. */
  private static final int LEAST_STRANGERS = 32;

  private final Limits limits;
  private final Set<Session> strangers = new LinkedHashSet<>();
  private final Map<Session, OpenConnection> admitted = new LinkedHashMap<>();

  Admissions(Limits limits) {
    this.limits = limits;
  }

  /** Lets a new connection shake hands, if need be at the cost of the largest crowd's oldest. */
  synchronized void enter(Session newcomer) {
    if (strangers.size() >= Math.max(LEAST_STRANGERS, limits.connections())) {
      Map<Lookalikes, List<Session>> crowds =
          strangers.stream().collect(groupingBy(Session::crowd));
      Session oldest = Collections.max(crowds.values(), Comparator.comparing(List::size)).get(0);
      strangers.remove(oldest);
      oldest.cut("too many connections were shaking hands, and this was the oldest");
    }
    strangers.add(newcomer);
  }

  /** Counts a paired peer's connection, or refuses it. */
  synchronized void admit(Session session, OpenConnection connection) throws Refusal {
    long own =
        admitted.values().stream()
            .filter(other -> other.peer().identity().equals(connection.peer().identity()))
            .count();
    if (own >= limits.connectionsPerPeer()) {
      throw busy(limits.connectionsPerPeer() + " connections from one client");
    }
    if (admitted.size() >= limits.connections()) {
      throw busy(limits.connections() + " connections");
    }
    strangers.remove(session);
    admitted.put(session, connection);
  }

  private static Refusal busy(String limit) {
    return new Refusal(
        Refusal.Reason.BUSY, "the server is at its limit of " + limit + "; try again later");
  }

  synchronized void leave(Session session) {
    strangers.remove(session);
    admitted.remove(session);
  }

  synchronized Map<Session, OpenConnection> admitted() {
    return new LinkedHashMap<>(admitted);
  }

  synchronized List<OpenConnection> connections() {
    return List.copyOf(admitted.values());
  }
}
