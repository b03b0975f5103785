package dev.trefoil.gui.workbench;

import com.formdev.flatlaf.util.UIScale;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.formula.CurveForm;
import dev.trefoil.gui.shell.Exporter;
import dev.trefoil.gui.shell.Shell;
import dev.trefoil.gui.widget.Choice;
import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.Prose;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.lab.workbench.WorkbenchCurves;
import dev.trefoil.lab.workbench.formulas.Diagram;
import dev.trefoil.lab.workbench.formulas.FormulaDesign;
import dev.trefoil.lab.workbench.formulas.FormulaTiming;
import dev.trefoil.lab.workbench.formulas.PointSample;
import dev.trefoil.lab.workbench.formulas.ScheduleRun;
import dev.trefoil.lab.workbench.formulas.TimelineChart;
import dev.trefoil.support.TypedNumbers;
import dev.trefoil.support.figures.Drawing;
import dev.trefoil.threads.EngineKind;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import javax.swing.JTextField;

/** A schedule's diagram with its values, above the timeline of the threads that ran it. */
final class SchedulePage {
  private record DrawnRun(ScheduleRun run, Diagram diagram) {}

  private static final int WIDE = 1100;
  private static final String HINT = "Click an operation to see its wires and its whole value.";

  private final JPanel page =
      Ui.panel("insets 10 16 8 16, wrap, gapy 6", "[0:0,grow,fill]", "[][][0:0,grow,fill][]");
  private final Controls controls = new Controls(this::run);
  private final Choice<String> curve = controls.curve();
  private final Choice<FormulaDesign> design =
      controls.list("Formula", 200, FormulaDesign.builtIn(CurveForm.DIK), FormulaDesign::title);
  private final Choice<OptionalInt> multipliers =
      controls.list(
          "Multipliers",
          90,
          Stream.concat(
                  Stream.of(OptionalInt.empty()),
                  IntStream.rangeClosed(1, FormulaDesign.MAX_MULTIPLIERS).mapToObj(OptionalInt::of))
              .toList(),
          count -> count.isPresent() ? String.valueOf(count.getAsInt()) : "default");
  private final Choice<EngineKind> engine =
      controls.list("Engine", 106, FormulaTiming.ENGINES, EngineKind::id);
  private final JTextField first = controls.text("P (×G)", 50, "5");
  private final JTextField second = controls.text("Q (×G)", 50, "7");
  private final Prose summary = Prose.value("Summary", " ", "small");
  private final JLabel outcome = Ui.named(Ui.label(" ", "small"), "Outcome");
  private final Prose value = Prose.value("Value", HINT, "small muted");
  private final Picture diagram = new Picture("Diagram");
  private final Picture timeline = new Picture("Timeline");
  private final Stepper stepper = new Stepper("Level", this::showLevel);
  private final Exporter exporter;
  private final PageJobs jobs;
  private Optional<FormulaDesign> own = Optional.empty();
  private Optional<DrawnRun> shown = Optional.empty();
  private int chosen = -1;

  SchedulePage(Shell shell) {
    exporter = new Exporter(shell);
    jobs = new PageJobs(shell, this::blank);
    first.setToolTipText("P is this multiple of the base point G");
    second.setToolTipText("Q is this multiple of the base point G");
    multipliers
        .view()
        .setToolTipText(
            "4 is the paper's 4-PM design. The default is the engines' schedule: the paper's, if it has one");
    JPanel bar = Ui.panel("insets 0, gapx 2", "[0:0,grow,fill][][][]", "");
    bar.add(stepper.view());
    bar.add(new Command("Run again", this::run).tip("Record another timeline").quietButton());
    bar.add(exporter.command().quietButton());
    JPanel foot = Ui.panel("insets 0, wrap, gapy 0", "[0:0,grow,fill]", "");
    Stream.of(summary, outcome, value).forEach(foot::add);
    page.setOpaque(true);
    page.add(jobs.withProblem(controls.view()));
    page.add(bar);
    page.add(split());
    page.add(foot);
    diagram.onSpot(this::choose);
    timeline.onSpot(this::choose);
    run();
  }

