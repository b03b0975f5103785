package dev.trefoil.cli.messaging;

import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.cli.frame.Exit;
import dev.trefoil.cli.frame.ProgressLine;
import dev.trefoil.cli.frame.SafeText;
import dev.trefoil.messaging.mailbox.Inbox;
import dev.trefoil.messaging.mailbox.InboxEntry;
import dev.trefoil.messaging.mailbox.Mailbox;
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

  @Mixin private ListPrinter listing;

  @Parameters(paramLabel = "ID", description = "A message's id, or its first digits.")
  private List<String> ids = new ArrayList<>();

  @Override
  protected int run() throws IOException {
    boolean chooses = !ids.isEmpty() || from != null || (words != null && !words.isBlank());
    if (delete && !chooses && exportTo == null) {
      throw CommandFailure.usage("say what to delete: give IDs, --search or --from");
    }
    boolean acts = show || verify || manifest || delete || exportTo != null;
    if (acts && listing.isJson()) {
      throw CommandFailure.usage(
          "--json only lists; leave out --show, --export, --verify, --manifest and --delete");
    }
    Mailbox mailbox = home.unlockEither(terminal());
    List<InboxEntry> chosen = choose(mailbox);
    Function<Fingerprint, String> names = mailbox.home().peers().names();
    boolean intact = !MessageLines.warnAbout(mailbox.inbox().unreadable(), terminal());
    String none = chooses ? "No message matches." : "The inbox is empty.";
    if (chosen.isEmpty() || !acts) {
      listing.print(terminal(), chosen, layout(names), none);
    } else {
      ProgressLine line = new ProgressLine(terminal());
      for (InboxEntry entry : chosen) {
        intact &= act(mailbox.inbox(), entry, names.apply(entry.sender()), line);
      }
    }
    return intact ? Exit.OK : Exit.FAILED;
  }

  private List<InboxEntry> choose(Mailbox mailbox) throws IOException {
    Inbox inbox = mailbox.inbox();
    List<InboxEntry> chosen = new ArrayList<>(words == null ? inbox.list() : inbox.search(words));
    if (from != null) {
      Fingerprint sender = mailbox.home().peers().find(from).fingerprint();
      chosen.removeIf(entry -> !entry.sender().equals(sender));
    }
    if (!ids.isEmpty()) {
      Set<InboxEntry> named = new HashSet<>();
      for (String id : ids) {
        named.add(Inbox.pick(chosen, id));
      }
      chosen.retainAll(named);
    }
    return chosen;
  }

  /** Returns false, and keeps the message, if it is damaged. */
  private boolean act(Inbox inbox, InboxEntry entry, String sender, ProgressLine line)
      throws IOException {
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
        out.print(inbox.manifest(entry).toText());
      }
      if (exportTo != null) {
        Path file = inbox.export(entry, exportTo, line::show);
        line.clear();
        out.println(SafeText.line(file.toString()));
      }
    } catch (FormatException e) {
      line.clear();
      terminal().complain(what + ": " + Failures.explain(e));
      return false;
    }
    if (delete) {
      inbox.delete(entry);
      terminal().err().println("Deleted " + what);
    }
    return true;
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
