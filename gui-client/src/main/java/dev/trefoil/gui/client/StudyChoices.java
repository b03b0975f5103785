package dev.trefoil.gui.client;

import dev.trefoil.curve.Method;
import dev.trefoil.curve.Strategy;
import dev.trefoil.formula.CurveForm;
import dev.trefoil.formula.Packing;
import dev.trefoil.formula.Projection;
import dev.trefoil.gui.shell.CurveList;
import dev.trefoil.gui.shell.Settings;
import dev.trefoil.gui.shell.Shell;
import dev.trefoil.gui.widget.Choice;
import dev.trefoil.gui.widget.Prose;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.messaging.study.ChosenNumbers;
import dev.trefoil.messaging.study.StudyOptions;
import dev.trefoil.support.Curves;
import dev.trefoil.support.Explanations;
import dev.trefoil.threads.EngineKind;
import java.util.List;
import java.util.Locale;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;

/** The lists that choose what a study computes on, and the fields that choose its secrets. */
final class StudyChoices {
  private final JPanel lists =
      Ui.panel("insets 0, flowy, wrap 2, gap 8 2", "[0:pref,grow,fill]", "");
  private final JPanel numbers = Ui.panel("insets 0, gapx 6", "", "");
  private final Prose explanation = Prose.value("Explanation", "", "muted small");
  private final Prose obstacle = Prose.value("Obstacle", "", "bad small");
  private final JPanel view = Ui.panel("insets 0, wrap, gapy 5", "[0:0,grow,fill]", "");
  private final Settings settings;
  private final CurveList curve;
  private final Choice<EngineKind> engine;
  private final Choice<Projection> projection;
  private final Choice<Method> method;
  private final Choice<Packing> schedule;
  private final JTextField clientKey = number("Client's d", "The client's throwaway key");
  private final JTextField serverKey = number("Server's e", "The server's throwaway key");
  private final JTextField masks = number("Mask k", "ElGamal's k for each point in turn: 5, 11");
  private final JTextField nonce = number("Nonce t", "The signature's nonce");
  private boolean enabled = true;

  StudyChoices(Shell shell) {
    settings = shell.settings();
    Strategy usual = Strategy.DEFAULT;
    curve = new CurveList(shell);
    curve.set(lastKeySize().curve());
    curve.remember("study.curve");
    curve.onChange(() -> explain(Curves.label(curve.get()), Curves.describe(curve.get())));
    Ui.field(lists, "Curve", curve.view(), "width 0:118");
    engine = list("Engine", EngineKind.values(), EngineKind.SEQUENTIAL);
    projection = list("Projection", Projection.values(), usual.projection());
    method = list("Method", Method.values(), usual.method());
    schedule = list("Schedule", Packing.values(), usual.packing());
    List.of(lists, explanation, obstacle, numbers).forEach(view::add);
    explain(engine.get());
  }

  /** The first release kept a key size, where there is now a curve. */
  private StudyOptions lastKeySize() {
    return settings
        .read(
            "study.key-size",
            size ->
                StudyOptions.of(
                    Integer.parseInt(size.replace(" bits", "")),
                    EngineKind.SEQUENTIAL,
                    Strategy.DEFAULT))
        .orElse(StudyOptions.paper());
  }

  private <T> Choice<T> list(String name, T[] values, T first) {
    Choice<T> choice = new Choice<>(List.of(values), String::valueOf);
    choice.set(first);
    settings.remember("study." + name.toLowerCase(Locale.ROOT), choice.view());
    choice.onChange(() -> explain(choice.get()));
    Ui.field(lists, name, choice.view(), "wmin 0");
    return choice;
  }

  private JTextField number(String name, String tip) {
    JTextField field = Ui.field(numbers, name, Ui.input("random"), "width 40:60, growx, pushx");
    field.setToolTipText(tip + ". From 1 to n − 1, or empty for a random one.");
    return field;
  }

  private void explain(Object choice) {
    explain(choice.toString(), Explanations.of(choice).orElse(""));
  }

  private void explain(String name, String words) {
    explanation.display(name + ": " + words);
    enable();
  }

  void setEnabled(boolean now) {
    enabled = now;
    enable();
  }

  /**
   * The tuned engine picks its own formulas, and only the homogeneous 3DIK ones have several
   * schedules.
   */
  private void enable() {
    boolean formulas = enabled && engine.get() != EngineKind.TUNED;
    List.of(curve.view(), engine.view(), clientKey, serverKey, masks, nonce)
        .forEach(field -> field.setEnabled(enabled));
    projection.view().setEnabled(formulas);
    method.view().setEnabled(formulas);
    schedule
        .view()
        .setEnabled(
            formulas
                && projection.get() == Projection.HOMOGENEOUS
                && curve.get().form() == CurveForm.DIK);
    obstacle.display(options().obstacle().orElse(""));
    obstacle.setVisible(!obstacle.getText().isEmpty());
  }

  /** Fills in the example of the manual's lesson. */
  void chooseLesson() {
    curve.set(Curves.parse("toy103"));
    engine.set(EngineKind.SEQUENTIAL);
    clientKey.setText("7");
    serverKey.setText("13");
    masks.setText("2, 3");
    nonce.setText("5");
    explain(Curves.label(curve.get()), Curves.describe(curve.get()));
  }

  StudyOptions options() {
    return new StudyOptions(
        curve.get(), engine.get(), new Strategy(projection.get(), method.get(), schedule.get()));
  }

  /**
   * Returns the secrets that the user typed.
   *
   * @throws IllegalArgumentException if they, or the lists, ask for what cannot run
   */
  ChosenNumbers numbers() {
    if (obstacle.isVisible()) {
      throw new IllegalArgumentException(obstacle.getText());
    }
    return ChosenNumbers.read(
        curve.get(), clientKey.getText(), serverKey.getText(), masks.getText(), nonce.getText());
  }

  JComponent view() {
    return view;
  }
}
