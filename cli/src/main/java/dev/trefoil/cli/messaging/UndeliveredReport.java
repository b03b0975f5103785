package dev.trefoil.cli.messaging;

import dev.trefoil.cli.frame.Exit;
import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.mailbox.Queued;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Ends a command that sends, by saying what has not arrived. */
final class UndeliveredReport {
  private UndeliveredReport() {}

  /** Says what is still queued, and succeeds only if each of the given messages has a receipt. */
  static int report(Mailbox mailbox, List<Queued> mine, String why, Terminal terminal)
      throws IOException {
    boolean receipted = true;
    for (Queued queued : mine) {
      receipted &= mailbox.receipts().get(queued.recipient(), queued.id()).isPresent();
    }
    if (!receipted) {
      terminal.complain(why.isEmpty() ? "not everything was delivered" : why);
    }
    List<Queued> left = new ArrayList<>(mailbox.outbox().list());
    if (mailbox.home().isServer()) {
      left.removeIf(other -> mine.stream().noneMatch(own -> own.id().equals(other.id())));
    }
    for (Queued queued : left) {
      String state = queued.refusal().isPresent() ? "Refused and set aside: " : "Still queued: ";
      terminal.err().println(state + MessageLines.describe(queued.summary()));
    }
    if (!left.isEmpty() && !mailbox.home().isServer()) {
      terminal.err().println("'trefoil send' tries again; 'trefoil outbox' lists and discards.");
    }
    boolean damaged = MessageLines.warnAbout(mailbox.outbox().unreadable(), terminal);
    return receipted && !(damaged && mine.isEmpty()) ? Exit.OK : Exit.FAILED;
  }
}
