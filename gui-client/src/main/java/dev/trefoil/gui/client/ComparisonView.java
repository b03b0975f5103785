package dev.trefoil.gui.client;

import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.Prose;
import dev.trefoil.gui.widget.Stack;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.gui.workbench.Picture;
import dev.trefoil.messaging.study.PaperComparison;
import dev.trefoil.support.Times;
import dev.trefoil.support.figures.Chart;
import dev.trefoil.threads.EngineKind;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;

/** The paper's headline case in one view: the outcome, its cause, and then the details. */
final class ComparisonView {
  private ComparisonView() {}

  static JComponent of(PaperComparison comparison, Command schedule) {
    Stack stack = new Stack("insets 8 12 10 12, gapy 4");
    stack.add(Prose.value("Conclusion", comparison.conclusion(), "heading"));
    stack.add(new Prose(PaperComparison.CONDITIONS, "muted small"));
    stack.add(picture("Engines", comparison.chart()), "width 0:0, height 142!");
    JPanel why = Ui.panel("insets 0", "[0:0,grow][]", "");
    why.add(Ui.label("What a thread costs", "strong"));
    why.add(schedule.quietButton());
    stack.add(why);
    stack.add(Prose.value("Cause", comparison.prices().cause(), "small"));
    stack.add(picture("Prices", comparison.prices().chart()), "width 0:0, height 96!");
    comparison.caveats().forEach(note -> stack.add(Prose.value("Note", note, "small"), "gaptop 4"));
    stack.add(table(comparison), "gaptop 8");
    return Ui.scroll(stack);
  }

  private static JComponent picture(String name, Chart chart) {
    Picture picture = new Picture(name);
    picture.display(chart::draw);
    // The wheel should move the whole view, and not stop at the picture's own scroll pane.
    JComponent view = picture.view();
    Stream.of(view.getMouseWheelListeners()).forEach(view::removeMouseWheelListener);
    return view;
  }

  private static JComponent table(PaperComparison comparison) {
    List<EngineKind> engines = comparison.engines();
    JPanel table =
        Ui.panel("insets 0, wrap, gap 14 5", "[][0:0,grow]" + "[right]".repeat(engines.size()), "");
    Stream.concat(Stream.of("Step", "Side"), engines.stream().map(EngineKind::id))
        .forEach(title -> table.add(Ui.styled(new JLabel(title), "muted small")));
    List<PaperComparison.Row> rows = comparison.rows();
    for (int i = 0; i < rows.size(); i++) {
      boolean total = i == rows.size() - 1;
      if (i == 0 || total) {
        table.add(new JSeparator(), "span, growx");
      }
      addRow(table, rows.get(i), engines, total ? "strong" : "plain");
    }
    return table;
  }

  private static void addRow(
      JPanel table, PaperComparison.Row row, List<EngineKind> engines, String style) {
    table.add(Ui.styled(new JLabel(row.title()), style));
    table.add(Ui.styled(new JLabel(row.side()), "muted"));
    for (int i = 0; i < engines.size(); i++) {
      String time = Times.measured(row.times().get(i));
      JLabel label = Ui.styled(new JLabel(time), style);
      label
          .getAccessibleContext()
          .setAccessibleName(
              "%s, %s, %s: %s".formatted(row.title(), row.side(), engines.get(i), time));
      table.add(label);
    }
  }
}
