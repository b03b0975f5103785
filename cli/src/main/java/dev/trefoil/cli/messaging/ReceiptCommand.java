package dev.trefoil.cli.messaging;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.stream.JsonWriter;
import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.cli.frame.Exit;
import dev.trefoil.cli.frame.ForceOption;
import dev.trefoil.cli.frame.Output;
import dev.trefoil.cli.frame.SafeText;
import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.messaging.home.Home;
import dev.trefoil.messaging.home.HomeFile;
import dev.trefoil.messaging.mailbox.Damage;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.mailbox.Survey;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.Receipt;
import dev.trefoil.messaging.records.Statement;
import dev.trefoil.messaging.records.Summary;
import dev.trefoil.support.Inputs;
import dev.trefoil.support.Sizes;
import dev.trefoil.support.Times;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code trefoil receipt}. */
@Command(
    name = "receipt",
    description = {
      "List receipts, save or delete one, or check one offline.",
      "Checking needs no home, but names both sides if --home is given. It takes a sender's manifest ('trefoil inbox --manifest') too."
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  trefoil receipt --home alice",
      "  trefoil receipt --home alice 3f9a0c -o report.receipt",
      "  trefoil receipt --check report.receipt --content report.pdf --signer FINGERPRINT"
    })
public final class ReceiptCommand extends MessagingCommand {

  @Mixin private HomeOptions home;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Where to save the receipt. Default: standard output.")
  private Path output = Path.of("-");

  @Mixin private ForceOption force;

  @Option(
      names = "--check",
      paramLabel = "FILE",
      description = "Check the signature of a saved receipt or manifest.")
  private @Nullable Path check;

  @Option(
      names = "--content",
      paramLabel = "FILE",
      description = "With --check: require that it is about exactly this content.")
  private @Nullable Path content;

  @Option(
      names = "--signer",
      paramLabel = "FINGERPRINT",
      description = "With --check: require that this identity signed it.")
  private @Nullable String signer;

  @Option(
      names = "--discard",
      description = "Give up the receipt or the text of ID, if it is damaged or missing.")
  private boolean discard;

  @Option(names = "--show", description = "Print the text that was sent as ID.")
  private boolean show;

  @Option(
      names = "--delete",
      description = "Delete the receipt for ID, and the text that was sent.")
  private boolean delete;

  @Mixin private ListPrinter listing;

  @Parameters(
      arity = "0..1",
      paramLabel = "ID",
      description = "A message's id, or its first digits.")
  private @Nullable String id;

  @Override
  protected int run() throws IOException {
    if (check != null && id != null) {
      throw CommandFailure.usage("give either a message's ID or --check FILE");
    }
    long actions = Stream.of(discard, show, delete).filter(given -> given).count();
    if (actions > 1
        || (actions == 1
            && (id == null || listing.isJson() || !Terminal.isStandardStream(output)))) {
      throw CommandFailure.usage(
          "--show, --delete or --discard takes a message's ID, and no other of them, -o or --json");
    }
    if (!Terminal.isStandardStream(output) && (id == null || listing.isJson())) {
      throw CommandFailure.usage("-o saves one receipt; give its message's ID, and no --json");
    }
    if (check != null) {
      report(checked(check));
      return Exit.OK;
    }
    if (content != null || signer != null) {
      throw CommandFailure.usage("--content and --signer go with --check FILE");
    }
    Mailbox mailbox = home.unlockEither(terminal());
    if (id == null) {
      return list(mailbox);
    }
    if (discard) {
      return discard(mailbox, id);
    }
    Receipt receipt = mailbox.receipts().find(id);
    if (show) {
      terminal()
          .out()
          .println(
              SafeText.block(
                  mailbox
                      .texts()
                      .get(receipt.recipient(), receipt.summary().id())
                      .orElseThrow(
                          () ->
                              CommandFailure.failed(
                                  "only the receipt was kept: that is a file, or a text that release 0.1.0 sent"))));
      return Exit.OK;
    }
    if (delete) {
      mailbox.deleteSent(receipt);
      terminal().err().println("Deleted the record of " + MessageLines.describe(receipt.summary()));
      return Exit.OK;
    }
    if (listing.isJson()) {
      terminal().out().println(ListPrinter.object(receipt, ReceiptCommand::write));
      return Exit.OK;
    }
    try (Output out = terminal().create(output, force.given())) {
      out.stream().write(receipt.toText().getBytes(UTF_8));
      out.commit();
    }
    return Exit.OK;
  }

