package dev.trefoil.gui.widget;

import dev.trefoil.messaging.study.StudyStage;
import dev.trefoil.messaging.study.StudyStep;
import dev.trefoil.support.Times;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;

/** A study's steps in order, each with its time and the values that it made. */
public final class StepsView {
  /** A long message has hundreds of points; the rest come on request. */
  private static final int FIRST_VALUES = 6;

  private static final int MAX_STEPS = 40;

  private final Stack stack = Ui.named(new Stack("insets 6 12 6 12, gapy 4"), "Steps");
  private final JScrollPane scroll = Ui.scroll(stack);
  private final Placeholder placeholder = new Placeholder(scroll);
  private final String emptyTitle;
  private final String emptyHint;

  /** Takes what to say while there are no steps. */
  public StepsView(String emptyTitle, String emptyHint) {
    this.emptyTitle = emptyTitle;
    this.emptyHint = emptyHint;
    clear();
  }

  public void clear() {

    stack.clear();
    placeholder.showEmpty(Glyph.STEPS, emptyTitle, emptyHint);
  }

  /** Starts a run, under a line that says what it computes on. */
  public void addHeading(String text) {
    append(Ui.label(Wording.line(text), "accent strong"));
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
      addValues(panel, step.values(), FIRST_VALUES);
    }
    append(panel);
  }

  private static void addValues(JPanel panel, List<StudyStep.ShownValue> values, int most) {
    Facts facts = new Facts();
    for (StudyStep.ShownValue value : values.subList(0, Math.min(most, values.size()))) {
      if (value.secret()) {
        facts.secret(value.label(), value.text());
      } else if (List.of("Plaintext", "Verdict").contains(value.label())) {
        facts.text(value.label(), value.text());
      } else {
        facts.code(value.label(), value.text().replace(", ", ",\n "));
      }
    }
    JPanel shown = Ui.panel("insets 0, wrap, gapy 0", "[0:0,grow]", "");
    shown.add(facts.view(), "growx");
    if (values.size() > most) {
      Runnable expand =
          () -> {
            panel.remove(shown);
            addValues(panel, values, values.size());
            panel.revalidate();
          };
      shown.add(new Command("Show all " + values.size() + " values", expand).quietButton());
    }
    panel.add(shown, "cell 1 1 3 1, growx, width 0:0");
  }

  private void append(JComponent part) {
    placeholder.showContent();
    if (stack.getComponentCount() >= MAX_STEPS) {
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
