package dev.trefoil.gui.server;

import dev.trefoil.gui.shell.Dialogs;
import dev.trefoil.gui.shell.Jobs;
import dev.trefoil.gui.shell.Shell;
import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.messaging.home.Home;
import dev.trefoil.messaging.home.Invitation;
import dev.trefoil.messaging.home.Invitations;
import dev.trefoil.messaging.home.IssuedInvitation;
import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.mailbox.BoxSize;
import dev.trefoil.messaging.server.Server;
import dev.trefoil.support.figures.Figures;
import java.awt.event.KeyEvent;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;

/** Invites, renames and revokes peers. */
final class PeerCommands {
  private static final List<Duration> LIFETIMES =
      List.of(Duration.ofHours(1), Duration.ofDays(1), Duration.ofDays(7), Duration.ofDays(30));

  private final Shell shell;
  private final Home home;
  private final ServerControl control;
  private final Runnable changed;
  private final Command invite = new Command("Invite…", this::askWhomToInvite).key(KeyEvent.VK_I);

  PeerCommands(Shell shell, Home home, ServerControl control, Runnable changed) {
    this.shell = shell;
    this.home = home;
    this.control = control;
    this.changed = changed;
    shell.menu("File").add(invite);
  }

  Command invite() {
    return invite;
  }

  private void askWhomToInvite() {
    Optional<Server> server = control.running();
    if (server.isEmpty()) {
      shell.notices().bad("Start the server first: an invitation holds its address.");
      return;
    }
    JPanel form = Dialogs.form("An invitation lets one person pair with this server, once.");
    JTextField name = Ui.field(form, "Name", Ui.input("Leave empty to let them choose"), "");
    JComboBox<String> lasts = Ui.field(form, "Expires after", new JComboBox<>(), "");
    LIFETIMES.forEach(
        time -> lasts.addItem(time.toDays() == 0 ? "1 hour" : Figures.count(time.toDays(), "day")));
    lasts.setSelectedIndex(LIFETIMES.indexOf(Invitations.DEFAULT_LIFETIME));
    shell.settings().remember("invitation", lasts);
    if (shell.dialogs().ask("Invite someone", form, "Invite")) {
      String whom = name.getText();
      Duration lifetime = LIFETIMES.get(lasts.getSelectedIndex());
      shell
          .jobs()
          .run("Inviting", gauge -> server.get().invite(whom, lifetime), this::handOver, changed);
    }
  }

  private void handOver(Invitation invitation) {
    JPanel form =
        Dialogs.form(
            "Send this line privately: whoever uses it first is paired. It cannot be shown again.");
    JTextArea line = Ui.named(new JTextArea(invitation.toLine(), 3, 0), "Invitation");
    line.setEditable(false);
    line.setLineWrap(true);
    Ui.letTabLeave(line);
    form.add(new JScrollPane(Ui.styled(line, "code")), "span, growx, wmin 0");
    if (invitation.address().host().startsWith("127.")) {
      Dialogs.addText(
          form,
          "This address works only on this machine. File > Network opens the server to others.",
          "warning");
    }
    if (shell.dialogs().offer("Invitation", form, "Copy")) {
      Ui.copy(invitation.toLine());
      shell.notices().good("The invitation is on the clipboard.");
    }
  }

  void rename(Peer peer) {
    JPanel form = Dialogs.form("The name is only a label on this server.");
    JTextField name = Ui.field(form, "Name", new JTextField(peer.name()), "");
    name.selectAll();
    if (shell.dialogs().ask("Rename", form, "Rename")) {
      String wanted = name.getText();
      report(
          "Renaming",
          gauge -> "Renamed to " + home.peers().rename(peer.fingerprint(), wanted).name());
    }
  }

  void revoke(Peer peer) {
    shell
        .jobs()
        .run(
            "Counting queued mail",
            gauge -> BoxSize.ofOutbox(home, peer.fingerprint()).messages(),
            queued -> confirmRevoking(peer, queued));
  }

  private void confirmRevoking(Peer peer, int queued) {
    String question =
        "Revoke "
            + peer.name()
            + "? Their connections close, and only a new invitation lets them back in. Their messages stay."
            + (queued == 0
                ? ""
                : " "
                    + Figures.count(queued, "queued message")
                    + " for them will not be delivered.");
    if (shell.dialogs().confirm("Revoke", question, "Revoke")) {
      report("Revoking", gauge -> "Revoked " + home.peers().revoke(peer.fingerprint()).name());
    }
  }

  void withdraw(IssuedInvitation ticket) {
    report(
        "Withdrawing",
        gauge -> {
          home.invitations().withdraw(ticket.id());
          return "The invitation no longer works.";
        });
  }

  private void report(String title, Jobs.Work<String> work) {
    shell.jobs().run(title, work, shell.notices()::good, changed);
  }
}
