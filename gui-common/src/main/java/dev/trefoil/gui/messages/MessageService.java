package dev.trefoil.gui.messages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.home.UnreadableFileException;
import dev.trefoil.messaging.mailbox.Inbox;
import dev.trefoil.messaging.mailbox.InboxEntry;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.mailbox.Outbox;
import dev.trefoil.messaging.mailbox.Queued;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.Manifest;
import dev.trefoil.messaging.records.Statement;
import dev.trefoil.support.Outputs;
import dev.trefoil.support.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * What a window does with messages. To send is to seal into the outbox, where nothing is lost, and
 * then to tell the {@link OutboxSender}. Interrupting the thread cancels a call.
 */
public final class MessageService {
  /**
   * A message that arrived, decrypted and checked again.
   *
   * @param content the whole of a text, or a file's name
   * @param ciphertext its start, as text
   */
  public record Preview(String content, String ciphertext) {}

  /** What was done for the selected messages, and the reason for each that was left out. */
  public record Partial<T>(List<T> done, List<Exception> failures) {}

  /** What was left out of folders, and the reason for each file or folder that was not sent. */
  public record Omissions(List<String> leftOut, List<Exception> failures) {}

  private interface Step<T> {
    T take(InboxEntry entry) throws IOException;
  }

  private final Mailbox mailbox;
  private final Inbox inbox;
  private final Outbox outbox;
  private final OutboxSender courier;
  private final Ledger ledger;

  /** Serves one side's mailbox. */
  public MessageService(Mailbox mailbox, OutboxSender courier) {
    this.mailbox = mailbox;
    inbox = mailbox.inbox();
    outbox = mailbox.outbox();
    this.courier = courier;
    ledger = new Ledger(mailbox);
  }

  /** Returns the list of all messages. */
  public Ledger ledger() {
    return ledger;
  }

  /** Sends a text. */
  public Queued sendText(Peer to, String text) throws IOException {
    return dispatch(outbox.queueText(to, text));
  }

  /**
   * Sends files, and folders as zips, one after another. One that cannot be read does not hold up
   * the others.
   */
  public Omissions sendFiles(Peer to, List<Path> files, Consumer<Progress> progress) {
    Omissions outcome = new Omissions(new ArrayList<>(), new ArrayList<>());
    for (Path file : files) {
      try {
        dispatch(
            Files.isDirectory(file)
                ? outbox.queueFolder(to, file, progress, outcome.leftOut()::add)
                : outbox.queueFile(to, file, progress));
      } catch (IOException | IllegalArgumentException e) {
        outcome.failures().add(e);
      }
    }
    return outcome;
  }

  /** Queues messages that arrived for a peer, as new ones that this side signs. */
  public Partial<Queued> forward(List<InboxEntry> entries, Peer to, Consumer<Progress> progress)
      throws IOException {
    return forEach(entries, entry -> dispatch(mailbox.forward(entry, to, progress)));
  }

  private Queued dispatch(Queued message) {
    courier.deliverNow();
    return message;
  }

  /** Sends again what the recipient refused. */
  public void retry(List<Queued> refused) throws IOException {
    for (Queued message : refused) {
      outbox.retry(message);
    }
    courier.deliverNow();
  }

  /**
   * Stops a transfer: takes its message out of the outbox, or drops what has arrived of it. Returns
   * false if it is no longer on its way.
   */
  public boolean cancel(Fingerprint peer, boolean outgoing, String id) throws IOException {
    if (!outgoing) {
      return mailbox.partials().cancel(peer, id);
    }
    for (Queued queued : outbox.dueFor(peer)) {
      if (queued.id().equals(id)) {
        outbox.discard(queued);
        return true;
      }
    }
    return false;
  }

  /** Reads the whole of a text that this side wrote, if it was kept. */
  public Optional<String> sentText(MessageItem item) throws IOException {
    return mailbox.texts().get(item.fingerprint(), item.summary().id());
  }

  /** Reads a message for showing. */
  public Preview open(InboxEntry entry) throws IOException {
    return new Preview(
        entry.summary().type().isText() ? inbox.text(entry) : entry.title(),
        inbox.ciphertext(entry));
  }

  /** Decrypts messages into new files in a folder, and returns those. */
  public Partial<Path> export(List<InboxEntry> entries, Path folder, Consumer<Progress> progress)
      throws IOException {
    return forEach(entries, entry -> inbox.export(entry, folder, progress));
  }

  /** Checks the senders' signatures and every byte again. */
  public Partial<Manifest> verify(List<InboxEntry> entries, Consumer<Progress> progress)
      throws IOException {
    return forEach(entries, entry -> inbox.verify(entry, progress));
  }

  /** A damaged message does not hold up the others. */
  private static <T> Partial<T> forEach(List<InboxEntry> entries, Step<T> step) throws IOException {
    Partial<T> outcome = new Partial<>(new ArrayList<>(), new ArrayList<>());
    for (InboxEntry entry : entries) {
      try {
        outcome.done().add(step.take(entry));
      } catch (UnreadableFileException | Inbox.DeletedMeanwhile e) {
        outcome.failures().add(e);
      }
    }
    return outcome;
  }

  /**
   * Writes the receipt of a message that was received or delivered into a new file, and returns
   * that.
   */
  public Path saveReceipt(MessageItem item, Path file) throws IOException {
    return save(
        item instanceof MessageItem.Sent sent
            ? sent.receipt()
            : inbox.receipt(((MessageItem.Arrived) item).entry()),
        file);
  }

  /** Writes the sender's signature on a message into a new file, and returns that. */
  public Path saveManifest(InboxEntry entry, Path file) throws IOException {
    return save(inbox.manifest(entry), file);
  }

  private static Path save(Statement statement, Path file) throws IOException {
    return Outputs.write(file, statement.toText().getBytes(UTF_8));
  }

  /** Deletes all that is kept of some messages, and cancels those that are on their way. */
  public void delete(List<MessageItem> items) throws IOException {
    try {
      for (MessageItem item : items) {
        if (item instanceof MessageItem.Damaged damaged) {
          mailbox.discard(damaged.damage());
        } else if (item instanceof MessageItem.Arrived arrived) {
          inbox.delete(arrived.entry());
        } else if (item instanceof MessageItem.Waiting waiting) {
          outbox.discard(waiting.queued());
        } else if (item instanceof MessageItem.Sent sent) {
          mailbox.deleteSent(sent.receipt());
        } else {
          mailbox.partials().cancel(item.fingerprint(), item.summary().id());
        }
      }
    } finally {
      ledger.rereadReceipts();
    }
  }
}
