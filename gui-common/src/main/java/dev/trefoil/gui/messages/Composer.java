package dev.trefoil.gui.messages;

import dev.trefoil.gui.shell.Dialogs;
import dev.trefoil.gui.shell.Shell;
import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.Editor;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.gui.widget.Wording;
import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.support.figures.Figures;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;

/**
 * The box in which text is typed and files are chosen. It hands both to the {@link MessageService}.
 */
final class Composer {
  private record Recipient(Peer peer) {
    @Override
    public String toString() {
      return Wording.line(peer.name());
    }
  }

  private final Shell shell;
  private final MessageService service;
  private final Side side;
  private final Runnable changed;
  private final Command send =
      new Command("Send", this::sendText).tip("Encrypt, sign and send (Enter)");
  private final Command attach =
      new Command("Send files…", this::chooseFiles)
          .key(KeyEvent.VK_O)
          .tip("Or drop files on the window");
  private final Editor editor = new Editor("Message", send);
  private final JComboBox<Recipient> to = new JComboBox<>();
  private final JPanel panel = Ui.card("insets 4 4 6 6, gap 6 2", "[0:0,grow][][]", "");
  private List<Peer> recipients = List.of();
  private boolean queuing;

  Composer(Shell shell, MessageService service, Side side, Runnable changed) {
    this.shell = shell;
    this.service = service;
    this.side = side;
    this.changed = changed;
    panel.add(Ui.scroll(editor), "span, growx, width 0:0, hmin 44, wrap");
    if (side == Side.SERVER) {
      JPanel address = Ui.panel("insets 0 6 0 0", "", "");
      Ui.field(address, "To", to, "width 140::260");
      panel.add(address);
    } else {
      panel.add(
          Ui.label("Encrypted to the server, signed by you, and receipted.", "muted small"),
          "gapleft 6");
    }
    panel.add(attach.button());
    panel.add(send.primaryButton());
    shell.menu("File").add(attach);
    Ui.onEdit(editor, this::enable);
    enable();
  }

  void setRecipients(List<Peer> peers) {
    if (!peers.equals(recipients)) {
      Optional<Peer> chosen = recipient();
      recipients = peers;
      to.removeAllItems();
      peers.forEach(peer -> to.addItem(new Recipient(peer)));
      to.setSelectedIndex(peers.size() == 1 && (chosen.isEmpty() || side == Side.CLIENT) ? 0 : -1);
      chosen.ifPresent(peer -> choose(peer.fingerprint()));
      enable();
    }
  }

  /** Addresses the next message to a peer, unless one for someone else is being typed. */
  void suggest(Fingerprint peer) {
    if (editor.getText().isEmpty()) {
      choose(peer);
    }
  }

  private void choose(Fingerprint peer) {
    for (int i = 0; i < recipients.size(); i++) {
      if (recipients.get(i).fingerprint().equals(peer)) {
        to.setSelectedIndex(i);
      }
    }
  }

  private Optional<Peer> recipient() {
    return to.getSelectedItem() instanceof Recipient chosen
        ? Optional.of(chosen.peer())
        : Optional.empty();
  }

  private Optional<Peer> requireRecipient() {
    if (recipient().isEmpty()) {
      shell
          .notices()
          .bad(recipients.isEmpty() ? side.withoutPeers() : "Choose whom to send it to.");
    }
    return recipient();
  }

  private void enable() {
    boolean anyone = !recipients.isEmpty();
    editor.setHint(anyone ? side.prompt() : side.withoutPeers());
    to.setEnabled(anyone);
    attach.setEnabled(anyone);
    send.setEnabled(anyone && !queuing && !editor.getText().isBlank());
  }

  private void sendText() {
    String text = editor.getText();
    Optional<Peer> peer = requireRecipient();
    if (peer.isEmpty()) {
      return;
    }
    focus();
    setQueuing(true);
    shell
        .jobs()
        .run(
            "Sealing the message",
            gauge -> service.sendText(peer.get(), text),
            message -> editor.clearIf(text),
            () -> {
              setQueuing(false);
              changed.run();
            });
  }

  private void setQueuing(boolean now) {
    queuing = now;
    enable();
  }

  private void chooseFiles() {
    requireRecipient()
        .ifPresent(
            peer ->
                sendFiles(peer, shell.dialogs().openFiles("Send files to " + peer.name(), "Send")));
  }

  /**
   * Sends dropped files. A drop is easily made by mistake, and a server has many peers, so it asks.
   */
  void drop(List<Path> files) {
    String what =
        files.size() == 1
            ? Wording.line(String.valueOf(files.get(0).getFileName()))
            : files.size() + " files";
    requireRecipient()
        .filter(
            peer ->
                shell
                    .dialogs()
                    .ask(
                        "Send files",
                        Dialogs.form("Send " + what + " to " + peer.name() + "?"),
                        "Send"))
        .ifPresent(peer -> sendFiles(peer, files));
  }

  void sendFiles(Peer peer, List<Path> files) {
    shell
        .jobs()
        .run(
            "Sealing " + Figures.count(files.size(), "file"),
            gauge -> service.sendFiles(peer, files, gauge::report),
            this::showUnsent,
            changed);
  }

  private void showUnsent(List<Exception> failures) {
    if (!failures.isEmpty()) {
      String reasons = failures.stream().map(Wording::failure).collect(Collectors.joining(". "));
      shell.notices().bad(Figures.count(failures.size(), "file") + " not sent: " + reasons);
    }
  }

  void focus() {
    editor.requestFocusInWindow();
  }

  JComponent view() {
    return panel;
  }
}
