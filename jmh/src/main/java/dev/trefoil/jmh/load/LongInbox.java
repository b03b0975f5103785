package dev.trefoil.jmh.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.hash.Hash;
import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.Results;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.mailbox.Quota;
import dev.trefoil.messaging.records.Identity;
import dev.trefoil.messaging.records.Manifest;
import dev.trefoil.messaging.records.MessageType;
import dev.trefoil.messaging.records.Summary;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Table;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** {@code trefoil inbox} in a fresh process, on an inbox that real intake filled. */
final class LongInbox {
  private static final String HEAP = "256m";
  private static final int SENDERS = 20;
  private static final int RUNS = 3;
  private static final int ONE_IN = 1000;

  private final CommandLauncher trefoil;
  private final Results results;
  private final Path output;
  private final Mailbox mailbox;
  private final List<Identity> senders = new ArrayList<>();

  private LongInbox(CommandLauncher trefoil, Path scratch, Results results) throws IOException {
    this.results = results;
    this.trefoil = trefoil;
    output = scratch.resolve("output");
    mailbox = Mailbox.openOrCreate(scratch.resolve("server"));
    for (int i = 0; i < SENDERS; i++) {
      senders.add(Identity.generate(Identity.DEFAULT_CURVE));
      CommandLauncher.admit(mailbox.home(), senders.get(i).publicIdentity(), "sender-" + i);
    }
  }

  /** Measures at a tenth of the size, and at the whole. */
  static Table measure(
      CommandLauncher trefoil, Path scratch, int size, Results results, PrintWriter progress)
      throws IOException, InterruptedException {
    LongInbox inbox = new LongInbox(trefoil, scratch, results);
    Table table =
        new Table(1, "Messages", "First list", "List", "Search", "List with the index deleted");
    int stored = 0;
    for (int count : new int[] {size / 10, size}) {
      progress.println("Filling the inbox to " + Figures.count(count) + " messages...");
      IntStream.range(stored, count).parallel().forEach(inbox::store);
      stored = count;
      table.row(inbox.row(count));
    }
    return table;
  }

  private void store(int number) {
    Identity sender = senders.get(number % SENDERS);
    String word = number % ONE_IN == 0 ? "needle" : "report";
    boolean text = number % 2 == 1;
    byte[] content = ("Here is " + word + " number " + number + ", as agreed.").getBytes(UTF_8);
    Summary summary =
        Summary.ofNew(
            text ? MessageType.TEXT : MessageType.FILE,
            text ? "" : word + "-" + number + ".pdf",
            content.length,
            Hash.SHA256.digest(content));
    try (Quota.Reservation space =
        mailbox.intake().quota().claim(sender.fingerprint(), content.length, Long.MAX_VALUE)) {
      Manifest manifest = Manifest.sign(sender, mailbox.home().fingerprint(), summary);
      mailbox.intake().storePlain(manifest, content, space);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The first list finds the index as the receiver appended it, and packs it. */
  private List<String> row(int count) throws IOException, InterruptedException {
    Function<String, Case> of = what -> Case.of(LongInbox.class, what).with("messages", count);
    String first = median(of.apply("firstList"), 1, count);
    String list = median(of.apply("list"), RUNS, count);
    String search =
        median(of.apply("search"), RUNS, (count + ONE_IN - 1) / ONE_IN, "--search", "needle");
    Files.delete(mailbox.home().folder().resolve("index"));
    String rebuilt = median(of.apply("listWithoutIndex"), 1, count);
    return List.of(Figures.count(count), first, list, search, rebuilt);
  }

  private String median(Case timed, int runs, int expected, String... options)
      throws IOException, InterruptedException {
    List<Object> args = new ArrayList<>(List.of("inbox", "--home", mailbox.home().folder()));
    args.addAll(List.of(options));

    for (int i = 0; i < runs; i++) {
      results.add(timed, trefoil.time(HEAP, output, args.toArray()));
      try (Stream<String> lines = Files.lines(output)) {
        if (lines.count() != expected + 1L) {
          throw new IllegalStateException("the list does not have " + expected + " messages");
        }
      }
    }
    return Figures.time(results.get(timed).median());
  }
}
