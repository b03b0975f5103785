package dev.trefoil.gui.messages;

import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.home.UnreadableFileException;
import dev.trefoil.messaging.mailbox.Damage;
import dev.trefoil.messaging.mailbox.InboxEntry;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.mailbox.PartialMessage;
import dev.trefoil.messaging.mailbox.Queued;
import dev.trefoil.messaging.mailbox.Search;
import dev.trefoil.messaging.mailbox.Survey;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.Receipt;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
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
  private final Map<String, String> previews = new HashMap<>();
  private final Set<List<Object>> moving = ConcurrentHashMap.newKeySet();
  private final Map<String, Receipt> receipts = new ConcurrentHashMap<>();
  private final AtomicBoolean receiptsAreStale = new AtomicBoolean(true);
  private Set<String> wasQueued = Set.of();
  private List<Damage> damagedReceipts = List.of();

  Ledger(Mailbox mailbox) {
    this.mailbox = mailbox;
  }

  /** Notes that a message's body is on its way, or no longer is. Returns whether that is news. */
  boolean setMoving(Fingerprint peer, boolean outgoing, String id, boolean now) {
    List<Object> key = List.of(peer, outgoing, id);
    return now ? moving.add(key) : moving.remove(key);
  }

  /** Returns how many messages are on their way, in or out. */
  public int transfers() {
    return moving.size();
  }

  /** Adds a new receipt, which spares reading all of them again. */
  public void add(Receipt receipt) {
    receipts.putIfAbsent(receipt.summary().id(), receipt);
  }

  /** Makes the next load look for receipts that were obtained or deleted. */
  public void rereadReceipts() {
    receiptsAreStale.set(true);
  }

  /** Reads the mailbox, and returns what the query asks for. */
  public synchronized Page load(Query query) throws IOException {
    Survey<Queued> outbox = mailbox.outbox().survey();
    loadReceipts(outbox.sound());
    Function<Fingerprint, String> names = mailbox.home().peers().names();
    Set<Fingerprint> revoked = mailbox.home().peers().revokedOnes();
    List<MessageItem> items = new ArrayList<>();
    for (Queued queued : outbox.sound()) {
      if (!receipts.containsKey(queued.id())) {
        items.add(
            new MessageItem.Waiting(
                names.apply(queued.recipient()), queued, holdupOf(queued, revoked)));
      }
    }
    receipts.forEach(
        (id, receipt) ->
            items.add(
                new MessageItem.Sent(
                    names.apply(receipt.recipient()), receipt, previewOf(receipt))));
    Stream.concat(outbox.damaged().stream(), damagedReceipts.stream())
        .forEach(damage -> items.add(new MessageItem.Damaged(names.apply(damage.peer()), damage)));
    for (PartialMessage part : mailbox.partials().list()) {
      boolean now = moving.contains(List.of(part.sender(), false, part.id()));
      items.add(new MessageItem.Arriving(names.apply(part.sender()), part, now));
    }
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
    // A partial message may have become whole since it was read.
    Set<Object> whole =
        items.stream()
            .filter(item -> !(item instanceof MessageItem.Arriving))
            .map(MessageItem::key)
            .collect(Collectors.toSet());
    items.removeIf(item -> item instanceof MessageItem.Arriving && whole.contains(item.key()));
    items.removeIf(item -> !item.isIn(query.folder()));
    items.sort(Comparator.comparing(MessageItem::time).reversed());
    Optional<String> fault = mailbox.home().peers().fault();
    List<Peer> peers = fault.isPresent() ? List.of() : mailbox.home().peers().list();
    return new Page(query, items, peers.stream().filter(peer -> !peer.revoked()).toList(), fault);
  }

  private MessageItem.Holdup holdupOf(Queued queued, Set<Fingerprint> revoked) {
    if (revoked.contains(queued.recipient())) {
      return MessageItem.Holdup.UNDELIVERABLE;
    }
    if (queued.refusal().isPresent()) {
      return MessageItem.Holdup.REFUSED;
    }
    return moving.contains(List.of(queued.recipient(), true, queued.id()))
        ? MessageItem.Holdup.SENDING
        : MessageItem.Holdup.QUEUED;
  }

  /** Reads each text once. One that is damaged says so when it is selected. */
  private String previewOf(Receipt receipt) {
    return !receipt.summary().type().isText()
        ? ""
        : previews.computeIfAbsent(
            receipt.summary().id(),
            id -> {
              try {
                return mailbox.texts().start(receipt.recipient(), id).orElse("");
              } catch (UnreadableFileException e) {
                return "";
              }
            });
  }

  private void loadReceipts(List<Queued> outbox) throws IOException {
    Set<String> queued = outbox.stream().map(Queued::id).collect(Collectors.toSet());
    boolean leftUnseen =
        wasQueued.stream().anyMatch(id -> !queued.contains(id) && !receipts.containsKey(id));
    wasQueued = queued;
    if (receiptsAreStale.getAndSet(false) || leftUnseen) {
      Set<String> gone = new HashSet<>(receipts.keySet());
      Survey<Receipt> stored = mailbox.receipts().survey();
      stored.sound().forEach(this::add);
      stored.sound().forEach(receipt -> gone.remove(receipt.summary().id()));
      receipts.keySet().removeAll(gone);
      previews.keySet().removeAll(gone);
      damagedReceipts = stored.damaged();
      mailbox.texts().dropOrphans();
    }
  }
}
