package dev.trefoil.cli.messaging;

import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.mailbox.PartialMessage;
import dev.trefoil.messaging.mailbox.Survey;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.support.Sizes;
import dev.trefoil.support.Times;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** {@code trefoil inbox --partial}: the messages that have not wholly arrived. */
final class PartialReport {
  private PartialReport() {}

  /** Lists those with the given ids, or else all, or cancels them. */
  static int run(
      Mailbox mailbox, List<String> ids, boolean cancel, ListPrinter listing, Terminal terminal)
      throws IOException {
    DamageReport damage = new DamageReport(mailbox.home(), terminal);
    Survey<PartialMessage> all = new Survey<>(mailbox.partials().list(), List.of());
    List<PartialMessage> chosen = new ArrayList<>(ids.isEmpty() ? all.sound() : List.of());
    for (String id : ids) {
      chosen.add(all.pick(PartialMessage::id, id, "partial message").single());
    }
    if (!cancel) {
      listing.print(terminal, chosen, layout(damage.names()), "No message is partly here.");
      return damage.exitCode();
    }
    for (PartialMessage message : chosen) {
      String what = MessageLines.describe(message.summary());
      if (mailbox.partials().cancel(message.sender(), message.id())) {
        terminal.err().println("Cancelled " + what);
      } else {
        damage.add("too late: " + what + " is no longer on its way");
      }
    }
    return damage.exitCode();
  }

  private static ListPrinter.ListFormat<PartialMessage> layout(
      Function<Fingerprint, String> names) {
    return new ListPrinter.ListFormat<>(
        List.of("ID", "EXPIRES", "FROM", "SIZE", "ARRIVED", "NAME"),
        message ->
            List.of(
                message.summary().briefId(),
                Times.full(message.expires()),
                names.apply(message.sender()),
                Sizes.format(message.summary().size()),
                message.percent() + "%",
                message.summary().name()),
        (message, json) -> {
          MessageLines.writeSummary(message.summary(), json);
          json.name("from").value(names.apply(message.sender()));
          json.name("sender").value(message.sender().hex());
          json.name("arrived").value(message.arrivedBytes());
          json.name("expires").value(message.expires().toString());
        });
  }
}
