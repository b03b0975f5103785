package dev.trefoil.gui.client;

import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.Prose;
import dev.trefoil.gui.widget.Stack;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.messaging.study.PaperComparison;
import dev.trefoil.support.Times;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;

/** The paper's headline case beside the sequential engine, as a table with bars. */
final class ComparisonView {

  private ComparisonView() {}

  static JComponent of(PaperComparison comparison, Command showSteps) {
    Stack stack = new Stack("insets 10 12 10 12, gapy 8");
    stack.add(Prose.value("Conclusion", comparison.conclusion(), "heading"));
    stack.add(
        Ui.label(
            comparison.threads().options() + ". One run of each, by the wall clock.",
            "muted small"));
    stack.add(table(comparison.rows()));
    stack.add(new Prose(PaperComparison.PAPER_CLAIM, "muted small"));
    stack.add(showSteps.button(), "growx 0");
    return Ui.scroll(stack);
  }

  private static JComponent table(List<PaperComparison.Row> rows) {
    JPanel table =
        Ui.panel("insets 0, wrap 6, gap 14 5", "[][][0:0,grow,fill][right][right][right]", "");
    for (String title : List.of("Step", "Side", "", "threads", "sequential", "Ratio")) {
      table.add(Ui.styled(new JLabel(title), "muted small"));
    }
    List<PaperComparison.Row> stages = rows.subList(0, rows.size() - 1);
    long longest =
        stages.stream()
            .flatMap(row -> Stream.of(row.threads(), row.sequential()))
            .mapToLong(Duration::toNanos)
            .max()
            .orElse(1);
    table.add(new JSeparator(), "span, growx");
    stages.forEach(row -> addRow(table, row, bars(row, longest), "plain"));
    table.add(new JSeparator(), "span, growx");
    addRow(table, rows.get(stages.size()), new JLabel(), "strong");
    return table;
  }

  private static void addRow(JPanel table, PaperComparison.Row row, JComponent bars, String style) {
    String name = row.title() + ", " + row.side();
    table.add(Ui.styled(new JLabel(row.title()), style));
    table.add(Ui.styled(new JLabel(row.side()), "muted"));
    table.add(bars, "aligny center");
    table.add(cell(Times.measured(row.threads()), style + " accent", name + ", threads"));
    table.add(cell(Times.measured(row.sequential()), style + " good", name + ", sequential"));
    table.add(cell(String.format(Locale.ROOT, "%.1f×", row.ratio()), style, name + ", ratio"));
  }

  private static JLabel cell(String text, String style, String name) {
    JLabel label = Ui.styled(new JLabel(text), style);

    label.getAccessibleContext().setAccessibleName(name + ": " + text);
    return label;
  }

  private static JComponent bars(PaperComparison.Row row, long longest) {
    JPanel bars = Ui.panel("insets 0, wrap, gapy 2", "[0:0,grow]", "");
    bars.add(
        bar("accentBar"), "height 5!, width 2:" + 100.0 * row.threads().toNanos() / longest + "%");
    bars.add(
        bar("goodBar"), "height 5!, width 2:" + 100.0 * row.sequential().toNanos() / longest + "%");
    return bars;
  }

  private static JComponent bar(String style) {
    return Ui.styled(new JPanel(null), style);
  }
}
