package dev.trefoil.gui.messages;

import dev.trefoil.gui.shell.Jobs;
import dev.trefoil.gui.shell.Shell;
import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.gui.widget.Wording;
import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.mailbox.Damage;
import dev.trefoil.messaging.mailbox.InboxEntry;
import dev.trefoil.messaging.mailbox.Queued;
import dev.trefoil.messaging.records.Summary;
import dev.trefoil.support.figures.Figures;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JTable;
import javax.swing.SwingUtilities;

/** What can be done with the selected messages. */
final class ItemCommands {
  private final Shell shell;
  private final MessageService service;
  private final Runnable changed;
  private final Command save =
      new Command("Save…", this::save).key(KeyEvent.VK_S).tip("Decrypt into a folder");
  private final Command receipt =
      new Command("Save receipt…", this::saveReceipt)
          .tip("Save the signed receipt, which anyone can check offline");
  private final Command signature =
      new Command("Save the sender's signature…", this::saveSignature);
  private final Command verify = new Command("Verify again", this::verify);
  private final Command retry = new Command("Try again", this::retry);
  private final Command forward =
      new Command("Forward…", this::forward).tip("Send a copy to another peer, signed by you");
  private final Command delete = new Command("Delete", this::delete);
  private final Side side;
  private List<MessageItem> selected = List.of();
  private List<Peer> recipients = List.of();

  ItemCommands(Shell shell, MessageService service, Side side, Runnable changed) {
    this.side = side;
    this.shell = shell;
    this.service = service;
    this.changed = changed;
    select(List.of());
  }

