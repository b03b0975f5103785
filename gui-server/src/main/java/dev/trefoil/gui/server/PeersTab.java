package dev.trefoil.gui.server;

import dev.trefoil.gui.shell.Poller;
import dev.trefoil.gui.shell.Shell;
import dev.trefoil.gui.widget.Cell;
import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.FingerprintView;
import dev.trefoil.gui.widget.Glyph;
import dev.trefoil.gui.widget.Listing;
import dev.trefoil.gui.widget.Prose;
import dev.trefoil.gui.widget.Tone;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.gui.widget.Wording;
import dev.trefoil.messaging.home.Home;
import dev.trefoil.messaging.home.IssuedInvitation;
import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.home.UnreadableFileException;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.support.Times;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.ListSelectionModel;

/** Who may send and who is connected, open invitations, and the fingerprints to compare. */
final class PeersTab {
  /** A row: a peer, or an invitation that nobody has used yet. */
  private sealed interface Guest {
    Object key();

    String name();

    Cell state();

    String since();
  }

  private record PairedGuest(Peer peer, Optional<String> from, Optional<Instant> visit)
      implements Guest {
    @Override
    public Object key() {
      return peer.fingerprint();
    }

    @Override
    public String name() {
      return peer.name();
    }

    @Override
    public Cell state() {
      if (peer.revoked()) {
        return Cell.status(
            "Revoked" + peer.revokedAt().map(time -> " " + Times.brief(time)).orElse(""),
            Tone.BAD,
            Glyph.CLOSE);
      }
      return from.map(address -> Cell.status("Connected from " + address, Tone.GOOD, Glyph.DOT))
          .orElse(Cell.status("Away", Tone.MUTED, Glyph.DOT));
    }

    @Override
    public String since() {
      return from.isPresent()
          ? "Here now"
          : visit
              .map(time -> "Last visit " + Times.brief(time))
              .orElse("Paired " + Times.brief(peer.pairedAt()));
    }

    String history() {
      return "Paired "
          + Times.full(peer.pairedAt())
          + visit.map(time -> " · last visit " + Times.full(time)).orElse("")
          + peer.revokedAt().map(time -> " · revoked " + Times.full(time)).orElse("");
    }
  }

  private record Invited(IssuedInvitation ticket) implements Guest {
    @Override
    public Object key() {
      return ticket.id();
    }

    @Override
    public String name() {
      return ticket.name().isEmpty() ? "Invitation " + ticket.id() : ticket.name();
    }

    @Override
    public Cell state() {
      return Cell.status("Invited", Tone.WARNING, Glyph.CLOCK);
    }

    @Override
    public String since() {
      return "Expires " + Times.brief(ticket.expires());
    }
  }

  private final Home home;
  private final ServerControl control;
  private final Consumer<List<String>> connected;
  private final Poller<List<Guest>> poller;
  private final PeerCommands commands;
  private final Listing<Guest> list =
      new Listing<>(
          "Peers",
          Guest::key,
          List.of(
              new Listing.Column<>("Name", 0, guest -> Cell.of(guest.name())),
              new Listing.Column<>("State", 270, Guest::state),
              new Listing.Column<>("When", 166, guest -> Cell.muted(guest.since()))));
  private final JPanel details = Ui.card("insets 8 12 12 12, wrap, gapy 8", "[0:0,grow,fill]", "");
  private final JPanel page = Ui.page("[0:0,grow,fill][][]");
  private final Prose history = Prose.value("History", "", "muted small");

  private Optional<Object> detailed = Optional.empty();

  /** The listener hears the names of those who are connected. */
  PeersTab(Shell shell, Home home, ServerControl control, Consumer<List<String>> connected) {

    this.home = home;
    this.control = control;
    this.connected = connected;
    poller = shell.poll(this::load, this::show);
    commands = new PeerCommands(shell, home, control, poller::refresh);
    JPanel own = Ui.card("insets 6 12 10 12", "[0:0,grow,fill]", "");
    own.add(FingerprintView.of("This server's fingerprint", home.fingerprint()));
    page.add(Ui.card(list.view()));
    page.add(details);
    page.add(own);
    details.setVisible(false);
    list.table().setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    list.onSelection(this::showDetails);
  }

  Command invite() {
    return commands.invite();
  }

  void refresh() {
    poller.refresh();
  }

  private List<Guest> load() throws IOException {
    Map<Fingerprint, String> addresses = new HashMap<>();
    control
        .connections()
        .forEach(open -> addresses.putIfAbsent(open.peer().fingerprint(), open.from()));
    Map<Fingerprint, Instant> visits = visits();
    List<Guest> guests = new ArrayList<>();
    for (Peer peer : home.peers().list()) {
      Fingerprint who = peer.fingerprint();
      guests.add(
          new PairedGuest(
              peer, Optional.ofNullable(addresses.get(who)), Optional.ofNullable(visits.get(who))));
    }
    home.invitations().open().forEach(ticket -> guests.add(new Invited(ticket)));
    return guests;
  }

  private Map<Fingerprint, Instant> visits() {
    try {
      return home.visits().all();
    } catch (UnreadableFileException writtenAgainAtTheNextVisit) {
      return Map.of();
    }
  }

  private void show(List<Guest> guests) {
    list.show(guests);
    if (guests.isEmpty()) {
      list.placeholder()
          .showEmpty(
              Glyph.PERSON,
              "No peers yet",
              "Each person pairs once, with an invitation from you.",
              invite());
    } else if (list.selected().isEmpty()) {
      list.selectFirst();
    }
    connected.accept(
        guests.stream()
            .filter(guest -> guest instanceof PairedGuest paired && paired.from().isPresent())
            .map(Guest::name)
            .toList());
  }

  private void showDetails() {
    Optional<Guest> guest = list.selected().stream().findFirst();
    if (guest.orElse(null) instanceof PairedGuest paired) {
      history.display(paired.history());
    }
    // A peer that merely connects or leaves must not wipe a fingerprint that is being compared.
    Optional<Object> subject =
        guest.map(row -> row instanceof PairedGuest paired ? paired.peer() : row);
    if (subject.equals(detailed)) {
      return;
    }
    detailed = subject;
    details.removeAll();
    details.setVisible(guest.isPresent());
    guest.ifPresent(this::describe);
    details.revalidate();
    details.repaint();
  }

  private void describe(Guest guest) {
    details.add(Ui.label(Wording.line(guest.name()), "heading"), "split, growx");
    if (guest instanceof PairedGuest paired) {
      Peer peer = paired.peer();
      Command revoke = new Command("Revoke…", () -> commands.revoke(peer));
      revoke.setEnabled(!peer.revoked());
      details.add(new Command("Rename…", () -> commands.rename(peer)).quietButton(), "growx 0");
      details.add(revoke.quietButton(), "growx 0, wrap");
      details.add(history);
      details.add(FingerprintView.of("Peer's fingerprint", peer.fingerprint()));
      details.add(FingerprintView.comparer(peer.fingerprint()));
    } else if (guest instanceof Invited invited) {
      details.add(
          new Command("Withdraw", () -> commands.withdraw(invited.ticket())).quietButton(),
          "growx 0, wrap");
      details.add(
          new Prose(
              "It works once, until "
                  + Times.full(invited.ticket().expires())
                  + ". The server keeps only its hash, so it cannot be shown again.",
              "muted"));
    }
  }

  JComponent view() {
    return page;
  }
}
