package dev.trefoil.gui.widget;

import dev.trefoil.messaging.study.StudySheets;
import dev.trefoil.messaging.study.StudyStage;
import dev.trefoil.messaging.study.StudyStep;
import dev.trefoil.support.Times;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Sheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;

/** A study's steps in order, each with its time and the values that it made. */
public final class StepsView {
  /** A long message has thousands of points; the rest come on request. */
  private static final int FIRST_BLOCKS = 3;

  private static final int MORE_BLOCKS = 30;
  private static final int MAX_PARTS = 60;
  private static final int SHORT = 44;
  private static final int LINE = 60;

  private final Stack stack = Ui.named(new Stack("insets 6 12 6 12, gapy 4"), "Steps");
  private final JScrollPane scroll = Ui.scroll(stack);
  private final Placeholder placeholder = new Placeholder(scroll);
  private final String emptyTitle;
  private final String emptyHint;
  private final List<StudySheets.Line> lines = new ArrayList<>();
  private String heading = "";

  /** Takes what to say while there are no steps. */
  public StepsView(String emptyTitle, String emptyHint) {
    this.emptyTitle = emptyTitle;
    this.emptyHint = emptyHint;
    clear();
  }

  public void clear() {

    stack.clear();
    lines.clear();
    placeholder.showEmpty(Glyph.STEPS, emptyTitle, emptyHint);
  }

  /** Starts a run, under a line that says what it computes on. */
  public void addHeading(String text) {
    heading = Wording.line(text);
    append(Ui.label(heading, "accent strong"));
  }

  /** Adds a finished step. */
  public void add(StudyStep step) {
    StudyStage stage = step.stage();
    JPanel panel = Ui.panel("insets 0, gap 6 1", "[][][0:0,grow][]", "");
    panel.add(new JLabel(Glyph.CHECK.icon(Tone.GOOD)));
    panel.add(Ui.styled(new JLabel(stage.title()), "strong"));
    panel.add(Ui.label("on the " + stage.side(), "muted small"));
    panel.add(Ui.named(new JLabel(Times.measured(step.time())), "Time of " + stage), "wrap");
    if (!step.values().isEmpty()) {
      addValues(panel, step.values(), FIRST_BLOCKS);
    }
    append(panel);
    lines.add(new StudySheets.Line(heading, step));
    lines.subList(0, Math.max(0, lines.size() - MAX_PARTS)).clear();
  }

  /** Returns the steps so far as a figure, which may be drawn on any thread. */
  public Optional<Supplier<Sheet>> sheet() {
    List<StudySheets.Line> now = List.copyOf(lines);
    return now.isEmpty() ? Optional.empty() : Optional.of(() -> StudySheets.of(now));
  }

  private static void addValues(JPanel panel, List<StudyStep.ShownValue> values, int most) {
    Facts facts = new Facts();
    values.stream().filter(value -> value.block() <= most).forEach(value -> addFact(facts, value));
    JPanel shown = Ui.panel("insets 0, wrap, gapy 0", "[0:0,grow]", "");
    shown.add(facts.view(), "growx");
    int hidden = values.stream().mapToInt(StudyStep.ShownValue::block).max().orElse(0) - most;
    if (hidden > 0) {
      Runnable expand =
          () -> {
            panel.remove(shown);
            addValues(panel, values, most + MORE_BLOCKS);
            panel.revalidate();
          };
      String name = "Show " + Figures.count(Math.min(hidden, MORE_BLOCKS), "more point");
      shown.add(new Command(name, expand).quietButton());
    }
    panel.add(shown, "cell 1 1 3 1, growx, width 0:0");
  }

  /** Long numbers start a line of their own, and a long point's y stands under its x. */
  private static void addFact(Facts facts, StudyStep.ShownValue value) {
    String digits =
        value.text().length() <= SHORT
            ? brokenAtEquals(value.worked())
            : value.equation() + " =\n" + value.text().replace(", ", ",\n ");
    switch (value.sort()) {
      case WORDS -> facts.text(value.label(), value.text());
      case SECRET -> facts.secret(value.label(), digits);
      case DIGITS -> facts.code(value.label(), digits);
    }
  }

  /** Swing would break a long equation at any space, also inside a point. */
  private static String brokenAtEquals(String equation) {
    int at = equation.length() <= LINE ? -1 : equation.lastIndexOf(" = ", LINE);
    return at < 0
        ? equation
        : equation.substring(0, at) + "\n" + brokenAtEquals(equation.substring(at + 1));
  }

  private void append(JComponent part) {
    placeholder.showContent();
    if (stack.getComponentCount() >= MAX_PARTS) {
      stack.remove(0);
    }
    stack.add(part);
    stack.revalidate();
    stack.repaint();
  }

  /** Scrolls to the newest step, once it has been laid out. */
  public void scrollToEnd() {
    SwingUtilities.invokeLater(
        () -> {
          scroll.validate();
          scroll.getVerticalScrollBar().setValue(scroll.getVerticalScrollBar().getMaximum());
        });
  }

  public JComponent view() {
    return placeholder.view();
  }
}
