package dev.trefoil.gui.client;

import dev.trefoil.curve.Method;
import dev.trefoil.curve.Strategy;
import dev.trefoil.formula.Projection;
import dev.trefoil.gui.shell.Settings;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.messaging.study.StudyOptions;
import dev.trefoil.threads.EngineKind;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The lists that choose what a study computes on. */
final class StudyChoices {
  private record Choice<T>(T value, String label) {
    @Override
    public String toString() {
      return label;
    }
  }

  private final JPanel panel =
      Ui.panel("insets 0, flowy, wrap 2, gap 8 2", "[0:0,grow,fill,sg]", "");
  private final Settings settings;
  private final JComboBox<Choice<Integer>> size;
  private final JComboBox<Choice<EngineKind>> engine;
  private final JComboBox<Choice<Projection>> projection;
  private final JComboBox<Choice<Method>> method;

  StudyChoices(Settings settings) {
    this.settings = settings;
    size = list("Key size", StudyOptions.KEY_SIZES, 256, bits -> bits + " bits");
    engine = list("Engine", List.of(EngineKind.values()), EngineKind.SEQUENTIAL, EngineKind::id);
    projection =
        list(
            "Projection",
            List.of(Projection.values()),
            Strategy.DEFAULT.projection(),
            Projection::id);
    method = list("Method", List.of(Method.values()), Strategy.DEFAULT.method(), Method::id);
    engine.setToolTipText("The threads engine is the paper's design, and by far the slowest");
    engine.addActionListener(event -> setEnabled(true));
    setEnabled(true);
  }

  private <T> JComboBox<Choice<T>> list(
      String name, List<T> values, T first, Function<T, String> label) {
    JComboBox<Choice<T>> list = new JComboBox<>();
    values.forEach(value -> list.addItem(new Choice<>(value, label.apply(value))));
    list.setSelectedIndex(values.indexOf(first));
    settings.remember("study." + name.toLowerCase(Locale.ROOT).replace(' ', '-'), list);
    return Ui.field(panel, name, list, "");
  }

  /** The tuned engine picks its own formulas, so it leaves two lists disabled. */
  void setEnabled(boolean enabled) {
    size.setEnabled(enabled);
    engine.setEnabled(enabled);
    projection.setEnabled(enabled && chosen(engine) != EngineKind.TUNED);
    method.setEnabled(projection.isEnabled());
  }

  /** Shows the options of a run that chose its own. */
  void select(StudyOptions options) {
    select(size, options.curve().p().bitLength());
    select(engine, options.engine());
    select(projection, options.strategy().projection());
    select(method, options.strategy().method());
  }

  private static <T> void select(JComboBox<Choice<T>> list, T value) {
    for (int i = 0; i < list.getItemCount(); i++) {
      if (list.getItemAt(i).value().equals(value)) {
        list.setSelectedIndex(i);
      }
    }
  }

  StudyOptions options() {
    return StudyOptions.of(
        chosen(size), chosen(engine), new Strategy(chosen(projection), chosen(method)));
  }

  private static <T> T chosen(JComboBox<Choice<T>> list) {
    return list.getItemAt(list.getSelectedIndex()).value();
  }

  JComponent view() {
    return panel;
  }
}
