package dev.trefoil.gui.workbench;

import com.formdev.flatlaf.util.UIScale;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.formula.CurveForm;
import dev.trefoil.gui.shell.CurveList;
import dev.trefoil.gui.shell.Exporter;
import dev.trefoil.gui.shell.Shell;
import dev.trefoil.gui.widget.Choice;
import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.Prose;
import dev.trefoil.gui.widget.Segments;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.lab.workbench.formulas.Curve25519Design;
import dev.trefoil.lab.workbench.formulas.Diagram;
import dev.trefoil.lab.workbench.formulas.FormulaDesign;
import dev.trefoil.lab.workbench.formulas.FormulaTiming;
import dev.trefoil.lab.workbench.formulas.ScheduleRun;
import dev.trefoil.lab.workbench.formulas.ScheduleSource;
import dev.trefoil.lab.workbench.formulas.Specimen;
import dev.trefoil.lab.workbench.formulas.TimelineChart;
import dev.trefoil.support.Curves;
import dev.trefoil.support.TypedNumbers;
import dev.trefoil.support.figures.Drawing;
import dev.trefoil.threads.EngineKind;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;

/** A schedule's diagram with its values, and the timeline of the threads that ran it. */
final class SchedulePage {
  private record DrawnRun(ScheduleRun run, Diagram diagram) {}

  private static final int WIDE = 1000;
  private static final List<String> VIEWS = List.of("Diagram", "Timeline");
  private static final String HINT = "Click an operation to see its wires and its whole value.";

  private final JPanel page = Ui.panel("insets 8 16 6 16, gap 10 4", "[0:0,grow,fill]", "");
  private final Controls controls = new Controls(this::run);
  private final CurveList curve;
  private final Choice<ScheduleSource> design;
  private final Choice<OptionalInt> multipliers;
  private final Choice<EngineKind> engine;
  private final JTextField first;
  private final JTextField second;
  private final Prose summary = Prose.value("Summary", " ", "small");
  private final Prose outcome = Prose.value("Outcome", " ", "small");
  private final Prose value = Prose.value("Value", HINT, "small muted");
  private final Picture diagram = new Picture("Diagram");
  private final Picture timeline = new Picture("Timeline");
  private final Stepper stepper = new Stepper("Level", this::showLevel);
  private final Zoom zoom = new Zoom(diagram);
  private final Segments<String> views = new Segments<>(VIEWS, view -> arrange());
  private final JComponent diagramCard = Ui.card(diagram.view());
  private final JComponent timelineCard = Ui.card(timeline.view());
  private final JPanel bar = Ui.panel("insets 0, gapx 4", "", "");
  private final JPanel foot = Ui.panel("insets 0, wrap, gapy 0", "[0:0,grow,fill]", "");
  private final JComponent again =
      new Command("Run again", this::run).tip("Record another timeline").quietButton();
  private final JComponent head;
  private final Exporter exporter;
  private final PageJobs jobs;
  private Optional<FormulaDesign> own = Optional.empty();
  private Optional<DrawnRun> shown = Optional.empty();
  private int chosen = -1;

