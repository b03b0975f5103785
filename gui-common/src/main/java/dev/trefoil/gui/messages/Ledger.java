package dev.trefoil.gui.messages;

import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.mailbox.Damage;
import dev.trefoil.messaging.mailbox.InboxEntry;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.mailbox.Queued;
import dev.trefoil.messaging.mailbox.Search;
import dev.trefoil.messaging.mailbox.Survey;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.Receipt;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Merges a mailbox's inbox, outbox and receipts into one list. Any thread may use it. */
public final class Ledger {
  /**
   * What the list should show.
   *
   * @param words all of which must match
   */
  public record Query(MessageItem.Folder folder, String words) {}

  /**
   * The answer to a query.
   *
   * @param items newest first
   * @param peersFault why there are no recipients, if the list of peers cannot be read
   */
  public record Page(
      Query query, List<MessageItem> items, List<Peer> recipients, Optional<String> peersFault) {}

  private final Mailbox mailbox;
  private final Map<String, String> previews = new ConcurrentHashMap<>();
  private final Map<String, Receipt> receipts = new ConcurrentHashMap<>();
  private final AtomicBoolean receiptsAreStale = new AtomicBoolean(true);
  private Set<String> wasQueued = Set.of();
  private List<Damage> damagedReceipts = List.of();

  Ledger(Mailbox mailbox) {
    this.mailbox = mailbox;
  }

  /** Remembers the start of an outgoing text in memory, because its receipt does not hold it. */
  public void note(String id, String preview) {
    previews.put(id, preview);
  }

  /** Adds a new receipt, which spares reading all of them again. */
  public void add(Receipt receipt) {
    receipts.putIfAbsent(receipt.summary().id(), receipt);
  }

  /** Makes the next load look for receipts that a command obtained. */
  public void rereadReceipts() {
    receiptsAreStale.set(true);
  }

  /** Reads the mailbox, and returns what the query asks for. */
  public synchronized Page load(Query query) throws IOException {
    Survey<Queued> outbox = mailbox.outbox().survey();
    loadReceipts(outbox.sound());
    Function<Fingerprint, String> names = mailbox.home().peers().names();
    List<MessageItem> items = new ArrayList<>();
    for (Queued queued : outbox.sound()) {
      note(queued.id(), queued.preview());
      if (!receipts.containsKey(queued.id())) {
        items.add(new MessageItem.Waiting(names.apply(queued.recipient()), queued));
      }
    }
    receipts.forEach(
        (id, receipt) ->
            items.add(
                new MessageItem.Sent(
                    names.apply(receipt.recipient()), receipt, previews.getOrDefault(id, ""))));
    Stream.concat(outbox.damaged().stream(), damagedReceipts.stream())
        .forEach(damage -> items.add(new MessageItem.Damaged(names.apply(damage.peer()), damage)));
    Search search = new Search(query.words());
    items.removeIf(
        item ->
            !search.matches(item.title(), item.summary().id(), item.peer(), item.fingerprint()));
    Survey<InboxEntry> inbox = mailbox.inbox().search(query.words());
    for (Damage damage : inbox.damaged()) {
      items.add(new MessageItem.Damaged(names.apply(damage.peer()), damage));
    }
    for (InboxEntry entry : inbox.sound()) {
      items.add(new MessageItem.Arrived(names.apply(entry.sender()), entry));
    }
    items.removeIf(item -> !item.isIn(query.folder()));
    items.sort(Comparator.comparing(MessageItem::time).reversed());
    Optional<String> fault = mailbox.home().peers().fault();
    List<Peer> peers = fault.isPresent() ? List.of() : mailbox.home().peers().list();
    return new Page(query, items, peers.stream().filter(peer -> !peer.revoked()).toList(), fault);
  }

  private void loadReceipts(List<Queued> outbox) throws IOException {
    Set<String> queued = outbox.stream().map(Queued::id).collect(Collectors.toSet());
    boolean leftUnseen =
        wasQueued.stream().anyMatch(id -> !queued.contains(id) && !receipts.containsKey(id));
    wasQueued = queued;
    if (receiptsAreStale.getAndSet(false) || leftUnseen) {
      Survey<Receipt> stored = mailbox.receipts().survey();
      stored.sound().forEach(this::add);
      damagedReceipts = stored.damaged();
      damagedReceipts.forEach(damage -> receipts.remove(damage.id()));
    }
  }
}
