package dev.trefoil.gui.server;

import dev.trefoil.gui.widget.Cell;
import dev.trefoil.gui.widget.Glyph;
import dev.trefoil.gui.widget.Listing;
import dev.trefoil.gui.widget.Prose;
import dev.trefoil.gui.widget.Tone;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.gui.widget.Wording;
import dev.trefoil.support.Times;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The log of who did what, newest first. It holds no content and no secret. */
final class ActivityTab {
  private static final int MAX_LINES = 1000;

  private record Line(Instant time, String text, Tone tone) {}

  private final Deque<Line> lines = new ArrayDeque<>();
  private final Listing<Line> list =
      new Listing<>(
          "Activity",
          line -> line,
          List.of(
              new Listing.Column<>("Time", 90, line -> Cell.muted(Times.brief(line.time()))),
              new Listing.Column<>(
                  "What happened", 0, line -> new Cell(line.text(), line.tone(), null))));
  private final Prose whole = Prose.value("Whole line", "", "plain");
  private final JPanel page = Ui.page("[0:0,grow,fill][]");

  ActivityTab() {
    page.add(Ui.card(list.view()));
    page.add(whole, "gapleft 4");
    list.placeholder()
        .showEmpty(
            Glyph.CLOCK,
            "Nothing has happened yet",
            "Connections, messages and refusals are listed here.");
    list.onSelection(this::showSelected);
    showSelected();
  }

  private void showSelected() {
    whole.display(
        list.selected().stream()
            .findFirst()
            .map(line -> Wording.line(line.text()))
            .orElse("Select a line to read all of it."));
    Ui.styled(whole, list.selected().isEmpty() ? "muted" : "plain");
  }

  void add(String text, Tone tone) {
    lines.addFirst(new Line(Instant.now(), text, tone));
    if (lines.size() > MAX_LINES) {
      lines.removeLast();
    }
    list.show(List.copyOf(lines));
  }

  JComponent view() {
    return page;
  }
}
