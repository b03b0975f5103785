package dev.trefoil.gui.messages;

import dev.trefoil.gui.shell.Dialogs;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.gui.widget.Wording;
import dev.trefoil.messaging.home.Peer;
import dev.trefoil.support.figures.Figures;
import java.util.List;
import java.util.Optional;
import javax.swing.JComboBox;
import javax.swing.JPanel;

/** Asks whom to forward messages to. Among several peers, none is chosen beforehand. */
final class ForwardDialog {
  private ForwardDialog() {}

  static Optional<Peer> ask(Dialogs dialogs, int messages, List<Peer> peers) {
    JPanel form =
        Dialogs.form(
            "A copy is encrypted to the peer that you choose, and signed by you. It does not say who sent the original.");
    JComboBox<String> to = Ui.field(form, "Forward to", new JComboBox<>(), "width 0:0");
    peers.forEach(peer -> to.addItem(Wording.line(peer.name())));
    to.setSelectedIndex(peers.size() == 1 ? 0 : -1);
    return dialogs.ask(
        "Forward " + Figures.count(messages, "message"),
        form,
        "Forward",
        () -> {
          if (to.getSelectedIndex() < 0) {
            throw new IllegalArgumentException("choose whom to forward it to");
          }
          return peers.get(to.getSelectedIndex());
        });
  }
}
