package dev.trefoil.messaging.transfer;

import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.mailbox.InboxEntry;
import dev.trefoil.messaging.mailbox.Queued;
import dev.trefoil.messaging.records.Receipt;
import dev.trefoil.messaging.records.Refusal;
import dev.trefoil.messaging.records.Summary;
import dev.trefoil.support.Progress;
import dev.trefoil.support.Sizes;
import java.time.Duration;
import java.util.Optional;

/**
 * Something that happened. Listeners are called on the thread that did the work, several at once on
 * a server, and must return quickly. Peers choose names and reasons, so show them as plain text.
 */
public interface Event {
  /** Returns who did what, with no content, file name or secret; nothing for mere progress. */
  default Optional<String> logLine() {
    return Optional.empty();
  }

  /** A connection with a paired peer opened. On a server, {@code connections()} has changed. */
  record Opened(Peer peer, String address) implements Event {
    @Override
    public Optional<String> logLine() {
      return line(peer, "connected, " + address);
    }
  }

  /** A connection with a paired peer ended. On a server, {@code connections()} has changed. */
  record Closed(Peer peer, String why) implements Event {
    @Override
    public Optional<String> logLine() {
      return line(peer, "disconnected: " + why);
    }
  }

  /** A client used an invitation. */
  record Paired(Peer peer) implements Event {
    @Override
    public Optional<String> logLine() {
      return line(peer, "paired");
    }
  }

  /**
   * This side turned away a connection or a message.
   *
   * @param who the peer's name if it has one, or else its address
   * @param outsider for a caller that was not admitted, what to count it as: its name if it has
   *     one, and nothing that it chose just now
   */
  record Refused(String who, Refusal.Reason reason, String why, Optional<String> outsider)
      implements Event {
    /** What all callers without a name are counted as. */
    public static final String STRANGER = "a stranger";

    @Override
    public Optional<String> logLine() {
      return Optional.of("refused " + who + " [" + reason + "]: " + why);
    }
  }

  /** A message was verified and stored. The inbox gives its ciphertext and its text. */
  record Received(Peer from, InboxEntry entry) implements Event {
    @Override
    public Optional<String> logLine() {
      return line(from, "sent " + describe(entry.summary()) + ": verified and stored");
    }
  }

  /** A message came again, by retry or replay. It got its old receipt, and was not stored again. */
  record Repeated(Peer from, Summary summary) implements Event {
    @Override
    public Optional<String> logLine() {
      return line(from, "sent " + describe(summary) + " again: refused as a repeat");
    }
  }

  /** A message came again, and took the place of a stored copy that was damaged or missing. */
  record Repaired(Peer from, InboxEntry entry) implements Event {
    @Override
    public Optional<String> logLine() {
      return line(from, "sent " + describe(entry.summary()) + " again: it replaces a damaged copy");
    }
  }

  /** A message left the outbox, because its receipt came. */
  record Delivered(Peer to, Receipt receipt) implements Event {
    @Override
    public Optional<String> logLine() {
      return line(to, "signed for " + describe(receipt.summary()));
    }
  }

  /** The recipient refused a message, which stays in the outbox. */
  record Undelivered(Peer to, Queued message, Refusal refusal) implements Event {
    @Override
    public Optional<String> logLine() {
      return line(to, "refused " + describe(message.summary()) + ": " + refusal.getMessage());
    }
  }

  /** A client's attempt failed, and it will try again after a pause. */
  record Retrying(String why, Duration pause) implements Event {
    @Override
    public Optional<String> logLine() {
      return Optional.of(why + "; trying again in " + (pause.toMillis() + 999) / 1000 + " s");
    }
  }

  /** A client waits for its turn, because another program is sending from the same home. */
  record AwaitingTurn() implements Event {
    @Override
    public Optional<String> logLine() {
      return Optional.of("another program is sending from this home; waiting for it");
    }
  }

  /** A client's watch ended by itself, because trying again cannot help. */
  record GaveUp(String why) implements Event {
    @Override
    public Optional<String> logLine() {
      return Optional.of(why);
    }
  }

  /** A transfer goes on from where an earlier one was cut, in or out. */
  record Resumed(Peer peer, Summary summary, long keptBytes) implements Event {
    @Override
    public Optional<String> logLine() {
      return line(peer, "resumes " + describe(summary) + ", after " + Sizes.format(keptBytes));
    }
  }

  /** A resumed message failed its check, so it goes again from its first byte. */
  record Restarted(Peer peer, Summary summary) implements Event {
    @Override
    public Optional<String> logLine() {
      return line(
          peer, "starts " + describe(summary) + " again: the part that was kept failed its check");
    }
  }

  /**
   * A message is on its way, in or out.
   *
   * @param id empty while it is being sealed
   * @param from the byte of the body at which the progress starts
   */
  record Transferring(Peer peer, boolean outgoing, String id, long from, Progress progress)
      implements Event {}

  /** A body that was asked for is no longer on its way, whatever became of it. */
  record TransferEnded(Peer peer, boolean outgoing, String id) implements Event {}

  private static Optional<String> line(Peer peer, String what) {
    return Optional.of(peer.name() + " (" + peer.fingerprint().brief() + ") " + what);
  }

  private static String describe(Summary summary) {
    return summary.type() + " " + summary.briefId() + ", " + Sizes.format(summary.size());
  }
}
