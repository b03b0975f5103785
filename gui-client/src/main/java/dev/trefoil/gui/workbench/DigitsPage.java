package dev.trefoil.gui.workbench;

import com.formdev.flatlaf.util.UIScale;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Method;
import dev.trefoil.curve.Strategy;
import dev.trefoil.formula.Projection;
import dev.trefoil.gui.shell.CurveList;
import dev.trefoil.gui.shell.Exporter;
import dev.trefoil.gui.shell.Shell;
import dev.trefoil.gui.widget.Cell;
import dev.trefoil.gui.widget.Choice;
import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.Facts;
import dev.trefoil.gui.widget.Listing;
import dev.trefoil.gui.widget.Stack;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.lab.workbench.Abbreviations;
import dev.trefoil.lab.workbench.Digit;
import dev.trefoil.lab.workbench.DigitWalk;
import dev.trefoil.lab.workbench.FieldPlot;
import dev.trefoil.lab.workbench.WorkbenchCurves;
import dev.trefoil.support.Curves;
import dev.trefoil.support.TypedNumbers;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.ListSelectionModel;

/** A scalar multiplication, one digit at a time. */
final class DigitsPage {
  private record Row(int index, Digit digit) {}

  private record PlottedWalk(DigitWalk walk, Optional<FieldPlot> plot) {}

  private final JPanel page = Ui.page("[][][][0:0,grow,fill][64!,fill]");
  private final Controls controls = new Controls(this::multiply);
  private final CurveList curve;
  private final Choice<Method> method;
  private final Choice<Projection> projection;
  private final JTextField k;
  private final JLabel rule = Ui.named(Ui.label(" ", "muted"), "Rule");
  private final Picture strip = new Picture("Digits");
  private final Stepper stepper = new Stepper("Digit", this::showDigit);
  private final Picture path = new Picture("Path");
  private final JComponent pathCard = Ui.card(path.view());
  private final Stack facts = new Stack("insets 0");
  private final Listing<Row> steps =
      new Listing<>(
          "Steps",
          Row::index,
          List.of(
              new Listing.Column<>("Digit", 52, row -> Cell.of(row.digit().symbol())),
              new Listing.Column<>(
                  "Work", 0, row -> Cell.of(String.join(",  ", row.digit().work()))),
              new Listing.Column<>("Point", 0, DigitsPage::point)));
  private final PageJobs jobs;
  private final Exporter exporter;
  private Optional<PlottedWalk> shown = Optional.empty();

  DigitsPage(Shell shell, Exporter exporter) {
    this.exporter = exporter;
    curve = controls.curve(shell);
    method = controls.method();
    projection = controls.projection();
    k = controls.text("Scalar k", 0, "87");
    jobs = new PageJobs(shell, this::blank);
    controls.button(new Command("Random k", this::chooseScalar).button());
    JPanel digits = Ui.card("insets 4 8 0 8, wrap, gapy 2", "[0:0,grow,fill]", "[][52!,fill]");
    digits.add(rule);
    digits.add(strip.view());
    JPanel middle = Ui.panel("insets 0, gapx 10", "", "[0:0,grow,fill]");
    middle.add(Ui.card(steps.view()), "width 0:0, growx, pushx");
    middle.add(pathCard, "width 38%!");
    page.add(jobs.withProblem(controls.view()));
    page.add(digits);
    page.add(stepper.view());
    page.add(middle);
    page.add(Ui.scroll(facts));
    steps.table().getColumnModel().getColumn(1).setPreferredWidth(UIScale.scale(300));
    steps.table().getColumnModel().getColumn(2).setPreferredWidth(UIScale.scale(170));
    steps.table().setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    steps.onSelection(this::followTable);
    strip.onSpot(index -> stepper.moveTo(index < 0 ? stepper.step() : index));
    multiply();
  }

  private static Cell point(Row row) {
    return Cell.muted(Abbreviations.point(row.digit().result().point()));
  }

  private void followTable() {
    if (steps.isUserSelecting()) {
      steps.selected().forEach(row -> stepper.moveTo(row.index()));
    }
  }

  private void chooseScalar() {
    EllipticCurve chosen = curve.get();
    jobs.run(
        "Choosing k",
        progress -> WorkbenchCurves.randomScalar(chosen),
        scalar -> controls.enter(k, scalar.toString()));
  }

  private void multiply() {
    EllipticCurve chosen = curve.get();
    String scalar = k.getText();
    Strategy strategy = new Strategy(projection.get(), method.get());
    jobs.run(
        "Multiplying",
        progress -> {
          DigitWalk walk =
              DigitWalk.of(
                  chosen, strategy, TypedNumbers.integer("The scalar k", scalar), progress);
          return new PlottedWalk(
              walk, Optional.of(chosen).filter(Curves::isSmall).map(FieldPlot::of));
        },
        this::display);
  }

  private void display(PlottedWalk result) {
    blank();
    List<Digit> digits = result.walk().digits();
    rule.setText(result.walk().rule());
    pathCard.setVisible(result.plot().isPresent());
    steps.show(IntStream.range(0, digits.size()).mapToObj(i -> new Row(i, digits.get(i))).toList());
    shown = Optional.of(result);
    stepper.reset(digits.size() - 1, 0);
  }

  private void showDigit(int index) {
    PlottedWalk result = shown.orElseThrow();
    DigitWalk walk = result.walk();
    Digit digit = walk.digits().get(index);
    exporter.offer("digits", () -> walk.sheet(index, result.plot()));
    stepper.describe("Digit " + (index + 1) + " of " + walk.digits().size());
    steps.table().changeSelection(index, 0, false, false);
    strip.display((width, height) -> walk.drawDigits(index, width, height));
    String name = digit.result().name();
    result
        .plot()
        .ifPresent(plot -> path.display((w, h) -> plot.drawPath(walk.path(index), name, w, h)));
    Facts lines =
        new Facts()
            .text("Cost so far", digit.cost().toString())
            .code("Result", digit.result().toString());
    digit.helper().ifPresent(helper -> lines.code(walk.helperName(), helper.toString()));
    facts.clear();
    facts.add(lines.view());
    facts.revalidate();
  }

  private void blank() {
    shown = Optional.empty();
    exporter.withdraw();
    stepper.clear();
    rule.setText(" ");
    strip.clear();
    path.clear();
    steps.show(List.of());
    facts.clear();
  }

  JComponent view() {
    return page;
  }
}
