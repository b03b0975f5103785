package dev.trefoil.gui.workbench;

import dev.trefoil.curve.Method;
import dev.trefoil.curve.Strategy;
import dev.trefoil.formula.CurveForm;
import dev.trefoil.formula.Projection;
import dev.trefoil.gui.shell.CurveList;
import dev.trefoil.gui.shell.Shell;
import dev.trefoil.gui.widget.Choice;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.lab.workbench.WorkbenchCurves;
import java.util.List;
import java.util.function.Function;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.Timer;

/** The row of labelled fields at the top of a page. */
final class Controls {
  private static final int TYPING_MILLIS = 300;
  private static final int LEAST_LIST_WIDTH = 100;

  private final JPanel panel = Ui.panel("insets 0, flowy, wrap 2, gap 8 2", "", "");
  private final Runnable changed;
  private final Timer pause;

  /** Calls back after each choice, and once the user pauses in typing. */
  Controls(Runnable changed) {
    this.changed = changed;
    pause = new Timer(TYPING_MILLIS, event -> now());
    pause.setRepeats(false);
  }

  /** Calls back at once. */
  void now() {
    pause.stop();
    changed.run();
  }

  /** Adds a list of a width in unscaled pixels, which gives way in a narrow window. */
  <T> Choice<T> list(String name, int width, List<T> values, Function<T, String> label) {
    Choice<T> choice = new Choice<>(values, label);
    Ui.field(
        panel, name, choice.view(), "width " + Math.min(width, LEAST_LIST_WIDTH) + ":" + width);
    choice.onChange(this::now);
    return choice;
  }

  CurveList curve(Shell shell) {
    CurveList curves = new CurveList(shell);
    Ui.field(panel, "Curve", curves.view(), "width " + LEAST_LIST_WIDTH + ":140");
    curves.onChange(this::now);
    return curves;
  }

  Choice<CurveForm> form() {
    return list("Form", 116, List.of(CurveForm.values()), WorkbenchCurves::title);
  }

  Choice<Projection> projection() {
    Choice<Projection> choice =
        list("Projection", 130, List.of(Projection.values()), Projection::id);
    choice.set(Strategy.DEFAULT.projection());
    return choice;
  }

  Choice<Method> method() {
    Choice<Method> choice = list("Method", 118, List.of(Method.values()), Method::id);
    choice.set(Strategy.DEFAULT.method());
    return choice;
  }

  /** Adds a text field. A width of 0 takes the room that is left. */
  JTextField text(String name, int width, String first) {
    JTextField field = new JTextField(first);
    Ui.field(panel, name, field, width == 0 ? "width 60:60, growx, pushx" : "width 30:" + width);
    Ui.onEdit(field, pause::restart);
    field.addActionListener(event -> now());
    return field;
  }

  /** Fills a field as if the user had typed the text and pressed Enter. */
  void enter(JTextField field, String text) {
    field.setText(text);
    field.setCaretPosition(0);
    now();
  }

  void button(JButton button) {
    panel.add(button, "spany 2, aligny bottom");
  }

  JComponent view() {
    return panel;
  }
}
