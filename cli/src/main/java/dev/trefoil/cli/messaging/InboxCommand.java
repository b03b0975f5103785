package dev.trefoil.cli.messaging;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.cli.frame.Output;
import dev.trefoil.cli.frame.ProgressLine;
import dev.trefoil.cli.frame.SafeText;
import dev.trefoil.messaging.home.HomeFile;
import dev.trefoil.messaging.mailbox.Damage;
import dev.trefoil.messaging.mailbox.Inbox;
import dev.trefoil.messaging.mailbox.InboxEntry;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.mailbox.Survey;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.support.Failures;
import dev.trefoil.support.Sizes;
import dev.trefoil.support.Times;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code trefoil inbox}. */
@Command(
    name = "inbox",
    description = {
      "List, search, read, export, verify or delete what arrived.",
      "IDs, --search and --from choose the messages; without them, all are chosen."
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  trefoil inbox --home srv --search 'alice pdf' --json",
      "  trefoil inbox --home srv --export received",
      "  trefoil inbox --home srv --export received --delete 3f9a0c"
    })
public final class InboxCommand extends MessagingCommand {
  @Mixin private HomeOptions home;

  @Option(
      names = "--search",
      paramLabel = "WORDS",
      description = "Choose by file name, sender or the first 280 characters of a text.")
  private @Nullable String words;

  @Option(names = "--from", paramLabel = "PEER", description = "Choose one sender's messages.")
  private @Nullable String from;

  @Option(names = "--show", description = "Print texts in full.")
  private boolean show;

  @Option(
      names = "--export",
      paramLabel = "DIR",
      description = "Write the messages into DIR, decrypted. No file is ever overwritten.")
  private @Nullable Path exportTo;

  @Option(names = "--verify", description = "Check the sender's signature and every byte again.")
  private boolean verify;

  @Option(
      names = "--manifest",
      description = "Print the sender's signature, for 'trefoil receipt --check'.")
  private boolean manifest;

  @Option(names = "--delete", description = "Delete the chosen messages, after any export.")
  private boolean delete;

  @Option(
      names = "--partial",
      description =
          "List what has not wholly arrived instead. With --delete ID, cancel that transfer.")
  private boolean partial;

  @Mixin private ListPrinter listing;

  @Parameters(paramLabel = "ID", description = "A message's id, or its first digits.")
  private List<String> ids = new ArrayList<>();

  @Override
  protected int run() throws IOException {
    boolean chooses = !ids.isEmpty() || from != null || (words != null && !words.isBlank());
    if (delete && !chooses && exportTo == null) {
      throw CommandFailure.usage("say what to delete: give IDs, --search or --from");
    }
    boolean acts = reads() || delete;
    if (acts && listing.isJson()) {
      throw CommandFailure.usage(
          "--json only lists; leave out --show, --export, --verify, --manifest and --delete");
    }
    if (partial && (reads() || from != null || words != null)) {
      throw CommandFailure.usage("--partial goes only with IDs, --json and --delete");
    }
    Mailbox mailbox = home.unlockEither(terminal());
    if (partial) {
      return PartialReport.run(mailbox, ids, delete, listing, terminal());
    }
    DamageReport damage = new DamageReport(mailbox.home(), terminal());
    Survey<InboxEntry> chosen = choose(mailbox);
    if (mailbox.inbox().indexWasDamaged()) {
      terminal().err().println("Note: the index was damaged, and has been made again.");
    }
    List<InboxEntry> entries = new ArrayList<>(chosen.sound());
    for (Damage damaged : chosen.damaged()) {
      if ((verify || exportTo != null) && damaged.entry().isPresent()) {
        // It may have been restored since it was found damaged.
        entries.add(damaged.entry().get());
      } else if (delete && !reads() && (words == null || damaged.entry().isPresent())) {
        mailbox.discard(damaged);
        terminal().err().println("Deleted " + damage.describe(damaged));
      } else {
        damage.add(damaged);
      }
    }
    if (acts && !(entries.isEmpty() && chosen.damaged().isEmpty())) {
      ProgressLine line = new ProgressLine(terminal());
      for (InboxEntry entry : entries) {
        act(mailbox.inbox(), entry, damage, line);
      }
    } else {
      String other = chosen.damaged().isEmpty() ? "" : " other";
      String none =
          chooses
              ? "No" + other + " message matches."
              : other.isEmpty() ? "The inbox is empty." : "There is no other message.";
      listing.print(terminal(), entries, layout(damage.names()), none);
    }
    return damage.exitCode();
  }

