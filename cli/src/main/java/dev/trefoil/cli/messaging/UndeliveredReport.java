package dev.trefoil.cli.messaging;

import dev.trefoil.cli.frame.Exit;
import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.mailbox.Queued;
import dev.trefoil.messaging.mailbox.Survey;
import dev.trefoil.support.figures.Figures;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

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
    Set<String> own = mine.stream().map(Queued::id).collect(Collectors.toSet());
    Survey<Queued> left = mailbox.outbox().survey();
    int older = 0;
    for (Queued queued : left.sound()) {
      if (own.contains(queued.id())) {
        String state = queued.refusal().isPresent() ? "Refused and set aside: " : "Still queued: ";
        terminal.err().println(state + MessageLines.describe(queued.summary()));
      } else if (!mailbox.outbox().isClaimed(queued.id())) {
        older++;
      }
    }
    if (!mailbox.home().isServer() && (!receipted || older > 0)) {
      if (older > 0) {
        terminal
            .err()
            .println("The outbox also holds " + Figures.count(older, "older message") + ".");
      }
      terminal
          .err()
          .println("'trefoil send' alone tries again; 'trefoil outbox' lists and discards.");
    }
    DamageReport damage = new DamageReport(mailbox.home(), terminal);
    left.damaged().forEach(damage::add);
    return receipted ? Exit.OK : Exit.FAILED;
  }
}
