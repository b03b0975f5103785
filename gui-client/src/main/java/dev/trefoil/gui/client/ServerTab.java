package dev.trefoil.gui.client;

import dev.trefoil.gui.shell.Dialogs;
import dev.trefoil.gui.shell.Shell;
import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.Facts;
import dev.trefoil.gui.widget.FingerprintView;
import dev.trefoil.gui.widget.Glyph;
import dev.trefoil.gui.widget.Placeholder;
import dev.trefoil.gui.widget.Prose;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.messaging.client.Client;
import dev.trefoil.messaging.home.Invitation;
import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.records.Address;
import dev.trefoil.support.Times;
import java.awt.event.KeyEvent;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;

/** Pairing, the server's address, and both fingerprints. */
final class ServerTab {
  private final Shell shell;
  private final Client client;
  private final Consumer<Peer> pinned;
  private final Command pair =
      new Command("Pair with a server…", this::askForInvitation).key(KeyEvent.VK_P);
  private final Command move = new Command("Change address…", this::askForAddress);
  private final JPanel details =
      Ui.panel("insets 10 12 12 12, wrap, gapy 12", "[0:0,grow,fill]", "");
  private final Placeholder placeholder = new Placeholder(details);
  private final JPanel page = Ui.page("[270:270,fill][]");
  private Optional<Peer> server = Optional.empty();

  /** The listener hears of each pairing and each change of address. */
  ServerTab(Shell shell, Client client, Consumer<Peer> pinned) {
    this.shell = shell;
    this.client = client;
    this.pinned = pinned;
    JPanel own = Ui.card("insets 10 12 12 12, wrap, gapy 8", "[0:0,grow,fill]", "");
    own.add(Ui.label("You", "heading"));
    own.add(FingerprintView.of("Your fingerprint", client.mailbox().home().fingerprint()));
    own.add(
        new Prose(
            "The server's owner sees this under Peers. Compare it by phone or in person.",
            "muted"));
    page.add(Ui.card(placeholder.view()));
    page.add(own);
    shell.menu("File").add(pair);
    show(Optional.empty());
  }

  Command pair() {
    return pair;
  }

  void show(Optional<Peer> now) {
    server = now;
    if (now.isEmpty()) {
      placeholder.showEmpty(
          Glyph.PERSON,
          "No server yet",
          "Pairing pins a server's identity, and gives it yours.",
          pair);
      return;
    }
    Peer peer = now.get();
    details.removeAll();
    details.add(Ui.label("Your server", "heading"));
    details.add(
        new Facts().text("Address", address()).text("Paired", Times.full(peer.pairedAt())).view());
    details.add(FingerprintView.of("Server's fingerprint", peer.fingerprint()));
    details.add(FingerprintView.comparer(peer.fingerprint()));
    details.add(move.button(), "split 3, growx 0");
    details.add(new Command("Pair with another…", pair::run).button(), "growx 0");
    details.add(new JLabel(), "growx");
    details.revalidate();
    details.repaint();
    placeholder.showContent();
  }

  private String address() {
    return server.flatMap(Peer::address).map(Address::toString).orElse("");
  }

  private void askForInvitation() {
    JPanel form =
        Dialogs.form(
            "Paste the invitation from the server's owner. Nothing is sent until the server has proved the identity that it names."
                + (server.isPresent()
                    ? " The new server takes the place of your present one."
                    : ""));
    JTextField invitation = Ui.field(form, "Invitation", Ui.input("trefoil://…"), "");
    JTextField name = Ui.field(form, "Your name", Ui.input("What the server should call you"), "");
    name.setText(shell.settings().get("name", System.getProperty("user.name", "")));
    Optional<Invitation> given =
        shell
            .dialogs()
            .ask("Pair with a server", form, "Pair", () -> Invitation.parse(invitation.getText()));
    String wish = name.getText();
    if (given.isPresent()) {
      shell.settings().put("name", wish);
      shell
          .jobs()
          .run(
              "Pairing",
              gauge -> client.pair(given.get(), wish),
              peer -> announce(peer, "Paired with the server."));
    }
  }

  private void askForAddress() {
    JPanel form = Dialogs.form("The address changes only if the same server answers there.");
    JTextField address = Ui.field(form, "New address", Ui.input("HOST:PORT"), "");
    address.setText(address());
    Optional<Address> to =
        shell
            .dialogs()
            .ask(
                "Change the server's address",
                form,
                "Change",
                () -> Address.parse(address.getText()));
    if (to.isPresent()) {
      shell
          .jobs()
          .run(
              "Calling " + to.get(),
              gauge -> client.moveTo(to.get()),
              peer -> announce(peer, "The server is now at " + to.get()));
    }
  }

  private void announce(Peer peer, String news) {
    shell.notices().good(news);
    pinned.accept(peer);
  }

  JComponent view() {
    return page;
  }
}