  SchedulePage(Shell shell, Exporter exporter) {
    this.exporter = exporter;
    curve = controls.curve(shell);
    design = controls.list("Formula", 270, List.of(), ScheduleSource::title);
    multipliers =
        controls.list(
            "Multipliers",
            90,
            Stream.concat(
                    Stream.of(OptionalInt.empty()),
                    IntStream.rangeClosed(1, FormulaDesign.MAX_MULTIPLIERS)
                        .mapToObj(OptionalInt::of))
                .toList(),
            count -> count.isPresent() ? String.valueOf(count.getAsInt()) : "default");
    engine = controls.list("Engine", 106, FormulaTiming.ENGINES, EngineKind::id);
    first = controls.text("P (×G)", 50, "5");
    second = controls.text("Q (×G)", 50, "7");
    jobs = new PageJobs(shell, this::blank);
    first.setToolTipText("P is this multiple of the base point G");
    second.setToolTipText("Q is this multiple of the base point G");
    multipliers
        .view()
        .setToolTipText(
            "4 is the paper's 4-PM design. The default is the engines' schedule: the paper's, if it has one");
    head = jobs.withProblem(controls.view());
    bar.add(stepper.view(), "width 0:0, growx, pushx");
    Stream.of(views.view(), zoom.view(), again).forEach(bar::add);
    Stream.of(summary, outcome, value).forEach(foot::add);
    page.setOpaque(true);
    page.addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            arrange();
          }
        });
    diagram.onSpot(this::choose);
    timeline.onSpot(this::choose);
    arrange();
    run();
  }

  /**
   * The diagram needs all the height there is. So a wide window puts the rest beside it, and a
   * narrow one shows either it or the timeline.
   */
  private void arrange() {
    boolean wide = page.getWidth() > UIScale.scale(WIDE);
    boolean onDiagram = views.selected().equals(VIEWS.get(0));
    views.view().setVisible(!wide);
    zoom.view().setVisible(wide || onDiagram);
    again.setVisible(wide || !onDiagram);
    diagramCard.setVisible(wide || onDiagram);
    timelineCard.setVisible(wide || !onDiagram);
    MigLayout layout = (MigLayout) page.getLayout();
    layout.setColumnConstraints(wide ? "[0:0,grow,fill,sg][0:0,grow,fill,sg]" : "[0:0,grow,fill]");
    layout.setRowConstraints("[][][0:0,grow,fill][]");
    BiConsumer<JComponent, String> place =
        (part, cell) -> {
          if (part.getParent() == null) {
            page.add(part);
          }
          layout.setComponentConstraints(part, "cell " + cell);
        };
    place.accept(head, wide ? "0 0 2 1" : "0 0");
    place.accept(bar, wide ? "1 1" : "0 1");
    place.accept(diagramCard, wide ? "0 1 1 3, growy" : "0 2");
    place.accept(timelineCard, wide ? "1 2" : "0 2");
    place.accept(foot, wide ? "1 3" : "0 3");
    page.revalidate();
  }

  /** Adds a user's formula to the list, and shows it on a curve of its form. */
  void offer(FormulaDesign formula, EllipticCurve on) {
    own = Optional.of(formula);
    curve.set(on);
    listDesigns(on.form());
    design.set(formula);
    run();
  }

  /** Goes back to the paper's doubling, as the paper schedules it. */
  void showPapers() {
    if (curve.get().form() != CurveForm.DIK) {
      curve.set(Curves.parse("toy103"));
    }
    listDesigns(CurveForm.DIK);
    design.set(FormulaDesign.builtIn(CurveForm.DIK).get(0));
    multipliers.set(OptionalInt.empty());
    run();
  }

  private void listDesigns(CurveForm form) {
    Stream<FormulaDesign> fitting =
        own.stream().filter(formula -> formula.purpose().form() == form);
    List<ScheduleSource> all = new ArrayList<>(fitting.toList());
    all.addAll(FormulaDesign.builtIn(form));
    all.addAll(List.of(Curve25519Design.values()));
    design.offer(all);
  }

  private void run() {
    EllipticCurve on = curve.get();
    listDesigns(on.form());
    ScheduleSource formula = design.get();
    boolean fixedCurve = formula instanceof Curve25519Design;
    curve.view().setEnabled(!fixedCurve);
    if (fixedCurve) {
      curve.showInstead("Curve25519");
    } else {
      curve.set(on);
    }
    design.view().setToolTipText(formula.title());
    second.setEnabled(formula.arity() == 2);
    String p = first.getText();
    String q = second.isEnabled() ? second.getText() : p;
    OptionalInt count = multipliers.get();
    EngineKind kind = engine.get();
    jobs.run(
        "Running the schedule",
        progress -> {
          Specimen sample =
              formula.multiples(
                  on, TypedNumbers.integer("P (×G)", p), TypedNumbers.integer("Q (×G)", q));
          ScheduleRun run = ScheduleRun.of(formula, count, sample, kind, progress);
          return new DrawnRun(run, new Diagram(run));
        },
        this::display);
  }

  private void display(DrawnRun result) {
    ScheduleRun run = result.run();
    summary.display(run.summary());
    boolean holds = run.outcome().holds();
    outcome.display(run.outcome().text());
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
    outcome.display(" ");
    value.display("");
    exporter.withdraw();
  }

  JComponent view() {
    return page;
  }
}