  /** Offers the commands in the Message menu, and on a table by keys and the right button. */
  void install(JTable table) {
    JPopupMenu popup = new JPopupMenu();
    for (Command command : offered(save, forward, receipt, signature, verify, retry, delete)) {
      shell.menu("Message").add(command);
      popup.add(command);
    }
    table.setComponentPopupMenu(popup);
    table.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            int row = table.rowAtPoint(event.getPoint());
            if (SwingUtilities.isRightMouseButton(event) && row >= 0 && !table.isRowSelected(row)) {
              table.setRowSelectionInterval(row, row);
            }
          }
        });
    delete.bind(table, "DELETE");
  }

  /** Returns buttons for the main commands, each visible only while it applies. */
  JComponent buttons() {
    JPanel panel = Ui.panel("insets 0, gap 0", "", "");
    for (Command command : offered(save, forward, receipt, retry, delete)) {
      JButton button = command.quietButton();
      button.setVisible(command.isEnabled());
      button.addPropertyChangeListener("enabled", event -> button.setVisible(button.isEnabled()));
      panel.add(button);
    }
    return panel;
  }

  /** A client has one peer, and so nobody to forward to. */
  private List<Command> offered(Command... all) {
    return Stream.of(all).filter(one -> side == Side.SERVER || !one.equals(forward)).toList();
  }

  void setRecipients(List<Peer> peers) {
    recipients = peers;
  }

  void select(List<MessageItem> items) {
    selected = items;
    forward.setEnabled(!items.isEmpty() && entries().size() == items.size());
    save.setEnabled(!entries().isEmpty());
    verify.setEnabled(!checkable().isEmpty());
    receipt.setEnabled(items.size() == 1 && (!entries().isEmpty() || has(MessageItem.Sent.class)));
    signature.setEnabled(items.size() == 1 && entries().size() == 1);
    retry.setEnabled(
        only(MessageItem.Waiting.class)
            .anyMatch(item -> item.holdup() == MessageItem.Holdup.REFUSED));
    delete.setEnabled(!items.isEmpty());
    delete.rename(isAllArriving() ? "Cancel transfer" : "Delete");
  }

  private boolean isAllArriving() {
    return !selected.isEmpty() && only(MessageItem.Arriving.class).count() == selected.size();
  }

  private boolean has(Class<? extends MessageItem> kind) {
    return only(kind).findAny().isPresent();
  }

  private List<InboxEntry> entries() {
    return only(MessageItem.Arrived.class).map(MessageItem.Arrived::entry).toList();
  }

  private List<Queued> queued() {
    return only(MessageItem.Waiting.class).map(MessageItem.Waiting::queued).toList();
  }

  private List<Damage> damaged() {
    return only(MessageItem.Damaged.class).map(MessageItem.Damaged::damage).toList();
  }

  /** A damaged message may have been restored since. */
  private List<InboxEntry> checkable() {
    return Stream.concat(
            entries().stream(), damaged().stream().flatMap(damage -> damage.entry().stream()))
        .toList();
  }

  private <T extends MessageItem> Stream<T> only(Class<T> kind) {
    return selected.stream().filter(kind::isInstance).map(kind::cast);
  }

  private void save() {
    List<InboxEntry> entries = checkable();
    Optional<Path> folder = shell.dialogs().folder("Save into a folder");
    if (folder.isPresent()) {
      reportEach(
          "Saving",
          gauge -> service.export(entries, folder.get(), gauge::report),
          files ->
              "Saved "
                  + (files.size() == 1
                      ? files.get(0)
                      : files.size() + " messages in " + folder.get()));
    }
  }

  private void saveReceipt() {
    MessageItem item = selected.get(0);
    askWhereToSave("receipt", item.summary())
        .ifPresent(file -> report("Saving", gauge -> "Saved " + service.saveReceipt(item, file)));
  }

  private void saveSignature() {
    InboxEntry entry = entries().get(0);
    askWhereToSave("signature", entry.summary())
        .ifPresent(file -> report("Saving", gauge -> "Saved " + service.saveManifest(entry, file)));
  }

  private Optional<Path> askWhereToSave(String kind, Summary message) {
    return shell
        .dialogs()
        .newFile("Save the " + kind, Path.of(kind + "-" + message.briefId() + ".txt"));
  }

  private void verify() {
    List<InboxEntry> entries = checkable();
    reportEach(
        "Verifying",
        gauge -> service.verify(entries, gauge::report),
        sound ->
            "Verified the signature and every byte of " + Figures.count(sound.size(), "message"));
  }

  private void retry() {
    List<Queued> queued = queued();
    report(
        "Queuing",
        gauge -> {
          service.retry(queued);
          return "Queued again.";
        });
  }

  private void forward() {
    List<InboxEntry> entries = entries();
    List<Peer> others =
        recipients.stream()
            .filter(peer -> !entries.stream().allMatch(e -> e.sender().equals(peer.fingerprint())))
            .toList();
    if (others.isEmpty()) {
      shell.notices().bad("There is nobody else to forward it to. Invite someone first.");
      return;
    }
    ForwardDialog.ask(shell.dialogs(), entries.size(), others)
        .ifPresent(
            peer ->
                reportEach(
                    "Forwarding",
                    gauge -> service.forward(entries, peer, gauge::report),
                    done ->
                        "Queued " + Figures.count(done.size(), "message") + " for " + peer.name()));
  }

  private void delete() {
    List<MessageItem> items = selected;
    boolean cancels = isAllArriving();
    String what = Figures.count(items.size(), cancels ? "transfer" : "message");
    String question =
        (cancels ? "Cancel " : "Delete ")
            + what
            + "?"
            + (has(MessageItem.Arriving.class)
                ? " What has arrived of a transfer is dropped, and its sender is told."
                : "")
            + (has(MessageItem.Waiting.class)
                ? " What is deleted from the outbox is never sent."
                : "")
            + (has(MessageItem.Sent.class)
                ? " A sent message loses its receipt, and the recipient keeps its copy."
                : "")
            + (has(MessageItem.Arrived.class) || has(MessageItem.Damaged.class)
                ? " This frees the space, and cannot be undone."
                : "");
    if (shell
        .dialogs()
        .confirm(
            cancels ? "Cancel transfer" : "Delete", question, cancels ? "Drop it" : "Delete")) {
      report(
          "Deleting",
          gauge -> {
            service.delete(items);
            return (cancels ? "Cancelled " : "Deleted ") + what + ".";
          });
    }
  }

  private <T> void reportEach(
      String title, Jobs.Work<MessageService.Partial<T>> work, Function<List<T>, String> words) {
    shell
        .jobs()
        .run(
            title,
            work,
            outcome -> {
              List<Exception> failures = outcome.failures();
              if (failures.isEmpty()) {
                shell.notices().good(words.apply(outcome.done()));
              } else {
                String rest = outcome.done().isEmpty() ? "" : words.apply(outcome.done()) + ". ";
                shell
                    .notices()
                    .bad(
                        rest
                            + Figures.count(failures.size(), "message")
                            + " could not be read: "
                            + Wording.failure(failures.get(0)));
              }
            },
            changed);
  }

  private void report(String title, Jobs.Work<String> work) {
    shell.jobs().run(title, work, shell.notices()::good, changed);
  }
}
