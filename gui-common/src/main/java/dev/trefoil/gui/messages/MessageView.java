package dev.trefoil.gui.messages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.gui.shell.Jobs;
import dev.trefoil.gui.widget.Cell;
import dev.trefoil.gui.widget.Facts;
import dev.trefoil.gui.widget.Glyph;
import dev.trefoil.gui.widget.Placeholder;
import dev.trefoil.gui.widget.Prose;
import dev.trefoil.gui.widget.Stack;
import dev.trefoil.gui.widget.Tone;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.gui.widget.Wording;
import dev.trefoil.messaging.mailbox.InboxEntry;
import dev.trefoil.messaging.records.MessageType;
import dev.trefoil.messaging.records.Summary;
import dev.trefoil.support.Sizes;
import dev.trefoil.support.Times;
import dev.trefoil.support.figures.Figures;
import java.awt.Point;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;

/** Shows the selected message: its verdict, its content, and the evidence. */
final class MessageView {
  /** Laying out more would stall the event thread. */
  private static final int MAX_SHOWN_CHARACTERS = 20_000;

  private final MessageService service;
  private final Jobs jobs;
  private final JLabel heading = Ui.named(Ui.label(" ", "heading"), "Peer");
  private final JLabel verdict = Ui.named(Ui.label(" ", "plain"), "Verdict");
  private final Stack body = new Stack("insets 4 12 10 12, gapy 10");
  private final JScrollPane scroll = Ui.scroll(body);
  private final Placeholder placeholder;
  private List<MessageItem> shown = List.of();

  MessageView(MessageService service, Jobs jobs, JComponent buttons) {
    this.service = service;
    this.jobs = jobs;
    JPanel panel = Ui.panel("insets 8 0 0 0, gap 0", "[0:0,grow,fill][]", "[][]6[0:0,grow,fill]");
    panel.add(heading, "gapleft 12");
    panel.add(buttons, "gapright 6, wrap");
    panel.add(verdict, "gapleft 12, span, width 0:0, wrap");
    panel.add(scroll, "span, width 0:0, height 0:0");
    placeholder = new Placeholder(panel);
    show(List.of());
  }

  /** Returns a message's verdict or state, in a word. */
  static Cell state(MessageItem item) {
    if (item instanceof MessageItem.Damaged) {
      return Cell.status("Damaged", Tone.BAD, Glyph.ALERT);
    }
    if (item instanceof MessageItem.Waiting waiting) {
      return waiting.queued().refusal().isPresent()
          ? Cell.status("Refused", Tone.BAD, Glyph.ALERT)
          : Cell.status("Queued", Tone.WARNING, Glyph.CLOCK);
    }
    return Cell.status(
        item instanceof MessageItem.Sent ? "Receipted" : "Verified", Tone.GOOD, Glyph.CHECK);
  }

  void show(List<MessageItem> items) {
    shown = items;
    body.clear();
    scroll.getViewport().setViewPosition(new Point());
    if (items.isEmpty()) {
      placeholder.showEmpty(
          Glyph.FILE, "Nothing selected", "Select a message to read it and see what was checked.");
      return;
    }
    placeholder.showContent();
    MessageItem item = items.get(0);
    if (items.size() > 1) {
      heading.setText(Figures.count(items.size(), "message"));
      Cell.muted(Sizes.format(items.stream().mapToLong(each -> each.summary().size()).sum()))
          .showIn(verdict);
    } else if (item instanceof MessageItem.Damaged damaged) {
      heading.setText((item.isIncoming() ? "From " : "To ") + item.peer());
      showUnreadable(damaged.damage().problem());
    } else if (item instanceof MessageItem.Arrived received) {
      heading.setText("From " + item.peer());
      open(received, items);
    } else {
      heading.setText("To " + item.peer());
      showOutgoing(item);
    }
  }

  private void open(MessageItem.Arrived item, List<MessageItem> selection) {
    InboxEntry entry = item.entry();
    Cell.status("Checking…", Tone.MUTED, Glyph.CLOCK).showIn(verdict);
    jobs.<Runnable>run(
        "Opening the message",
        gauge -> {
          try {
            MessageService.Preview opened = service.open(entry);
            return () -> showReceived(item, opened);
          } catch (IOException e) {
            return () -> showUnreadable(Wording.failure(e));
          }
        },
        outcome -> {
          if (shown.equals(selection)) {
            body.clear();
            outcome.run();
          }
        });
  }

  private void showReceived(MessageItem.Arrived item, MessageService.Preview opened) {
    Cell.status(Wording.sentence(item.entry().verdict()), Tone.GOOD, Glyph.CHECK).showIn(verdict);
    addContent(item, opened.content());
    Facts facts = facts(item, "Received", "Sender");
    if (item.summary().type() == MessageType.STUDY) {
      facts.text("Study mode", "It travelled under ElGamal (see Study), and is stored as below.");
    }
    body.add(facts.code("Ciphertext", opened.ciphertext().strip()).view());
  }

  private void showUnreadable(String problem) {
    Cell.status("Cannot be read", Tone.BAD, Glyph.ALERT).showIn(verdict);
    body.add(Prose.value("Problem", problem, "bad"));
  }

  private void showOutgoing(MessageItem item) {
    if (item instanceof MessageItem.Waiting waiting) {
      Optional<String> refusal = waiting.queued().refusal();
      (refusal.isPresent()
              ? state(item)
              : Cell.status(
                  "Encrypted, signed and queued; no receipt yet", Tone.WARNING, Glyph.CLOCK))
          .showIn(verdict);
      refusal.ifPresent(why -> body.add(new Prose(Wording.sentence(Wording.line(why)), "bad")));
    } else {
      Cell.status(
              "Stored by the recipient, whose signed receipt is verified", Tone.GOOD, Glyph.CHECK)
          .showIn(verdict);
    }
    if (item instanceof MessageItem.Sent sent
        && sent.summary().type().isText()
        && sent.preview().isEmpty()) {
      body.add(
          new Prose(
              "Only the recipient can decrypt this text. The receipt holds its hash.", "muted"));
    } else {
      boolean cut =
          item.summary().type().isText()
              && item.title().getBytes(UTF_8).length < item.summary().size();
      addContent(item, item.title() + (cut ? "…" : ""));
    }
    body.add(
        facts(item, item instanceof MessageItem.Sent ? "Stored" : "Queued", "Recipient").view());
  }

  private void addContent(MessageItem item, String text) {
    if (!item.summary().type().isText()) {
      body.add(Prose.value("File name", Wording.line(text), "large"));
    } else if (text.length() <= MAX_SHOWN_CHARACTERS) {
      body.add(Prose.value("Plaintext", text, "large"));
    } else {
      body.add(new Prose("This is the start of a long text. Save it to read the rest.", "warning"));
      body.add(Prose.value("Plaintext", text.substring(0, MAX_SHOWN_CHARACTERS) + "…", "plain"));
    }
  }

  private static Facts facts(MessageItem item, String when, String who) {
    Summary summary = item.summary();
    return new Facts()
        .text(
            when,
            "%s · %s · id %s"
                .formatted(
                    Times.full(item.time()), Sizes.format(summary.size()), summary.briefId()))
        .code(who, item.fingerprint().hex())
        .code("SHA-256", summary.sha256());
  }

  JComponent view() {
    return placeholder.view();
  }
}
