package dev.trefoil.cli.messaging;

import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.cli.frame.Exit;
import dev.trefoil.cli.frame.SafeText;
import dev.trefoil.cli.frame.SignalHook;
import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.cli.frame.TimeLength;
import dev.trefoil.messaging.client.Client;
import dev.trefoil.messaging.client.Delivery;
import dev.trefoil.messaging.client.WaitLimit;
import dev.trefoil.messaging.home.Home;
import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.mailbox.Consignment;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.mailbox.Queued;
import dev.trefoil.messaging.mailbox.Survey;
import dev.trefoil.support.Failures;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code trefoil send}. */
@Command(
    name = "send",
    description = {
      "Encrypt, sign and send text, files or folders.",
      "It exits 0 only once it holds every receipt. What has none stays queued, and 'send' with"
          + " nothing to send tries the queue again. On a server's home it queues a reply for a"
          + " peer. Any engine but tuned means study mode, which shows every step."
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  trefoil send --home alice --text 'The figures follow.' figures.xlsx",
      "  trefoil send --home alice photos/",
      "  tar c photos | trefoil send --home alice --name photos.tar -",
      "  trefoil send --home srv --to alice --text 'Thank you.'",
      "  trefoil send --home alice --text Hello --engine threads --projection jacobian --method naf",
      "  trefoil send --home alice --text Hi --curve toy103 --server-key 13 --mask 5,11"
    })
public final class SendCommand extends MessagingCommand {
  private static final WaitLimit USUAL_WAIT =
      new WaitLimit(Duration.ofSeconds(5), Duration.ofSeconds(30));

  /** A server that is working pings every second. */
  private static final Duration LEAST_SILENCE = Duration.ofSeconds(3);

  @Mixin private HomeOptions home;

  @Option(names = "--text", paramLabel = "TEXT", description = "A text to send.")
  private @Nullable String text;

  @Option(
      names = "--name",
      paramLabel = "NAME",
      description = "The name for what comes from standard input. Default: stdin.")
  private @Nullable String streamName;

  @Option(
      names = "--to",
      paramLabel = "PEER",
      description = "On a server's home: the peer's name or fingerprint.")
  private @Nullable String to;

  @Option(
      names = "--wait",
      paramLabel = "TIME",
      converter = TimeLength.class,
      description =
          "How long to keep trying, such as 0, 30s or 2h. Default: 5s, or 30s for a silent server.")
  private @Nullable Duration wait;

  @Mixin private StudySending study;

  @Parameters(
      paramLabel = "FILE",
      description = "Files to send. A folder goes as FOLDER.zip, and - is standard input.")
  private List<Path> files = new ArrayList<>();

  @Override
  protected int run() throws IOException, InterruptedException {
    if (streamName != null && files.stream().noneMatch(Terminal::isStandardStream)) {
      throw CommandFailure.usage("--name names standard input (-); a file goes under its own name");
    }
    if (study.isWanted()) {
      if (text == null || !files.isEmpty() || to != null) {
        throw CommandFailure.usage(
            "study mode sends a client's --text only; files and replies use the tuned engine");
      }
      return study.send(home, text, terminal());
    }
    study.noteIgnored(terminal());
    if (files.stream().filter(Terminal::isStandardStream).count() > 1) {
      throw CommandFailure.usage("standard input can be sent only once");
    }
    for (Path file : files) {
      Attachments.check(file);
    }
    Home opened = Home.open(to == null ? home.clientFolder() : home.serverFolder());
    if (opened.isServer()) {
      return reply(home.unlock(opened, terminal()), recipient(opened));
    }
    if (to != null) {
      throw CommandFailure.usage("a client sends only to its server; leave out --to");
    }
    Client client = home.pairedClient(terminal());
    return queuesNothing() ? sendOutbox(client) : send(client);
  }

  private boolean queuesNothing() {
    return text == null && files.isEmpty();
  }

  private WaitLimit limit() {
    return wait == null ? USUAL_WAIT : new WaitLimit(wait, LEAST_SILENCE);
  }

