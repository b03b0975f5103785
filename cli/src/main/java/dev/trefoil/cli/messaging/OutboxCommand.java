package dev.trefoil.cli.messaging;

import dev.trefoil.messaging.mailbox.Damage;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.mailbox.Outbox;
import dev.trefoil.messaging.mailbox.Queued;
import dev.trefoil.messaging.mailbox.Survey;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.support.Sizes;
import dev.trefoil.support.Times;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code trefoil outbox}. */
@Command(
    name = "outbox",
    description = "List or discard the messages that have no receipt yet.",
    footerHeading = "%nExamples:%n",
    footer = {"  trefoil outbox --home alice", "  trefoil outbox --home alice --discard 3f9a0c"})
public final class OutboxCommand extends MessagingCommand {
  @Mixin private HomeOptions home;

  @Option(names = "--discard", paramLabel = "ID", description = "Take a message out of the queue.")
  private List<String> discard = new ArrayList<>();

  @Option(
      names = "--retry",
      paramLabel = "ID",
      description = "Queue again a message that was refused and set aside.")
  private List<String> retry = new ArrayList<>();

  @Mixin private ListPrinter listing;

  @Override
  protected int run() throws IOException {
    Mailbox mailbox = home.unlockEither(terminal());
    Outbox outbox = mailbox.outbox();
    DamageReport damage = new DamageReport(mailbox.home(), terminal());
    for (String id : discard) {
      Survey<Queued> named = outbox.pick(id);
      for (Damage damaged : named.damaged()) {
        mailbox.discard(damaged);
      }
      for (Queued queued : named.sound()) {
        outbox.discard(queued);
      }
    }
    for (String id : retry) {
      outbox.retry(outbox.pick(id).single());
    }
    Survey<Queued> all = outbox.survey();
    listing.print(
        terminal(),
        all.sound(),
        layout(damage.names(), mailbox.home().peers().revokedOnes()),
        all.damaged().isEmpty() ? "Nothing is queued." : "Nothing else is queued.");
    all.damaged().forEach(damage::add);
    return damage.exitCode();
  }

  private static ListPrinter.ListFormat<Queued> layout(
      Function<Fingerprint, String> names, Set<Fingerprint> revoked) {
    return new ListPrinter.ListFormat<>(
        List.of("ID", "QUEUED", "TO", "SIZE", "NAME OR TEXT"),
        queued ->
            List.of(
                queued.summary().briefId(),
                Times.full(queued.manifest().time()),
                names.apply(queued.recipient()),
                Sizes.format(queued.summary().size()),
                queued.title()
                    + queued.refusal().map(why -> "  [refused: " + why + "]").orElse("")
                    + (revoked.contains(queued.recipient())
                        ? "  [undeliverable: its recipient is revoked]"
                        : "")),
        (queued, json) -> {
          MessageLines.writeSummary(queued.summary(), json);
          json.name("queued").value(queued.manifest().time().toString());
          json.name("to").value(names.apply(queued.recipient()));
          json.name("recipient").value(queued.recipient().hex());
          json.name("preview").value(queued.preview());
          json.name("refusal").value(queued.refusal().orElse(null));
          json.name("recipientRevoked").value(revoked.contains(queued.recipient()));
        });
  }
}
