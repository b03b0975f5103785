package dev.trefoil.gui.messages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.gui.shell.Jobs;
import dev.trefoil.gui.shell.Settings;
import dev.trefoil.gui.shell.Shell;
import dev.trefoil.gui.widget.Cell;
import dev.trefoil.gui.widget.Facts;
import dev.trefoil.gui.widget.Glyph;
import dev.trefoil.gui.widget.Placeholder;
import dev.trefoil.gui.widget.Prose;
import dev.trefoil.gui.widget.Stack;
import dev.trefoil.gui.widget.Tone;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.gui.widget.Wording;
import dev.trefoil.messaging.mailbox.PartialMessage;
import dev.trefoil.messaging.records.MessageType;
import dev.trefoil.support.IoCall;
import dev.trefoil.support.Sizes;
import dev.trefoil.support.Times;
import dev.trefoil.support.figures.Figures;
import java.awt.Point;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;

/** Shows the selected message: its verdict, its content, and the evidence. */
final class MessageView {
  /** Laying out more would stall the event thread. */
  private static final int MAX_SHOWN_CHARACTERS = 20_000;

  /** The setting that says whether the evidence is unfolded. */
  static final String DETAILS = "details";

  private final MessageService service;
  private final Jobs jobs;
  private final Settings settings;
  private final Runnable folded;
  private final JLabel heading = Ui.named(Ui.label(" ", "heading"), "Peer");
  private final JLabel verdict = Ui.named(Ui.label(" ", "plain"), "Verdict");
  private final Stack body = new Stack("insets 4 12 10 12, gapy 10");
  private final JScrollPane scroll = Ui.scroll(body);
  private final Placeholder placeholder;
  private int showings;

  MessageView(MessageService service, Shell shell, JComponent buttons, Runnable folded) {
    this.folded = folded;
    this.service = service;
    jobs = shell.jobs();
    settings = shell.settings();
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
    if (item instanceof MessageItem.Arriving arriving) {
      return arriving.moving()
          ? Cell.status("Arriving", Tone.WARNING, Glyph.IN)
          : Cell.status("Partial", Tone.WARNING, Glyph.CLOCK);
    }
    if (item instanceof MessageItem.Waiting waiting) {
      return switch (waiting.holdup()) {
        case QUEUED -> Cell.status("Queued", Tone.WARNING, Glyph.CLOCK);
        case SENDING -> Cell.status("Sending", Tone.WARNING, Glyph.OUT);
        case REFUSED -> Cell.status("Refused", Tone.BAD, Glyph.ALERT);
        case UNDELIVERABLE -> Cell.status("Undeliverable", Tone.BAD, Glyph.ALERT);
      };
    }
    return Cell.status(
        item instanceof MessageItem.Sent ? "Receipted" : "Verified", Tone.GOOD, Glyph.CHECK);
  }

