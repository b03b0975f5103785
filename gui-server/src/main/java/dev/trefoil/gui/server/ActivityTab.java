package dev.trefoil.gui.server;

import dev.trefoil.gui.shell.Poller;
import dev.trefoil.gui.shell.Shell;
import dev.trefoil.gui.widget.Cell;
import dev.trefoil.gui.widget.Glyph;
import dev.trefoil.gui.widget.Listing;
import dev.trefoil.gui.widget.Prose;
import dev.trefoil.gui.widget.Tone;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.gui.widget.Wording;
import dev.trefoil.messaging.mailbox.Activity;
import dev.trefoil.messaging.mailbox.Activity.Line;
import dev.trefoil.support.Times;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The log of who did what, newest first. It holds no content and no secret. */
final class ActivityTab {
  private final Poller<List<Line>> poller;
  private final Listing<Line> list =
      new Listing<>(
          "Activity",
          line ->
              line.count() > 0
                  ? List.of(line.text(), LocalDate.ofInstant(line.time(), ZoneId.systemDefault()))
                  : line,
          List.of(
              new Listing.Column<>("Time", 90, line -> Cell.muted(Times.brief(line.time()))),
              new Listing.Column<>(
                  "What happened",
                  0,
                  line -> new Cell(line.words(), line.bad() ? Tone.BAD : Tone.PLAIN, null))));
  private final Prose whole = Prose.value("Whole line", "", "plain");
  private final JPanel page = Ui.page("[0:0,grow,fill][]");

  ActivityTab(Shell shell, Activity activity) {
    poller = shell.poll(activity::lines, this::show);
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
            .map(line -> Times.full(line.time()) + "  " + Wording.line(line.words()))
            .orElse("Select a line to read all of it."));
    Ui.styled(whole, list.selected().isEmpty() ? "muted" : "plain");
  }

  private void show(List<Line> oldestFirst) {
    List<Line> lines = new ArrayList<>(oldestFirst);
    Collections.reverse(lines);
    list.show(lines);
  }

  void refresh() {
    poller.refresh();
  }

  JComponent view() {
    return page;
  }
}