  /** The timeline goes beside the diagram in a wide window, and under it in a narrow one. */
  private JSplitPane split() {
    JSplitPane split =
        new JSplitPane(
            JSplitPane.VERTICAL_SPLIT, true, Ui.card(diagram.view()), Ui.card(timeline.view()));
    split.addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            boolean wide = split.getWidth() > UIScale.scale(WIDE);
            split.setOrientation(wide ? JSplitPane.HORIZONTAL_SPLIT : JSplitPane.VERTICAL_SPLIT);
            split.setDividerLocation(wide ? 0.6 : 0.64);
          }
        });
    return split;
  }

  /** Adds a user's formula to the list, and shows it on a curve of its form. */
  void offer(FormulaDesign formula) {
    own = Optional.of(formula);
    CurveForm form = formula.purpose().form();
    if (WorkbenchCurves.named(curve.get()).form() != form) {
      curve.set(
          form == CurveForm.DIK ? WorkbenchCurves.names().get(0) : WorkbenchCurves.WEIERSTRASS_TOY);
    }
    listDesigns(form);
    design.set(formula);
    run();
  }

  private void listDesigns(CurveForm form) {
    Stream<FormulaDesign> fitting =
        own.stream().filter(formula -> formula.purpose().form() == form);
    design.offer(Stream.concat(fitting, FormulaDesign.builtIn(form).stream()).toList());
  }

  private void run() {
    EllipticCurve on = WorkbenchCurves.named(curve.get());
    listDesigns(on.form());
    FormulaDesign formula = design.get();
    second.setEnabled(formula.purpose().arity() == 2);
    String p = first.getText();
    String q = second.isEnabled() ? second.getText() : p;
    OptionalInt count = multipliers.get();
    EngineKind kind = engine.get();
    jobs.run(
        "Running the schedule",
        progress -> {
          PointSample sample =
              PointSample.multiples(
                  formula.purpose(),
                  on,
                  TypedNumbers.integer("P (×G)", p),
                  TypedNumbers.integer("Q (×G)", q));
          ScheduleRun run = ScheduleRun.of(formula, count, sample, kind, progress);
          return new DrawnRun(run, new Diagram(run));
        },
        this::display);
  }

  private void display(DrawnRun result) {
    ScheduleRun run = result.run();
    summary.display(run.summary());
    boolean holds = run.trial().holds();
    outcome.setText(run.outcome());
    outcome.setToolTipText(run.outcome());
    Ui.styled(outcome, holds ? "small good" : "small bad");

    chosen = -1;
    shown = Optional.empty();
    stepper.reset(run.levels(), run.levels());
    shown = Optional.of(result);
    redraw(result);
  }

  private void showLevel(int level) {
    shown.ifPresent(
        result -> {
          chosen = -1;
          redraw(result);
          diagram.reveal(result.diagram().level(level));
        });
  }

  private void choose(int slot) {
    chosen = slot;
    shown.ifPresent(this::redraw);
  }

  private void redraw(DrawnRun result) {
    ScheduleRun run = result.run();
    int level = stepper.step();
    int slot = chosen;
    exporter.offer("schedule", () -> run.sheet(level));
    stepper.describe("Level " + level + " of " + run.levels());
    value.display(slot < 0 ? HINT : run.explain(slot));
    Drawing drawing = result.diagram().draw(level, slot);
    diagram.display((width, height) -> drawing);
    timeline.display(
        (width, height) -> TimelineChart.draw(result.diagram(), level, slot, width, height));
  }

  private void blank() {
    shown = Optional.empty();
    stepper.clear();
    diagram.clear();
    timeline.clear();
    summary.display(" ");
    outcome.setText(" ");
    value.display("");
    exporter.withdraw();
  }

  JComponent view() {
    return page;
  }
}
