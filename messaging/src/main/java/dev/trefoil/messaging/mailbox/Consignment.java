package dev.trefoil.messaging.mailbox;

import dev.trefoil.messaging.home.Claims;
import dev.trefoil.messaging.records.Fingerprint;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * The messages that one command queues together. Until it is closed, no other thread or process
 * sends them, so the command can take them all back, and reports on them itself.
 */
public final class Consignment implements AutoCloseable {
  private record Claimed(Fingerprint recipient, Closeable claim) {}

  private final Claims claims;

  private final Outbox outbox;
  private final Map<String, Claimed> claimed = new ConcurrentHashMap<>();
  private final List<Queued> messages = new CopyOnWriteArrayList<>();

  /** Starts with no message. */
  public Consignment(Mailbox mailbox) {
    claims = mailbox.home().store().claims();
    outbox = mailbox.outbox().queuingInto(this);
  }

  /** Returns the outbox as its owner sees it: what is queued there joins the consignment. */
  public Outbox outbox() {
    return outbox;
  }

  /** Returns what was queued, in order. */
  public List<Queued> messages() {
    return List.copyOf(messages);
  }

  /** Returns whether a message is one of these, and still claimed. */
  public boolean has(String id) {
    return claimed.containsKey(id);
  }

  void claim(Fingerprint recipient, String id) throws IOException {
    claimed.put(id, new Claimed(recipient, claims.hold(id)));
  }

  void add(Queued queued) {
    messages.add(queued);
  }

  /** Takes every message out of the outbox again. */
  public void withdraw() throws IOException {
    for (Map.Entry<String, Claimed> each : claimed.entrySet()) {
      outbox.discard(each.getValue().recipient(), each.getKey());
    }
    messages.clear();
  }

  /** Leaves what is still queued to whoever sends next. */
  @Override
  public void close() throws IOException {
    for (Claimed each : claimed.values()) {
      each.claim().close();
    }
    claimed.clear();
  }
}
