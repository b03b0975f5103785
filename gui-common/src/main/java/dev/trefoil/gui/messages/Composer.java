package dev.trefoil.gui.messages;

import dev.trefoil.gui.shell.Dialogs;
import dev.trefoil.gui.shell.Shell;
import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.Editor;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.gui.widget.Wording;
import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.support.Texts;
import dev.trefoil.support.figures.Figures;
import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/**
 * The box in which text is typed and files are chosen. It hands both to the {@link MessageService}.
 */
final class Composer {
  /** How many of the things that a zip leaves out fit in a notice. */
  private static final int MAX_NAMED = 3;

  private record Recipient(Peer peer) {
    @Override
    public String toString() {
      return Wording.line(peer.name());
    }
  }

  /** A longer name loses its middle on the button, since names that are alike differ at the end. */
  private static final int MAX_NAME_LENGTH = 18;

  private final Shell shell;
  private final MessageService service;
  private final Side side;
  private final Runnable changed;
  private final Command send =
      new Command("Send", this::sendText).tip("Encrypt, sign and send (Enter)");
  private final Command attach =
      new Command("Send files…", this::chooseFiles)
          .key(KeyEvent.VK_O)
          .tip("Or drop them on the window. A folder goes as one zip.");
  private final Editor editor = new Editor("Message", send);
  private final JComboBox<Recipient> to = new JComboBox<>();
  private final Addressee addressee = new Addressee();
  private final JLabel caution = Ui.named(Ui.label(" ", "warning small"), "Caution");
  private final JPanel panel = Ui.card("insets 4 4 6 6, gap 6 2", "[0:0,grow][][]", "");
  private List<Peer> recipients = List.of();
  private boolean queuing;
  private boolean showing;

  Composer(Shell shell, MessageService service, Side side, Runnable changed) {
    this.shell = shell;
    this.service = service;
    this.side = side;
    this.changed = changed;
    panel.add(Ui.scroll(editor), "span, growx, width 0:0, hmin 44, wrap");
    if (side == Side.SERVER) {
      JPanel address = Ui.panel("insets 0 6 0 0", "", "");
      Ui.field(address, "To", to, "width 100:140:260");
      panel.add(address);
      to.addActionListener(event -> choose());
    } else {
      panel.add(
          Ui.label("Encrypted to the server, signed by you, and receipted.", "muted small"),
          "gapleft 6");
    }
    panel.add(attach.button());
    panel.add(send.primaryButton(), "wrap");
    panel.add(caution, "span, gapleft 6, width 0:0, growx, hidemode 3");
    caution.setVisible(false);
    shell.menu("File").add(attach);
    Ui.onEdit(editor, this::edited);
    enable();
  }

  void setRecipients(List<Peer> peers) {
    if (!peers.equals(recipients)) {
      recipients = peers;
      showing = true;
      to.removeAllItems();
      peers.forEach(peer -> to.addItem(new Recipient(peer)));
      showing = false;
      enable();
    }
  }

  /** Takes the other sides of the selected messages; see {@link Addressee}. */
  void lookAt(Set<Fingerprint> peers, boolean byTheUser) {
    addressee.lookAt(peers, byTheUser);
    enable();
  }

  /**
   * Returns whether the selection may move to a new message by itself. It may not while a reply is
   * being written, nor to this side's own message for someone else, which would readdress the next.
   */
  boolean allowsFollowing(MessageItem newest) {
    return side == Side.CLIENT
        || (!addressee.isSettled()
            && (newest.isIncoming()
                || recipient().stream()
                    .allMatch(peer -> peer.fingerprint().equals(newest.fingerprint()))));
  }

  private void choose() {
    if (!showing && to.getSelectedItem() instanceof Recipient chosen) {
      addressee.choose(chosen.peer().fingerprint());
      enable();
    }
  }

  private void edited() {
    if (!editor.getText().isEmpty()) {
      addressee.setDraft(true);
    }
    enable();
    // Typing over a selected draft empties the box for a moment, which does not end the draft.
    SwingUtilities.invokeLater(
        () -> {
          addressee.setDraft(!editor.getText().isEmpty());
          enable();
        });
  }

  private Optional<Peer> recipient() {
    return side == Side.CLIENT ? recipients.stream().findFirst() : addressee.among(recipients);
  }

  private void showRecipient() {
    Optional<Peer> peer = recipient();
    showing = true;
    to.setSelectedItem(peer.map(Recipient::new).orElse(null));
    showing = false;
    Optional<String> name = peer.map(known -> Wording.line(known.name()));
    send.rename(name.map(whole -> "Send to " + shortened(whole)).orElse("Send"));
    caution.setText(
        name.map(whole -> "This goes to " + whole + ", but the selected message is someone else's.")
            .orElse(" "));
    caution.setVisible(peer.isPresent() && addressee.differsFromShown());
  }

  private static String shortened(String name) {
    return name.codePointCount(0, name.length()) <= MAX_NAME_LENGTH
        ? name
        : Texts.start(name, MAX_NAME_LENGTH - 7)
            + "…"
            + name.substring(name.offsetByCodePoints(name.length(), -6));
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
    if (side == Side.SERVER) {
      showRecipient();
    }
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
            message -> {
              addressee.used();
              editor.clearIf(text);
            },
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
                sendFiles(
                    peer,
                    shell
                        .dialogs()
                        .openFilesOrFolders("Send files or folders to " + peer.name(), "Send")));
  }

  /**
   * Sends dropped files. A drop is easily made by mistake, and a server has many peers, so it asks.
   */
  void drop(List<Path> files) {
    String what =
        files.size() == 1
            ? Wording.line(String.valueOf(files.get(0).getFileName()))
            : files.size() + " files";
    String zip = files.stream().anyMatch(Files::isDirectory) ? " A folder goes as one zip." : "";
    requireRecipient()
        .filter(
            peer ->
                shell
                    .dialogs()
                    .ask(
                        "Send files",
                        Dialogs.form("Send " + what + " to " + peer.name() + "?" + zip),
                        "Send"))
        .ifPresent(peer -> sendFiles(peer, files));
  }

  void sendFiles(Peer peer, List<Path> files) {
    if (!files.isEmpty()) {
      addressee.used();
    }
    shell
        .jobs()
        .run(
            "Sealing " + Figures.count(files.size(), "file"),
            gauge -> service.sendFiles(peer, files, gauge::report),
            this::showUnsent,
            changed);
  }

  private void showUnsent(MessageService.Omissions omitted) {
    List<String> news = new ArrayList<>();
    List<Exception> failures = omitted.failures();
    if (!failures.isEmpty()) {
      String reasons = failures.stream().map(Wording::failure).collect(Collectors.joining(". "));
      news.add(Figures.count(failures.size(), "file") + " not sent: " + reasons);
    }
    List<String> leftOut = omitted.leftOut();
    if (!leftOut.isEmpty()) {
      int named = Math.min(leftOut.size(), MAX_NAMED);
      news.add(
          "Left out of the zip: "
              + String.join(", ", leftOut.subList(0, named))
              + (named == leftOut.size() ? "" : ", and " + (leftOut.size() - named) + " more"));
    }
    if (!news.isEmpty()) {
      shell.notices().bad(String.join(". ", news));
    }
  }

  void focus() {
    editor.requestFocusInWindow();
  }

  JComponent view() {
    return panel;
  }
}