  private int send(Client client) throws IOException {
    Mailbox mailbox = client.mailbox();
    try (Consignment own = new Consignment(mailbox)) {
      SignalHook hook = new SignalHook(() -> sayWhatStays(own));
      try (hook) {
        queue(own, client.server());
        ClientReport report = new ClientReport(terminal(), mailbox, false, null).answeringFor(own);
        return end(mailbox, own.messages(), client.deliver(Optional.of(own), limit(), report));
      }
    }
  }

  private int sendOutbox(Client client) throws IOException {
    Mailbox mailbox = client.mailbox();
    Survey<Queued> waiting = waiting(mailbox);
    ClientReport report = new ClientReport(terminal(), mailbox, false, null);
    int exit = end(mailbox, waiting.sound(), client.deliver(Optional.empty(), limit(), report));
    return waiting.damaged().isEmpty() ? exit : Exit.FAILED;
  }

  private int end(Mailbox mailbox, List<Queued> mine, Delivery delivery) throws IOException {
    String why = delivery.failure().map(Failures::explain).orElse("");
    return UndeliveredReport.report(mailbox, mine, why, terminal());
  }

  private void sayWhatStays(Consignment own) {
    for (Queued queued : own.messages()) {
      if (own.outbox().holds(queued)) {
        terminal().err().println("Still queued: " + MessageLines.describe(queued.summary()));
      }
    }
  }

  private Peer recipient(Home server) throws IOException {
    if (to != null) {
      return server.peers().find(to);
    }
    List<Peer> peers = server.peers().list();
    if (peers.size() != 1) {
      throw CommandFailure.usage("say whom it is for with --to PEER; 'trefoil peers' lists them");
    }
    return peers.get(0);
  }

  /** Queues all that the command names or none of it, so that repeating it sends nothing twice. */
  private void queue(Consignment own, Peer peer) throws IOException {
    String current = "the text";
    try {
      if (text != null) {
        own.outbox().queueText(peer, text);
      }
      for (Path file : files) {
        current = SafeText.line(Terminal.nameOf(file));
        Attachments.queue(
            own.outbox(), peer, file, Objects.requireNonNullElse(streamName, "stdin"), terminal());
      }
    } catch (IOException | RuntimeException e) {
      try {
        own.withdraw();
        terminal()
            .err()
            .println("Nothing was queued or sent, because " + current + " could not be sealed.");
      } catch (IOException stuck) {
        sayWhatStays(own);
      }
      throw e;
    }
  }

  private Survey<Queued> waiting(Mailbox mailbox) throws IOException {
    Survey<Queued> waiting = mailbox.outbox().survey();
    if (waiting.sound().isEmpty() && waiting.damaged().isEmpty()) {
      terminal().err().println("Nothing is queued. To send something, give --text or a file.");
    }
    return waiting;
  }

  /** A server cannot call its clients, so it waits in case this one is watching. */
  private int reply(Mailbox mailbox, Peer peer) throws IOException, InterruptedException {
    if (queuesNothing()) {
      if (peer.revoked()) {
        throw CommandFailure.failed(peer.name() + " is revoked, so nothing can reach it");
      }
      Survey<Queued> waiting = waiting(mailbox);
      List<Queued> theirs =
          waiting.sound().stream()
              .filter(queued -> queued.recipient().equals(peer.fingerprint()))
              .toList();
      int exit = awaitFetch(mailbox, peer, theirs);
      return waiting.damaged().isEmpty() ? exit : Exit.FAILED;
    }
    Consignment own = new Consignment(mailbox);
    SignalHook hook = new SignalHook(() -> sayWhatStays(own));
    try (hook) {
      try (own) {
        queue(own, peer);
      }
      return awaitFetch(mailbox, peer, own.messages());
    }
  }

  private int awaitFetch(Mailbox mailbox, Peer peer, List<Queued> mine)
      throws IOException, InterruptedException {
    long deadline = System.nanoTime() + limit().total().toNanos();
    while (mine.stream().anyMatch(mailbox.outbox()::holds) && System.nanoTime() - deadline < 0) {
      Thread.sleep(50);
    }
    for (Queued queued : mine) {
      mailbox
          .receipts()
          .get(queued.recipient(), queued.id())
          .ifPresent(receipt -> terminal().out().println(MessageLines.delivered(receipt)));
    }
    String why = "no receipt yet; the reply waits here until " + peer.name() + " fetches it";
    return UndeliveredReport.report(mailbox, mine, why, terminal());
  }
}
