package dev.trefoil.gui.client;

import dev.trefoil.curve.Method;
import dev.trefoil.curve.Strategy;
import dev.trefoil.formula.Packing;
import dev.trefoil.formula.Projection;
import dev.trefoil.gui.shell.Settings;
import dev.trefoil.gui.widget.Choice;
import dev.trefoil.gui.widget.Prose;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.messaging.study.StudyOptions;
import dev.trefoil.threads.EngineKind;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The lists that choose what a study computes on. */
final class StudyChoices {
  private final JPanel panel =
      Ui.panel("insets 0, flowy, wrap 2, gap 8 2", "[0:pref,grow,fill]", "");
  private final Prose obstacle = Prose.value("Obstacle", "", "bad small");
  private final JPanel view = Ui.panel("insets 0, wrap, gapy 6", "[0:0,grow,fill]", "");
  private final Settings settings;
  private final Choice<Integer> size;
  private final Choice<EngineKind> engine;
  private final Choice<Projection> projection;
  private final Choice<Method> method;
  private final Choice<Packing> schedule;
  private boolean enabled = true;

  StudyChoices(Settings settings) {
    this.settings = settings;
    Strategy usual = Strategy.DEFAULT;
    size = list("Key size", StudyOptions.KEY_SIZES, 256, bits -> bits + " bits");
    engine = list("Engine", List.of(EngineKind.values()), EngineKind.SEQUENTIAL, EngineKind::id);
    projection =
        list("Projection", List.of(Projection.values()), usual.projection(), Projection::id);
    method = list("Method", List.of(Method.values()), usual.method(), Method::id);
    schedule = list("Schedule", List.of(Packing.values()), usual.packing(), Packing::id);
    engine
        .view()
        .setToolTipText("The threads engine is the paper's design, and by far the slowest");
    schedule.view().setToolTipText("How the homogeneous formulas are packed into levels");
    view.add(panel);
    view.add(obstacle);
    engine.onChange(this::enable);
    projection.onChange(this::enable);
    enable();
  }

  private <T> Choice<T> list(String name, List<T> values, T first, Function<T, String> label) {
    Choice<T> choice = new Choice<>(values, label);
    choice.set(first);
    settings.remember("study." + name.toLowerCase(Locale.ROOT).replace(' ', '-'), choice.view());
    Ui.field(panel, name, choice.view(), "wmin 0");
    return choice;
  }

  void setEnabled(boolean now) {
    enabled = now;
    enable();
  }

  /**
   * The tuned engine picks its own formulas, and only the homogeneous ones have several schedules.
   */
  private void enable() {
    boolean formulas = enabled && engine.get() != EngineKind.TUNED;
    size.view().setEnabled(enabled);
    engine.view().setEnabled(enabled);
    projection.view().setEnabled(formulas);
    method.view().setEnabled(formulas);
    schedule.view().setEnabled(formulas && projection.get() == Projection.HOMOGENEOUS);
    obstacle.display(options().obstacle().orElse(""));
    obstacle.setVisible(!obstacle.getText().isEmpty());
  }

  /** Shows the options of a run that chose its own. */
  void select(StudyOptions options) {
    size.set(options.curve().p().bitLength());
    engine.set(options.engine());
    projection.set(options.strategy().projection());
    method.set(options.strategy().method());
    schedule.set(options.strategy().packing());
    enable();
  }

  StudyOptions options() {
    return StudyOptions.of(
        size.get(), engine.get(), new Strategy(projection.get(), method.get(), schedule.get()));
  }

  JComponent view() {
    return view;
  }
}
