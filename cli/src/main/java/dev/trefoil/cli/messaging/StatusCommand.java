package dev.trefoil.cli.messaging;

import com.google.gson.stream.JsonWriter;
import dev.trefoil.cli.frame.SafeText;
import dev.trefoil.messaging.home.Home;
import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.home.ServerStatus;
import dev.trefoil.messaging.home.UnreadableFileException;
import dev.trefoil.messaging.mailbox.BoxSize;
import dev.trefoil.support.Failures;
import dev.trefoil.support.Sizes;
import dev.trefoil.support.Times;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code trefoil status}. */
@Command(
    name = "status",
    description = {
      "Show a home's fingerprint, its server, and what it holds.",
      "It needs no password."
    },
    footerHeading = "%nExamples:%n",
    footer = {"  trefoil status --home srv", "  trefoil status --home srv --json"})
public final class StatusCommand extends MessagingCommand {
  @Mixin private HomeOptions options;
  @Mixin private ListPrinter listing;

  @Override
  protected int run() throws IOException {
    Home home = options.either();
    DamageReport damage = new DamageReport(home, terminal());
    Optional<ServerStatus> last = Optional.empty();
    try {
      last = home.serverStatus();
    } catch (UnreadableFileException e) {
      damage.add(Failures.explain(e));
    }
    Optional<ServerStatus> running = home.serverIsRunning() ? last : Optional.empty();
    if (listing.isJson()) {
      terminal()
          .out()
          .println(ListPrinter.object(home, (same, json) -> write(home, running, json)));
    } else {
      print(home, running);
    }
    home.upgradeObstacle()
        .ifPresent(
            why ->
                terminal()
                    .err()
                    .println(
                        SafeText.line(
                            "Note: this home is not yet upgraded, so some damage would go unnoticed: "
                                + why)));
    return damage.exitCode();
  }

  private static long pairedPeers(Home home) throws IOException {
    return home.peers().list().stream().filter(peer -> !peer.revoked()).count();
  }

  private void print(Home home, Optional<ServerStatus> running) throws IOException {
    line("Home", home.folder() + (home.needsPassword() ? " (password)" : " (no password)"));
    line("Fingerprint", home.fingerprint().grouped());
    if (home.isServer()) {
      line("Server", home.serverIsRunning() ? "running" : "stopped");
      running.ifPresent(this::print);
    }
    if (home.peers().fault().isPresent()) {
      line("Peers", "cannot be read");
    } else if (home.isServer()) {
      line("Peers", pairedPeers(home) + " paired");
      line("Invitations", home.invitations().open().size() + " open");
    } else {
      line(
          "Server",
          home.peers()
              .server()
              .map(peer -> peer.address().orElseThrow() + ", " + peer.fingerprint().grouped())
              .orElse("none; run 'trefoil pair' with an invitation"));
    }
    line("Inbox", describe(BoxSize.ofInbox(home)));
    line("Outbox", describe(BoxSize.ofOutbox(home)));
    BoxSize partial = BoxSize.ofPartial(home);
    if (partial.messages() > 0) {
      line("Partial", describe(partial));
    }
  }

  private void print(ServerStatus status) {
    List<String> names = status.connected().stream().distinct().toList();
    line("Since", Times.full(status.started()) + ", process " + status.pid());
    line("Listening", status.listening() + ", advertised as " + status.advertised());
    line("Limits", status.limits());
    line("Connected", names.isEmpty() ? "nobody" : String.join(", ", names));
  }

  private void line(String label, String value) {
    terminal().out().println("%-13s%s".formatted(label + ":", SafeText.line(value)));
  }

  private static String describe(BoxSize box) {
    return box.messages()
        + (box.messages() == 1 ? " message, " : " messages, ")
        + Sizes.format(box.bytes());
  }

  private static void write(Home home, Optional<ServerStatus> running, JsonWriter json)
      throws IOException {
    json.name("home").value(home.folder().toString());
    json.name("role").value(home.isServer() ? "server" : "client");
    json.name("fingerprint").value(home.fingerprint().hex());
    json.name("password").value(home.needsPassword());
    json.name("running").value(home.serverIsRunning());

    if (running.isPresent()) {
      json.name("pid").value(running.get().pid());
      json.name("started").value(running.get().started().toString());
      json.name("listening").value(running.get().listening().toString());
      json.name("advertised").value(running.get().advertised().toString());
      json.name("limits").value(running.get().limits());
      json.name("connected").beginArray();
      for (String name : running.get().connected()) {
        json.value(name);
      }
      json.endArray();
    }
    boolean readable = home.peers().fault().isEmpty();
    Optional<Peer> server = readable ? home.peers().server() : Optional.empty();
    if (server.isPresent()) {
      json.name("server").value(server.get().address().orElseThrow().toString());
      json.name("serverFingerprint").value(server.get().fingerprint().hex());
    }
    json.name("peers").value(readable ? pairedPeers(home) : 0);
    json.name("invitations").value(readable ? home.invitations().open().size() : 0);
    write("inbox", BoxSize.ofInbox(home), json);
    write("outbox", BoxSize.ofOutbox(home), json);
    write("partial", BoxSize.ofPartial(home), json);
  }

  private static void write(String name, BoxSize box, JsonWriter json) throws IOException {
    json.name(name).beginObject();
    json.name("messages").value(box.messages()).name("bytes").value(box.bytes()).endObject();
  }
}
