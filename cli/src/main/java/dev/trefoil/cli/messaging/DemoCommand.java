package dev.trefoil.cli.messaging;

import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.cli.frame.Exit;
import dev.trefoil.cli.frame.OnSignal;
import dev.trefoil.cli.frame.SafeText;
import dev.trefoil.messaging.client.Client;
import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.mailbox.InboxEntry;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.records.Receipt;
import dev.trefoil.messaging.records.Statement;
import dev.trefoil.messaging.server.Demo;
import dev.trefoil.messaging.study.PaperComparison;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code trefoil demo}. */
@Command(
    name = "demo",
    description = {
      "Run a paired server and client, in a temporary home.",
      "Without a display it sends one message each way and shows what happened."
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  trefoil demo",
      "  trefoil demo --headless report.pdf",
      "  trefoil demo --headless --paper"
    })
public final class DemoCommand extends MessagingCommand {
  private static final String GREETING = "Hello from Trefoil! مرحبا 🔐";

  @Mixin private HeadlessOption headless;

  @Option(
      names = "--paper",
      description = "Run the paper's headline case (homogeneous, NAF) on four engines.")
  private boolean paper;

  @Option(names = "--text", paramLabel = "TEXT", description = "The text to send when headless.")
  private @Nullable String text;

  @Parameters(arity = "0..1", paramLabel = "FILE", description = "A file to send as well.")
  private @Nullable Path file;

  @Override
  protected int run() throws IOException, InterruptedException {
    if (file != null) {
      Attachments.check(file);
    }
    Demo demo = Demo.start();
    return OnSignal.stop(demo::close, false, terminal(), () -> show(demo));
  }

  private int show(Demo demo) throws IOException, InterruptedException {
    if (headless.opensWindow(terminal(), "the demo")) {
      WindowOpener.demo(demo, paper, Optional.ofNullable(file));
      return Exit.OK;
    }

    Client client = demo.client();
    Mailbox server = demo.server().mailbox();
    PrintWriter out = terminal().out();
    out.println("The server listens on " + demo.server().address() + ", and the client is paired.");
    out.println("  Server: " + server.home().fingerprint().grouped());
    out.println("  Client: " + client.mailbox().home().fingerprint().grouped());
    if (paper) {
      StudyReport report = new StudyReport(terminal());
      report.print(
          client.comparePaper(
              Objects.requireNonNullElse(text, PaperComparison.SAMPLE_TEXT), report));
    } else {
      converse(client, server);
    }
    if (file != null) {
      sendFile(file, client, server);
    }
    return Exit.OK;
  }

  private void converse(Client client, Mailbox server) throws IOException {
    PrintWriter out = terminal().out();
    String message = Objects.requireNonNullElse(text, GREETING);
    out.println("\nThe client encrypts, signs and sends: " + SafeText.line(message));
    Receipt receipt = client.sendText(message, event -> {});
    InboxEntry entry = server.inbox().find(receipt.summary().id());
    out.println("The server stores it as it travelled:");
    out.print(SafeText.block(server.inbox().ciphertext(entry)).indent(4));
    out.println("  Plaintext: " + SafeText.line(server.inbox().text(entry)));
    out.println("  Verdict:   " + entry.verdict());
    acknowledge(receipt);

    Peer peer = server.home().peers().authorise(entry.sender());
    server.outbox().queueText(peer, "Received and verified. Thank you!");
    for (InboxEntry reply : client.receive(event -> {})) {
      out.println("\nThe server replies: " + client.mailbox().inbox().text(reply));
      out.println("  Verdict:   " + reply.verdict());
    }
  }

  private void sendFile(Path path, Client client, Mailbox server) throws IOException {
    ClientReport report = new ClientReport(terminal(), client.mailbox(), false, null);
    terminal().out().println("\nThe client encrypts, signs and sends the file.");
    String id =
        Attachments.queue(client.mailbox().outbox(), client.server(), path, "stdin", terminal())
            .id();
    Optional<IOException> failure = client.deliver(Duration.ZERO, report).failure();
    if (failure.isPresent()) {
      throw CommandFailure.failed("the file was not delivered: " + failure.get().getMessage());
    }
    InboxEntry entry = server.inbox().find(id);
    Statement manifest = server.inbox().verify(entry, report.progress()::show);
    report.progress().clear();
    terminal().out().println("  SHA-256 of the server's copy: " + manifest.summary().sha256());
    terminal().out().println("  Verdict:   " + entry.verdict());
    acknowledge(client.mailbox().receipts().find(id));
  }

  private void acknowledge(Receipt receipt) throws IOException {
    Statement checked = Statement.fromText(receipt.toText());
    terminal()
        .out()
        .println(
            "  Receipt:   acknowledged by %s, for message %s"
                .formatted(checked.signer().fingerprint().brief(), checked.summary().briefId()));
  }
}
