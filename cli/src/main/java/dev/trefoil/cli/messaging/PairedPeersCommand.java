package dev.trefoil.cli.messaging;

import dev.trefoil.cli.frame.Exit;
import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.home.Peers;
import dev.trefoil.messaging.records.Address;
import dev.trefoil.support.Times;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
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
  private static final ListPrinter.ListFormat<Peer> LAYOUT =
      new ListPrinter.ListFormat<>(
          List.of("FINGERPRINT", "PAIRED", "STATE", "NAME"),
          peer ->
              List.of(
                  peer.fingerprint().hex(),
                  Times.full(peer.pairedAt()),
                  peer.revoked() ? "revoked" : "paired",
                  peer.name() + peer.address().map(address -> " at " + address).orElse("")),
          (peer, json) -> {
            json.name("name").value(peer.name());
            json.name("fingerprint").value(peer.fingerprint().hex());
            json.name("paired").value(peer.pairedAt().toString());
            json.name("revoked").value(peer.revoked());
            json.name("address").value(peer.address().map(Address::toString).orElse(null));
          });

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
    Peers peers = home.either().peers();
    if (reset) {
      peers.reset();
    }
    List<Peer> changed = new ArrayList<>();
    for (int i = 0; i < renames.size(); i += 2) {
      changed.add(peers.rename(peers.find(renames.get(i)).fingerprint(), renames.get(i + 1)));
    }
    for (String peer : revocations) {
      changed.add(peers.revoke(peers.find(peer).fingerprint()));
    }
    listing.print(
        terminal(),
        changed.isEmpty() ? peers.list() : changed,
        LAYOUT,
        "There are no peers yet. A server makes an invitation with 'trefoil invite'.");
    return Exit.OK;
  }
}