  void show(List<MessageItem> items) {
    showings++;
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
      Cell.status("Checking…", Tone.MUTED, Glyph.CLOCK).showIn(verdict);
      open(
          () -> service.open(received.entry()),
          opened -> showReceived(received, opened),
          this::showUnreadable);
    } else if (item instanceof MessageItem.Arriving arriving) {
      heading.setText("From " + item.peer());
      showArriving(arriving);
    } else {
      heading.setText("To " + item.peer());
      showOutgoing(item);
    }
  }

  /** Reads off the event thread, and shows the outcome unless the selection has moved. */
  private <T> void open(IoCall<T> reader, Consumer<T> opened, Consumer<String> failed) {
    int asked = showings;
    jobs.<Runnable>run(
        "Opening the message",
        gauge -> {
          try {
            T content = reader.run();
            return () -> opened.accept(content);
          } catch (IOException e) {
            return () -> failed.accept(Wording.failure(e));
          }
        },
        outcome -> {
          if (asked == showings) {
            outcome.run();
            body.revalidate();
          }
        });
  }

  private void showReceived(MessageItem.Arrived item, MessageService.Preview opened) {
    Cell.status(Wording.sentence(item.entry().verdict()), Tone.GOOD, Glyph.CHECK).showIn(verdict);
    addContent(item, opened.content());
    Facts facts = evidence(item, "Sender");
    if (item.summary().type() == MessageType.STUDY) {
      facts.text("Study mode", "It travelled under ElGamal (see Study), and is stored as below.");
    }
    addDetails(item, "Received", facts.code("Ciphertext", opened.ciphertext().strip()));
  }

  private void showUnreadable(String problem) {
    Cell.status("Cannot be read", Tone.BAD, Glyph.ALERT).showIn(verdict);
    body.add(Prose.value("Problem", problem, "bad"));
  }

  private void showArriving(MessageItem.Arriving item) {
    PartialMessage part = item.part();
    String state = item.moving() ? "On its way" : part.percent() + "% has arrived";
    Cell.status(state + "; nothing is checked yet", Tone.WARNING, Glyph.CLOCK).showIn(verdict);
    addContent(item, item.title());
    if (!item.moving()) {
      body.add(
          new Prose(
              "It goes on from here when its sender offers it again. Otherwise it is dropped at "
                  + Times.full(part.expires())
                  + ".",
              "muted"));
    }
    addDetails(item, "Began", evidence(item, "Sender"));
  }

  private void showOutgoing(MessageItem item) {
    if (item instanceof MessageItem.Waiting waiting) {
      showHoldup(waiting);
    } else {
      Cell.status(
              "Stored by the recipient, whose signed receipt is verified", Tone.GOOD, Glyph.CHECK)
          .showIn(verdict);
    }
    Runnable details =
        () ->
            addDetails(
                item,
                item instanceof MessageItem.Sent ? "Stored" : "Queued",
                evidence(item, "Recipient"));
    if (!item.summary().type().isText()) {
      addContent(item, item.title());
      details.run();
      return;
    }
    open(
        () -> service.sentText(item),
        text -> {
          addOwnText(
              item,
              item instanceof MessageItem.Waiting
                  ? text.or(() -> Optional.of(item.title()))
                  : text);
          details.run();
        },
        problem -> {
          body.add(Prose.value("Problem", problem, "bad"));
          details.run();
        });
  }

  private void showHoldup(MessageItem.Waiting item) {
    switch (item.holdup()) {
      case QUEUED ->
          Cell.status("Encrypted, signed and queued; no receipt yet", Tone.WARNING, Glyph.CLOCK)
              .showIn(verdict);
      case SENDING ->
          Cell.status("On its way; no receipt yet", Tone.WARNING, Glyph.OUT).showIn(verdict);
      case REFUSED, UNDELIVERABLE -> {
        state(item).showIn(verdict);
        String why =
            item.holdup() == MessageItem.Holdup.REFUSED
                ? Wording.sentence(item.queued().refusal().orElse(""))
                : item.peer() + " is revoked, so this goes out only if they pair again.";
        body.add(Prose.value("Problem", Wording.line(why), "bad"));
      }
    }
  }

  /** Release 0.1.0 kept the start of a text while it was queued, and nothing afterwards. */
  private void addOwnText(MessageItem item, Optional<String> text) {
    if (text.isEmpty()) {
      body.add(new Prose("No copy of this text was kept. The receipt holds its hash.", "muted"));
    } else {
      boolean cut = text.get().getBytes(UTF_8).length < item.summary().size();
      addContent(item, text.get() + (cut ? "…" : ""));
    }
  }

  private void addContent(MessageItem item, String text) {
    if (!item.summary().type().isText()) {
      body.add(Prose.value("File name", Wording.line(text), "large"));
    } else if (text.length() <= MAX_SHOWN_CHARACTERS) {
      body.add(Prose.value("Plaintext", text, "large"));
    } else {
      String rest =
          item.isIncoming()
              ? "Save it to read the rest."
              : "'trefoil receipt --show' prints all of it, once it is receipted.";
      body.add(new Prose("This is the start of a long text. " + rest, "warning"));
      body.add(Prose.value("Plaintext", text.substring(0, MAX_SHOWN_CHARACTERS) + "…", "plain"));
    }
  }

  private static Facts evidence(MessageItem item, String who) {
    return new Facts()
        .code("Id", item.summary().id())
        .code(who, item.fingerprint().hex())
        .code("SHA-256", item.summary().sha256());
  }

  /** Adds the time and size, and the evidence under a fold that stays as the user left it. */
  private void addDetails(MessageItem item, String when, Facts evidence) {
    JButton fold = new JButton("Details");
    Consumer<Boolean> unfold =
        open -> {
          settings.put(DETAILS, open);
          evidence.view().setVisible(open);
          fold.setIcon((open ? Glyph.UNFOLDED : Glyph.FOLDED).icon(Tone.MUTED));
        };
    unfold.accept(showsDetails());
    JPanel line = Ui.panel("insets 0", "[0:0,grow,fill][]", "");
    line.add(
        Ui.label(
            "%s %s · %s"
                .formatted(when, Times.full(item.time()), Sizes.format(item.summary().size())),
            "muted small"));
    fold.addActionListener(
        event -> {
          unfold.accept(!showsDetails());
          folded.run();
        });
    line.add(Ui.quiet(fold));
    body.add(line);
    body.add(evidence.view());
  }

  boolean showsDetails() {
    return settings.read(DETAILS, Boolean::valueOf).orElse(false);
  }

  JComponent view() {
    return placeholder.view();
  }
}
