package dev.trefoil.gui.workbench;

import com.formdev.flatlaf.FlatClientProperties;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Method;
import dev.trefoil.curve.Strategy;
import dev.trefoil.formula.Packing;
import dev.trefoil.formula.Projection;
import dev.trefoil.gui.shell.CurveList;
import dev.trefoil.gui.shell.Exporter;
import dev.trefoil.gui.shell.Shell;
import dev.trefoil.gui.widget.Cell;
import dev.trefoil.gui.widget.Choice;
import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.Glyph;
import dev.trefoil.gui.widget.Listing;
import dev.trefoil.gui.widget.Prose;
import dev.trefoil.gui.widget.Tone;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.lab.workbench.Abbreviations;
import dev.trefoil.lab.workbench.Race;
import dev.trefoil.lab.workbench.WorkbenchCurves;
import dev.trefoil.support.Curves;
import dev.trefoil.support.TypedNumbers;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Sheet;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;

/** The engines on one multiplication. */
final class RacePage {
  private record Row(Race race, Race.Finisher finisher) {}

  /** In a low window the table scrolls, so that the chart keeps its bars and its axis. */
  private final JPanel page = Ui.page("[][][132:132,grow,fill][0:186:186,fill][]");

  private final Controls controls = new Controls(() -> {});
  private final Controls start = new Controls(() -> {});
  private final CurveList curve;
  private final Choice<Projection> projection;
  private final Choice<Method> method;
  private final Choice<Packing> schedule;
  private final Choice<Duration> time =
      start.list(
          "Time for each",
          100,
          List.of(Duration.ofMillis(200), Duration.ofSeconds(1), Duration.ofSeconds(5)),
          each -> Figures.shortTime(each.toNanos()));
  private final JTextField k = start.text("Scalar k", 0, "");
  private final Command race = new Command("Race", this::race);
  private final Picture chart = new Picture("Race chart");
  private final Listing<Row> results =
      new Listing<>(
          "Results",
          row -> row.finisher().engine(),
          List.of(
              new Listing.Column<>("Engine", 100, row -> Cell.of(row.finisher().engine().id())),
              new Listing.Column<>(
                  "Median", 90, row -> Cell.of(Figures.shortTime(row.finisher().timing().nanos()))),
              new Listing.Column<>(
                  "Of",
                  110,
                  row -> Cell.muted(Figures.count(row.finisher().timing().runs(), "run"))),
              new Listing.Column<>(
                  "Against sequential", 0, row -> Cell.of(row.race().against(row.finisher()))),
              new Listing.Column<>("Result", 130, RacePage::agreement)));
  private final Prose product = Prose.value("Product", "", "small muted");
  private final Prose withoutLanes = Prose.value("Without lanes", "", "small bad");
  private final PageJobs jobs;
  private final Exporter exporter;

  RacePage(Shell shell, Exporter exporter) {
    this.exporter = exporter;
    curve = controls.curve(shell);
    projection = controls.projection();
    method = controls.method();
    schedule = controls.list("Schedule", 110, List.of(Packing.values()), Packing::id);
    jobs = new PageJobs(shell, () -> display(Race.NOT_RUN));
    curve.set(Curves.parse("dik256k1"));
    time.set(Duration.ofSeconds(1));
    projection.onChange(
        () -> schedule.view().setEnabled(projection.get() == Projection.HOMOGENEOUS));
    k.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "Leave empty for a random scalar");
    k.addActionListener(event -> race.run());
    start.button(race.primaryButton());
    results
        .placeholder()
        .showEmpty(
            Glyph.CLOCK,
            "No results yet",
            "Each engine in turn computes kP for the same k and P = 2G, after the paper's Figure 5.\n"
                + "The tuned engine picks its own projection and method.");
    page.add(controls.view());
    page.add(jobs.withProblem(start.view()));
    page.add(Ui.card(chart.view()));
    page.add(Ui.card(results.view()), "hmin 0");
    JPanel foot = Ui.panel("insets 0, wrap, gapy 2", "[0:0,grow,fill]", "");
    foot.add(withoutLanes);
    foot.add(product);
    page.add(foot);
    display(Race.NOT_RUN);
  }

  private static Cell agreement(Row row) {
    return row.race().agrees(row.finisher())
        ? Cell.status("Same point", Tone.GOOD, Glyph.CHECK)
        : Cell.status("Differs", Tone.BAD, Glyph.ALERT);
  }

  private void race() {
    EllipticCurve on = curve.get();
    String name = Curves.label(on);
    String typed = k.getText();
    Strategy strategy = new Strategy(projection.get(), method.get(), schedule.get());
    Duration each = time.get();
    String title =
        "One multiplication on %s: %s, %s"
            .formatted(name, projection.get().id(), method.get().id());
    jobs.forget();
    display(Race.NOT_RUN);
    jobs.run(
        "Racing the engines",
        progress -> {
          BigInteger scalar =
              typed.isBlank()
                  ? WorkbenchCurves.randomScalar(on)
                  : TypedNumbers.integer("The scalar k", typed);
          Consumer<Race> standings = now -> SwingUtilities.invokeLater(() -> display(now));
          Race done = Race.run(on, strategy, scalar, each, progress, standings);
          String notes =
              "On %s, k = %s gives %s. %s These times are rough; trefoil bench amdahl measures with care."
                  .formatted(name, scalar, Abbreviations.point(done.product()), done.notes());
          return Sheet.of(title, done.chart()).noting(notes);
        },
        sheet -> {
          product.display(sheet.notes().get(0));
          exporter.offer("race", () -> sheet);
        });
  }

  private void display(Race now) {
    chart.display(now.chart()::draw);
    results.show(now.finishers().stream().map(finisher -> new Row(now, finisher)).toList());
    withoutLanes.display(now.withoutLanes().orElse(""));
    withoutLanes.setVisible(now.withoutLanes().isPresent());
    product.display("");
    exporter.withdraw();
  }

  JComponent view() {
    return page;
  }
}
