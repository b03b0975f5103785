package dev.trefoil.gui.workbench;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.formula.CurveForm;
import dev.trefoil.gui.shell.CurveList;
import dev.trefoil.gui.shell.Exporter;
import dev.trefoil.gui.shell.Shell;
import dev.trefoil.gui.widget.Choice;
import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.Prose;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.lab.workbench.Cubic;
import dev.trefoil.lab.workbench.FieldPlot;
import dev.trefoil.lab.workbench.Plot;
import dev.trefoil.lab.workbench.RealPlot;
import dev.trefoil.support.figures.Drawing;
import dev.trefoil.support.figures.Xy;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;

/** One equation over the reals and over a prime field, where two clicks add two points. */
final class CurvePage {
  private final JPanel page = Ui.page("[][][0:0,grow,fill]");
  private final Controls controls = new Controls(this::plot);
  private final CurveList curve;
  private final Choice<CurveForm> form;
  private final JTextField a;
  private final JTextField b;
  private final JTextField p;
  private final JLabel equation = Ui.named(Ui.label(" ", "heading"), "Equation");
  private final Half reals;
  private final Half field;
  private final Exporter exporter;
  private List<Object> listed = List.of();

  CurvePage(Shell shell, Exporter exporter) {
    this.exporter = exporter;
    curve = controls.curve(shell);
    form = controls.form();
    a = controls.text("a", 64, "3");
    b = controls.text("b", 64, "4");
    p = controls.text("Prime p", 0, "101");
    curve.onChange(this::copyCurve);
    reals = new Half(shell, "Real");
    field = new Half(shell, "Field");
    JPanel heading = Ui.panel("insets 0", "[][0:0,grow,right][][]", "[baseline]");
    heading.add(equation);
    heading.add(Ui.label("Click two points to add them.", "muted"));
    heading.add(new Command("Double P", () -> change(Plot::doubled)).button());
    heading.add(
        new Command("Random points", () -> change(plot -> plot.shuffled(new Random()))).button());
    JPanel halves = Ui.panel("insets 0, gapx 10", "[0:0,grow,fill,sg]", "[0:0,grow,fill]");
    halves.add(reals.card);
    halves.add(field.card);
    page.add(controls.view());
    page.add(heading);
    page.add(halves);
    plot();
  }

  private void copyCurve() {
    EllipticCurve chosen = curve.get();
    Cubic cubic = Cubic.of(chosen);
    form.set(chosen.form());
    a.setText(cubic.a().toString());
    b.setText(cubic.b().toString());
    p.setText(chosen.p().toString());
    Stream.of(a, b, p).forEach(text -> text.setCaretPosition(0));
    listed = fields();
    curve.set(chosen);
    controls.now();
  }

  private List<Object> fields() {
    return List.of(form.get(), a.getText(), b.getText(), p.getText());
  }

  private void plot() {
    if (!fields().equals(listed)) {
      curve.showInstead("as typed");
    }
    b.setEnabled(form.get() != CurveForm.DIK);
    CurveForm chosen = form.get();
    List<String> typed = List.of(a.getText(), b.getText(), p.getText());
    Supplier<Cubic> read = () -> Cubic.typed(chosen, typed.get(0), typed.get(1));
    try {
      equation.setText(read.get().toString());
    } catch (IllegalArgumentException toldByBothHalves) {
      equation.setText(" ");
    }
    reals.load(() -> RealPlot.of(read.get()));
    field.load(() -> FieldPlot.of(read.get(), typed.get(2)));
  }

  private void change(UnaryOperator<Plot> change) {
    Stream.of(reals, field).forEach(half -> half.plot.map(change).ifPresent(half::display));
  }

  private void offerExport() {
    List<Plot> plots = Stream.of(reals, field).flatMap(half -> half.plot.stream()).toList();
    String title = equation.getText();
    if (plots.isEmpty()) {
      exporter.withdraw();
    } else {
      exporter.offer("curve", () -> Plot.sheet(title, plots));
    }
  }

  JComponent view() {
    return page;
  }

  /** One plot, under its title and above its caption. */
  private final class Half {
    private final JPanel card =
        Ui.card("insets 6 8 6 8, wrap, gapy 2", "[0:0,grow,fill]", "[][0:0,grow,fill][]");
    private final JLabel title;
    private final Picture picture;
    private final Prose caption;
    private final PageJobs jobs;
    private Optional<Plot> plot = Optional.empty();

    Half(Shell shell, String name) {
      title = Ui.named(Ui.label(" ", "strong"), name + " title");
      picture = new Picture(name + " plot");
      caption = Prose.value(name + " sum", "", "plain");
      caption.setRows(3);
      jobs = new PageJobs(shell, this::blank);
      card.add(jobs.withProblem(title));
      card.add(picture.view());
      card.add(caption);
      picture.onClick(this::click);
    }

    void load(Supplier<Plot> source) {
      jobs.run("Plotting", progress -> source.get(), this::display);
    }

    private void click(Xy place) {
      Drawing shown = picture.drawing();
      plot.map(now -> now.click(place, shown.width(), shown.height())).ifPresent(this::display);
    }

    private void display(Plot next) {
      plot = Optional.of(next);
      title.setText(next.title());
      caption.display(next.caption());
      picture.display(next::draw);
      offerExport();
    }

    private void blank() {
      plot = Optional.empty();
      title.setText(" ");
      caption.display("");
      picture.clear();
      offerExport();
    }
  }
}
