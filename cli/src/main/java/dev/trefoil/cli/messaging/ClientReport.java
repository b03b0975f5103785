package dev.trefoil.cli.messaging;

import dev.trefoil.cli.frame.ProgressLine;
import dev.trefoil.cli.frame.SafeText;
import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.messaging.mailbox.Consignment;
import dev.trefoil.messaging.mailbox.InboxEntry;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.records.Receipt;
import dev.trefoil.messaging.records.Summary;
import dev.trefoil.messaging.transfer.Event;
import dev.trefoil.support.Failures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Shows a client's events: receipts and messages on standard output, the rest on error. */
public final class ClientReport implements Consumer<Event> {
  private final Terminal terminal;
  private final Mailbox mailbox;
  private final ProgressLine progress;
  private final boolean json;
  private final @Nullable Path exportTo;
  private Predicate<String> own = id -> true;
  private volatile boolean failed;

  public ClientReport(Terminal terminal, Mailbox mailbox, boolean json, @Nullable Path exportTo) {
    this.terminal = terminal;
    this.mailbox = mailbox;
    this.json = json;
    this.exportTo = exportTo;
    progress = new ProgressLine(terminal);
  }

  /** Counts only a consignment's receipts as results. Those of older messages become notes. */
  ClientReport answeringFor(Consignment consignment) {
    own = consignment::has;
    return this;
  }

  public ProgressLine progress() {
    return progress;
  }

  /** Returns whether a reply was refused or could not be shown, or a watch gave up. */
  public boolean failed() {
    return failed;
  }

  @Override
  public void accept(Event event) {
    if (event instanceof Event.Transferring moving) {
      progress.show(moving.progress());
      return;
    }
    progress.clear();
    if (event instanceof Event.Received received) {
      show(received.from().name(), received.entry());
    } else if (event instanceof Event.Delivered delivered && !json) {
      Receipt receipt = delivered.receipt();
      if (own.test(receipt.summary().id())) {
        terminal.out().println(MessageLines.delivered(receipt));
      } else {
        terminal
            .err()
            .println("Also sent, from the outbox: " + MessageLines.describe(receipt.summary()));
      }
    } else if (event instanceof Event.Repaired repaired) {
      // The damaged copy may never have been shown or saved.
      event.logLine().ifPresent(line -> terminal.err().println(SafeText.line(line)));
      show(repaired.from().name(), repaired.entry());
    } else {
      if (event instanceof Event.Refused || event instanceof Event.GaveUp) {
        failed = true;
      }
      event.logLine().ifPresent(line -> terminal.err().println(SafeText.line(line)));
    }
  }

  private void show(String sender, InboxEntry entry) {
    try {
      Summary summary = entry.summary();
      if (json) {
        terminal
            .out()
            .println(
                ListPrinter.object(
                    entry, (item, out) -> MessageLines.writeReceived(item, sender, out)));
      } else if (summary.type().isText()) {
        String text = SafeText.block(mailbox.inbox().text(entry)).replace("\n", "\n  ");
        terminal.out().println(SafeText.line(sender) + ": " + text);
      } else {
        terminal.out().println(SafeText.line(sender) + " sent " + MessageLines.describe(summary));
      }
      if (exportTo != null) {
        Path file = mailbox.inbox().export(entry, exportTo, progress::show);
        progress.clear();
        terminal.err().println("Saved " + SafeText.line(file.toString()));
      }
    } catch (IOException e) {
      failed = true;
      terminal.err().println("It is safe in the inbox, but: " + SafeText.line(Failures.explain(e)));
    }
  }
}
