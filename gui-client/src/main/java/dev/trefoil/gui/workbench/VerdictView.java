package dev.trefoil.gui.workbench;

import dev.trefoil.gui.widget.Facts;
import dev.trefoil.gui.widget.Glyph;
import dev.trefoil.gui.widget.Placeholder;
import dev.trefoil.gui.widget.Prose;
import dev.trefoil.gui.widget.Stack;
import dev.trefoil.gui.widget.Tone;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.lab.workbench.formulas.FormulaTiming;
import dev.trefoil.lab.workbench.formulas.FormulaVerdict;
import dev.trefoil.lab.workbench.formulas.Purpose;
import dev.trefoil.support.figures.Figures;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLabel;

/** What the check found: a counterexample, or the formula's schedules and times. */
final class VerdictView {
  private final Stack stack = new Stack("insets 6 8 6 8, gapy 3");
  private final Placeholder placeholder = new Placeholder(Ui.scroll(stack));

  VerdictView() {
    clear();
  }

  void clear() {
    placeholder.showEmpty(Glyph.CHECK, "Not checked yet", "Press Check, or Ctrl+Enter.");
  }

  void display(FormulaVerdict verdict, List<String> packings) {
    stack.clear();
    Tone tone = verdict.isRight() ? Tone.GOOD : Tone.BAD;
    JLabel headline = Ui.label(verdict.headline(), "heading " + tone.style());
    headline.setIcon((verdict.isRight() ? Glyph.CHECK : Glyph.ALERT).icon(tone));
    stack.add(Ui.named(headline, "Verdict"));
    for (FormulaVerdict.Score score : verdict.scores()) {
      String style = score.failures() == 0 ? "small muted" : "small bad";
      stack.add(Ui.named(new Prose(score.toString(), style), "Score"));
    }
    Facts facts = new Facts();
    if (verdict.isRight()) {
      facts.text("Cost", verdict.cost());
      for (int i = 0; i < packings.size(); i++) {
        facts.text(Figures.count(i + 1L, "multiplier"), packings.get(i));
      }
    }
    verdict.counterexampleFacts().forEach(facts::text);
    section(verdict.isRight() ? "Levels of products" : "Counterexample", facts);
    placeholder.showContent();
  }

  void addSpeeds(Purpose purpose, List<FormulaTiming> speeds) {
    Facts facts = new Facts();
    speeds.forEach(speed -> facts.text(speed.engine().id(), speed.toString()));
    section("Time on " + FormulaTiming.curve(purpose.form()) + ", four multipliers", facts);
  }

  private void section(String title, Facts facts) {
    stack.add(Ui.label(title, "strong"), "gaptop 8");
    stack.add(facts.view());
    stack.revalidate();
  }

  JComponent view() {
    return placeholder.view();
  }
}