  private int list(Mailbox mailbox) throws IOException {
    DamageReport damage = new DamageReport(mailbox.home(), terminal());
    Survey<Receipt> all = mailbox.receipts().survey();
    String none =
        all.damaged().isEmpty() ? "There are no receipts yet." : "There is no other receipt.";
    all.damaged().forEach(damage::add);
    Survey<Map.Entry<String, String>> texts = mailbox.texts().starts();
    texts.damaged().forEach(damage::add);
    Map<String, String> starts = new HashMap<>();
    texts.sound().forEach(text -> starts.put(text.getKey(), text.getValue()));
    listing.print(terminal(), all.sound(), layout(damage.names(), starts), none);
    return damage.exitCode();
  }

  private int discard(Mailbox mailbox, String typed) throws IOException {
    Survey<Map.Entry<String, String>> texts =
        new Survey<>(List.of(), mailbox.texts().starts().damaged());
    String prefix = typed.strip().toLowerCase(Locale.ROOT);
    List<Damage> damaged =
        texts.damaged().stream().anyMatch(text -> text.id().startsWith(prefix))
            ? texts.pick(Map.Entry::getKey, typed, "text").damaged()
            : mailbox.receipts().pick(typed).damaged();
    if (damaged.isEmpty()) {
      throw CommandFailure.usage("that receipt is sound, so it stays; --delete removes it");
    }
    for (Damage damage : damaged) {
      mailbox.discard(damage);
      terminal()
          .err()
          .println(
              "Discarded the "
                  + (damage.place() == HomeFile.SENT ? "text of" : "receipt for")
                  + " message "
                  + damage.briefId());
    }
    return Exit.OK;
  }

  private Statement checked(Path file) throws IOException {
    Statement statement;
    try {
      statement = Statement.fromText(terminal().readText(file, Inputs.MAX_TEXT_BYTES));
    } catch (FormatException e) {
      throw CommandFailure.failed(Terminal.nameOf(file) + " is not valid: " + e.getMessage());
    }
    Fingerprint actual = statement.signer().fingerprint();
    if (signer != null && !Fingerprint.parse(signer).equals(actual)) {
      throw CommandFailure.failed(
          Terminal.nameOf(file) + " was signed by someone else: " + actual.grouped());
    }
    if (content != null) {
      try (InputStream in = terminal().open(content)) {
        if (!statement.covers(in)) {
          throw CommandFailure.failed(content + " is not the content that " + file + " is about");
        }
      }
    }
    return statement;
  }

  private void report(Statement statement) throws IOException {
    PrintWriter out = terminal().out();
    Summary summary = statement.summary();
    if (listing.isJson()) {
      out.println(ListPrinter.object(statement, ReceiptCommand::write));
    } else {
      Optional<Home> names =
          home.isNamed() && Home.exists(home.clientFolder())
              ? Optional.of(home.either())
              : Optional.empty();
      out.println(
          statement instanceof Receipt
              ? "Valid receipt, signed by the recipient."
              : "Valid manifest, signed by the sender.");
      out.println("  Sender:    " + side(statement.sender(), names));
      out.println("  Recipient: " + side(statement.recipient(), names));
      out.println("  Time:      " + statement.time() + " (by the signer's clock)");
      out.println("  Message:   " + summary.id() + ", " + summary.type());
      out.println("  Name:      " + SafeText.line(summary.name()));
      out.println("  Size:      " + summary.size() + " bytes");
      out.println("  SHA-256:   " + summary.sha256());
    }
    if (signer == null) {
      terminal()
          .err()
          .println(
              "Anyone can make an identity: compare the signer's fingerprint, or give --signer.");
    }
  }

  private static String side(Fingerprint who, Optional<Home> names) {
    return who.grouped()
        + names.map(known -> " (" + SafeText.line(known.describe(who)) + ")").orElse("");
  }

  private static void write(Statement statement, JsonWriter json) throws IOException {
    MessageLines.writeSummary(statement.summary(), json);
    json.name("kind").value(statement instanceof Receipt ? "receipt" : "manifest");
    json.name("time").value(statement.time().toString());
    json.name("sender").value(statement.sender().hex());
    json.name("recipient").value(statement.recipient().hex());
    json.name("signer").value(statement.signer().fingerprint().hex());
  }

  private static ListPrinter.ListFormat<Receipt> layout(
      Function<Fingerprint, String> names, Map<String, String> starts) {
    return new ListPrinter.ListFormat<>(
        List.of("ID", "STORED", "BY", "TYPE", "SIZE", "NAME OR TEXT"),
        receipt ->
            List.of(
                receipt.summary().briefId(),
                Times.full(receipt.time()),
                names.apply(receipt.recipient()),
                receipt.summary().type().toString(),
                Sizes.format(receipt.summary().size()),
                receipt.summary().title(starts.getOrDefault(receipt.summary().id(), ""))),
        (receipt, json) -> {
          write(receipt, json);
          json.name("preview").value(starts.getOrDefault(receipt.summary().id(), ""));
        });
  }
}
