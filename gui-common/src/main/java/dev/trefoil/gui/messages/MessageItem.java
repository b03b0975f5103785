package dev.trefoil.gui.messages;

import dev.trefoil.messaging.home.HomeFile;
import dev.trefoil.messaging.mailbox.Damage;
import dev.trefoil.messaging.mailbox.InboxEntry;
import dev.trefoil.messaging.mailbox.PartialMessage;
import dev.trefoil.messaging.mailbox.Queued;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.MessageType;
import dev.trefoil.messaging.records.Receipt;
import dev.trefoil.messaging.records.Summary;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One message in the list. Its peer is the other side's name. */
public sealed interface MessageItem {
  /** Which messages the list shows. */
  enum Folder {
    ALL,
    INBOX,
    SENT;

    @Override
    public String toString() {
      return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
    }
  }

  String peer();

  Fingerprint fingerprint();

  Summary summary();

  Instant time();

  /** Returns a file's name, or the start of a text if that is known. */
  String title();

  default boolean isIn(Folder folder) {
    return folder == Folder.ALL || (folder == Folder.INBOX) == isIncoming();
  }

  default boolean isIncoming() {
    return this instanceof Arrived || this instanceof Arriving;
  }

  /** Returns what stays the same when a queued message gets its receipt. */
  default Object key() {
    return List.of(isIncoming(), fingerprint(), summary().id());
  }

  /** A message in the inbox. */
  record Arrived(String peer, InboxEntry entry) implements MessageItem {
    @Override
    public Fingerprint fingerprint() {
      return entry.sender();
    }

    @Override
    public Summary summary() {
      return entry.summary();
    }

    @Override
    public Instant time() {
      return entry.received();
    }

    @Override
    public String title() {
      return entry.title();
    }
  }

  /**
   * A message of which only a part has come.
   *
   * @param moving whether this window is taking it in just now
   */
  record Arriving(String peer, PartialMessage part, boolean moving) implements MessageItem {
    @Override
    public Fingerprint fingerprint() {
      return part.sender();
    }

    @Override
    public Summary summary() {
      return part.summary();
    }

    @Override
    public Instant time() {
      return part.began();
    }

    @Override
    public String title() {
      return titleOf(summary(), "");
    }
  }

  private static String titleOf(Summary summary, String preview) {
    return summary.type().isText() && preview.isEmpty()
        ? "Text " + summary.briefId()
        : summary.title(preview);
  }

  /** A message or receipt whose file is damaged or missing. */
  record Damaged(String peer, Damage damage) implements MessageItem {
    @Override
    public Fingerprint fingerprint() {
      return damage.peer();
    }

    /** Returns only the id, if nothing else is left to say what the message was. */
    @Override
    public Summary summary() {
      return damage
          .entry()
          .map(InboxEntry::summary)
          .orElseGet(() -> new Summary(damage.id(), MessageType.TEXT, "", 0, ""));
    }

    @Override
    public Instant time() {
      return damage.time();
    }

    @Override
    public String title() {
      String kind = damage.place() == HomeFile.RECEIPTS ? "Receipt " : "Message ";
      return damage.entry().map(InboxEntry::title).orElse(kind + damage.briefId());
    }

    @Override
    public boolean isIncoming() {
      return damage.place() == HomeFile.INBOX;
    }
  }

  /** Why a message is still in the outbox. */
  enum Holdup {
    QUEUED,
    SENDING,
    REFUSED,
    /** Its recipient is revoked. */
    UNDELIVERABLE
  }

  /** A message in the outbox. */
  record Waiting(String peer, Queued queued, Holdup holdup) implements MessageItem {
    @Override
    public Fingerprint fingerprint() {
      return queued.recipient();
    }

    @Override
    public Summary summary() {
      return queued.summary();
    }

    @Override
    public Instant time() {
      return queued.time();
    }

    @Override
    public String title() {
      return queued.title();
    }

    /** Each reading of the outbox makes new manifests, which have no equality of their own. */
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Waiting that
          && key().equals(that.key())
          && peer.equals(that.peer)
          && holdup == that.holdup
          && queued.refusal().equals(that.queued.refusal());
    }

    @Override
    public int hashCode() {
      return key().hashCode();
    }
  }

  /**
   * A message that its recipient signed for.
   *
   * @param preview the start of a text, if that was kept; otherwise empty
   */
  record Sent(String peer, Receipt receipt, String preview) implements MessageItem {
    @Override
    public Fingerprint fingerprint() {
      return receipt.recipient();
    }

    @Override
    public Summary summary() {
      return receipt.summary();
    }

    @Override
    public Instant time() {
      return receipt.time();
    }

    @Override
    public String title() {
      return titleOf(summary(), preview);
    }
  }
}
