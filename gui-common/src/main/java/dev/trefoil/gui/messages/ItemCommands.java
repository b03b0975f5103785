package dev.trefoil.gui.messages;

import dev.trefoil.gui.shell.Jobs;
import dev.trefoil.gui.shell.Shell;
import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.gui.widget.Wording;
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
  private final Command delete = new Command("Delete", this::delete);
  private List<MessageItem> selected = List.of();

  ItemCommands(Shell shell, MessageService service, Runnable changed) {
    this.shell = shell;
    this.service = service;
    this.changed = changed;
    select(List.of());
  }

  /** Offers the commands in the Message menu, and on a table by keys and the right button. */
  void install(JTable table) {
    JPopupMenu popup = new JPopupMenu();
    for (Command command : List.of(save, receipt, signature, verify, retry, delete)) {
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
    for (Command command : List.of(save, receipt, retry, delete)) {
      JButton button = command.quietButton();
      button.setVisible(command.isEnabled());
      button.addPropertyChangeListener("enabled", event -> button.setVisible(button.isEnabled()));
      panel.add(button);
    }
    return panel;
  }

  void select(List<MessageItem> items) {
    selected = items;
    save.setEnabled(!entries().isEmpty());
    verify.setEnabled(!checkable().isEmpty());
    receipt.setEnabled(items.size() == 1 && queued().isEmpty() && damaged().isEmpty());
    signature.setEnabled(items.size() == 1 && entries().size() == 1);
    retry.setEnabled(queued().stream().anyMatch(message -> message.refusal().isPresent()));
    delete.setEnabled(!entries().isEmpty() || !queued().isEmpty() || !damaged().isEmpty());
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

  private void delete() {
    List<InboxEntry> entries = entries();
    List<Queued> queued = queued();
    List<Damage> damaged = damaged();
    String what = Figures.count(entries.size() + queued.size() + damaged.size(), "message");
    String loss =
        entries.isEmpty() && damaged.isEmpty()
            ? "What is deleted from the outbox is never sent."
            : "This frees the space, and cannot be undone.";
    if (shell.dialogs().confirm("Delete", "Delete " + what + "? " + loss, "Delete")) {
      report(
          "Deleting",
          gauge -> {
            service.delete(entries, queued, damaged);
            return "Deleted " + what + ".";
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
