package dev.trefoil.cli.messaging;

import dev.trefoil.cli.frame.Exit;
import dev.trefoil.cli.frame.SafeText;
import dev.trefoil.messaging.home.Home;
import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.home.Peers;
import dev.trefoil.messaging.home.UnreadableFileException;
import dev.trefoil.messaging.mailbox.BoxSize;
import dev.trefoil.messaging.records.Address;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.support.Failures;
import dev.trefoil.support.Times;
import dev.trefoil.support.figures.Figures;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code trefoil peers}. */
@Command(
    name = "peers",
    description = {
      "List, name or revoke the identities that this home trusts.",
      "PEER is a name, or the first digits of a fingerprint."
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  trefoil peers --home srv",
      "  trefoil peers --home srv --rename 5be1c07a 'Alice (laptop)'",
      "  trefoil peers --home srv --revoke bob"
    })
public final class PairedPeersCommand extends MessagingCommand {

  @Mixin private HomeOptions home;

  @Option(
      names = "--rename",
      arity = "2",
      paramLabel = "PEER NAME",
      hideParamSyntax = true,
      description = "Give a peer another name.")
  private List<String> renames = new ArrayList<>();

  @Option(
      names = "--revoke",
      paramLabel = "PEER",
      description = "Shut a peer out and close its connections. Its messages stay.")
  private List<String> revocations = new ArrayList<>();

  @Option(
      names = "--reset",
      description = "If the list is damaged or missing, start an empty one. Everyone pairs again.")
  private boolean reset;

  @Mixin private ListPrinter listing;

  @Override
  protected int run() throws IOException {
    Home opened = home.either();
    Peers peers = opened.peers();
    if (reset) {
      peers.reset();
    }
    List<Peer> changed = new ArrayList<>();
    for (int i = 0; i < renames.size(); i += 2) {
      changed.add(peers.rename(peers.find(renames.get(i)).fingerprint(), renames.get(i + 1)));
    }
    for (String peer : revocations) {
      Peer revoked = peers.revoke(peers.find(peer).fingerprint());
      changed.add(revoked);
      int waiting = BoxSize.ofOutbox(opened, revoked.fingerprint()).messages();
      if (waiting > 0) {
        terminal()
            .err()
            .println(
                "%s for %s will not be delivered; see 'trefoil outbox'."
                    .formatted(
                        Figures.count(waiting, "queued message"), SafeText.line(revoked.name())));
      }
    }
    listing.print(
        terminal(),
        changed.isEmpty() ? peers.list() : changed,
        layout(visits(opened)),
        "There are no peers yet. A server makes an invitation with 'trefoil invite'.");
    return Exit.OK;
  }

  private Map<Fingerprint, Instant> visits(Home opened) {
    try {
      return opened.visits().all();
    } catch (UnreadableFileException e) {
      terminal().err().println("Note: " + SafeText.line(Failures.explain(e)));
      return Map.of();
    }
  }

  private static ListPrinter.ListFormat<Peer> layout(Map<Fingerprint, Instant> visits) {
    Function<Peer, Optional<Instant>> visit =
        peer -> Optional.ofNullable(visits.get(peer.fingerprint()));
    return new ListPrinter.ListFormat<>(
        List.of("FINGERPRINT", "PAIRED", "LAST VISIT", "STATE", "NAME"),
        peer ->
            List.of(
                peer.fingerprint().hex(),
                Times.full(peer.pairedAt()),
                visit.apply(peer).map(Times::full).orElse("-"),
                peer.revoked()
                    ? "revoked" + peer.revokedAt().map(time -> " " + Times.full(time)).orElse("")
                    : "paired",
                peer.name() + peer.address().map(address -> " at " + address).orElse("")),
        (peer, json) -> {
          json.name("name").value(peer.name());
          json.name("fingerprint").value(peer.fingerprint().hex());
          json.name("paired").value(peer.pairedAt().toString());
          json.name("revoked").value(peer.revoked());
          json.name("address").value(peer.address().map(Address::toString).orElse(null));
          json.name("revokedAt").value(peer.revokedAt().map(Instant::toString).orElse(null));
          json.name("lastVisit").value(visit.apply(peer).map(Instant::toString).orElse(null));
        });
  }
}
