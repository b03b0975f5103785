package dev.trefoil.gui.client;

import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.Prose;
import dev.trefoil.gui.widget.Stack;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.messaging.study.PaperComparison;
import dev.trefoil.support.Times;
import dev.trefoil.threads.EngineKind;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;

/** The paper's headline case on each of its engines, as a table. */
final class ComparisonView {

  private ComparisonView() {}

  static JComponent of(PaperComparison comparison, Command showSteps) {
    Stack stack = new Stack("insets 10 12 10 12, gapy 8");
    stack.add(Prose.value("Conclusion", comparison.conclusion(), "heading"));
    stack.add(
        new Prose(
            "dik256k1, homogeneous, NAF. One run of each, by the wall clock.", "muted small"));
    stack.add(table(comparison));
    comparison.notes().forEach(note -> stack.add(Prose.value("Note", note, "small")));
    stack.add(showSteps.button(), "growx 0");
    return Ui.scroll(stack);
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
