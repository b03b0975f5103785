package dev.trefoil.messaging.client;

import dev.trefoil.messaging.home.LockFile;
import dev.trefoil.messaging.mailbox.Consignment;
import dev.trefoil.messaging.mailbox.Outbox;
import dev.trefoil.messaging.mailbox.Queued;
import dev.trefoil.messaging.records.Refusal;
import dev.trefoil.messaging.transfer.Event;
import dev.trefoil.support.Cancellation;
import dev.trefoil.support.Failures;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** One run of attempts to deliver a consignment, or else the whole outbox, within a time limit. */
final class Courier {
  private static final String BUSY = "another program is sending from this home";

  /** A shorter wait for the turn is not worth a word. */
  private static final Duration QUIET_WAIT = Duration.ofMillis(500);

  private final Client client;
  private final Optional<Consignment> own;
  private final Outbox outbox;
  private final WaitLimit limit;
  private final Consumer<Event> events;
  private final Map<String, Long> furthest = new HashMap<>();
  private long clockStart = System.nanoTime();

  Courier(Client client, Optional<Consignment> own, WaitLimit limit, Consumer<Event> events) {
    this.client = client;
    this.own = own;
    this.limit = limit;
    this.events = events;
    outbox = own.map(Consignment::outbox).orElse(client.mailbox().outbox());
  }

  Delivery run() throws IOException {
    Backoff backoff = new Backoff();
    Optional<IOException> failure = attempt();

    while (failure.isPresent() && Backoff.mayPass(failure.get()) && left() > 0 && !isSettled()) {
      Duration pause = Duration.ofNanos(Math.min(left(), backoff.next().toNanos()));
      events.accept(new Event.Retrying(Failures.explain(failure.get()), pause));
      Backoff.sleep(pause);
      failure = attempt();
    }
    return new Delivery(outbox.list(), failure);
  }

  private long left() {
    return Math.max(0, limit.total().toNanos() - (System.nanoTime() - clockStart));
  }

  private Duration patience() {
    return Duration.ofNanos(Math.max(left(), limit.least().toNanos()));
  }

  /** Older messages that cannot be delivered do not keep a consignment's owner waiting. */
  private boolean isSettled() {
    return own.isPresent() && own.get().messages().stream().noneMatch(outbox::holds);
  }

  private Optional<IOException> attempt() throws IOException {
    // Nobody else sends a consignment, so it needs the turn only to take older messages along.
    Optional<LockFile> turn =
        own.isPresent() ? ServerLink.turnToSend(client.mailbox(), Duration.ZERO) : awaitTurn();
    try {
      List<Queued> due = new ArrayList<>(outbox.dueFor(client.server().fingerprint()));
      if (turn.isEmpty()) {
        if (own.isEmpty() && !due.isEmpty()) {
          return Optional.of(new IOException(BUSY));
        }
        due.removeIf(queued -> own.filter(mine -> mine.has(queued.id())).isEmpty());
      }
      if (!due.isEmpty()) {
        try (ServerLink link = client.link(this::hear, patience())) {
          Optional<Refusal> refusal = link.offer(due);
          if (refusal.isPresent()) {
            return Optional.of(refusal.get());
          }
        }
      }
      return own.isEmpty() && othersAreSending()
          ? Optional.of(new IOException(BUSY))
          : Optional.empty();
    } catch (IOException e) {
      Cancellation.check();
      return Optional.of(e);
    } finally {
      if (turn.isPresent()) {
        turn.get().close();
      }
    }
  }

  private Optional<LockFile> awaitTurn() throws IOException {
    Optional<LockFile> turn = ServerLink.turnToSend(client.mailbox(), QUIET_WAIT);
    if (turn.isPresent()) {
      return turn;
    }
    events.accept(new Event.AwaitingTurn());
    return ServerLink.turnToSend(client.mailbox(), patience());
  }

  private boolean othersAreSending() throws IOException {
    for (Queued queued : outbox.list()) {
      if (outbox.isClaimed(queued.id())) {
        return true;
      }
    }
    return false;
  }

  /**
   * Getting further than before renews the time for trying again, so a long transfer outlasts any
   * number of cuts.
   */
  private void hear(Event event) {
    if (event instanceof Event.Delivered || getsFurther(event)) {
      clockStart = System.nanoTime();
    }
    events.accept(event);
  }

  private boolean getsFurther(Event event) {
    if (event instanceof Event.Resumed resumed) {
      return reaches(resumed.summary().id(), resumed.keptBytes());
    }
    return event instanceof Event.Transferring moving
        && reaches(moving.id(), moving.from() + moving.progress().done());
  }

  private boolean reaches(String id, long position) {
    boolean further = position > furthest.getOrDefault(id, 0L);
    furthest.merge(id, position, Math::max);
    return further;
  }
}