  private boolean reads() {
    return show || verify || manifest || exportTo != null;
  }

  private Survey<InboxEntry> choose(Mailbox mailbox) throws IOException {
    Inbox inbox = mailbox.inbox();
    Survey<InboxEntry> found = words == null ? inbox.survey() : inbox.search(words);
    List<InboxEntry> sound = new ArrayList<>(found.sound());
    List<Damage> damaged = new ArrayList<>(found.damaged());
    // Reading every tombstone is slow, so only a check does, and an id that fits no message.
    if (words == null && (verify || (delete && !ids.stream().allMatch(id -> fits(found, id))))) {
      damaged.addAll(inbox.damagedTombstones());
    }
    if (from != null) {
      Fingerprint sender = mailbox.home().peers().find(from).fingerprint();
      sound.removeIf(entry -> !entry.sender().equals(sender));
      damaged.removeIf(damage -> !damage.peer().equals(sender));
    }
    Survey<InboxEntry> chosen = new Survey<>(sound, damaged);
    if (!ids.isEmpty()) {
      Set<Object> named = new HashSet<>();
      for (String id : ids) {
        Survey<InboxEntry> one = Inbox.pick(chosen, id);
        named.addAll(one.sound());
        named.addAll(one.damaged());
      }
      sound.retainAll(named);
      damaged.retainAll(named);
    }
    return chosen;
  }

  private static boolean fits(Survey<InboxEntry> messages, String typed) {
    return messages.sound().stream().anyMatch(entry -> entry.id().startsWith(typed));
  }

  /** A message that turns out to be damaged is reported, and kept. */
  private void act(Inbox inbox, InboxEntry entry, DamageReport damage, ProgressLine line)
      throws IOException {
    String sender = damage.names().apply(entry.sender());
    PrintWriter out = terminal().out();
    String what = MessageLines.describe(entry.summary()) + " from " + SafeText.line(sender);
    try {
      if (verify) {
        inbox.verify(entry, line::show);
        line.clear();
        out.println("Verified " + what);
      }
      if (show) {
        terminal().err().println("-- " + what);
        if (entry.summary().type().isText()) {
          out.println(SafeText.block(inbox.text(entry)));
        }
      }
      if (manifest) {
        // As UTF-8 in any locale, since a check compares the words.
        try (Output raw = terminal().create(Path.of("-"), false)) {
          raw.stream().write(inbox.manifest(entry).toText().getBytes(UTF_8));
          raw.commit();
        }
      }
      if (exportTo != null) {
        Path file = inbox.export(entry, exportTo, line::show);
        line.clear();
        out.println(SafeText.line(file.toString()));
      }
    } catch (Inbox.DeletedMeanwhile e) {
      line.clear();
      terminal().err().println("Note: " + what + " has just been deleted.");
      return;
    } catch (FormatException e) {
      line.clear();
      String wayOut = DamageReport.wayOut(HomeFile.INBOX, entry.summary().briefId());
      damage.add(what + ": " + Failures.explain(e) + " " + wayOut);
      return;
    }
    if (delete) {
      inbox.delete(entry);
      terminal().err().println("Deleted " + what);
    }
  }

  private static ListPrinter.ListFormat<InboxEntry> layout(Function<Fingerprint, String> names) {
    return new ListPrinter.ListFormat<>(
        List.of("ID", "RECEIVED", "FROM", "TYPE", "SIZE", "VERDICT", "NAME OR TEXT"),
        entry ->
            List.of(
                entry.summary().briefId(),
                Times.full(entry.received()),
                names.apply(entry.sender()),
                entry.summary().type().toString(),
                Sizes.format(entry.summary().size()),
                "verified",
                entry.title()),
        (entry, json) -> MessageLines.writeReceived(entry, names.apply(entry.sender()), json));
  }
}
