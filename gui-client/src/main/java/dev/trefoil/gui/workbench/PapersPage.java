package dev.trefoil.gui.workbench;

import dev.trefoil.gui.shell.Exporter;
import dev.trefoil.gui.shell.Shell;
import dev.trefoil.gui.widget.Cell;
import dev.trefoil.gui.widget.Choice;
import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.Glyph;
import dev.trefoil.gui.widget.Placeholder;
import dev.trefoil.gui.widget.Prose;
import dev.trefoil.gui.widget.Stack;
import dev.trefoil.gui.widget.Tone;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.lab.alkhatib.AlkhatibFigures;
import dev.trefoil.lab.kultinov.KultinovFigures;
import dev.trefoil.lab.maimut.MaimutFigures;
import dev.trefoil.lab.padma.PadmaFigures;
import dev.trefoil.lab.ravikumar.RavikumarFigures;
import dev.trefoil.support.Meter;
import dev.trefoil.support.figures.Claim;
import dev.trefoil.support.figures.Exhibit;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Rerun;
import dev.trefoil.support.figures.Verdicts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** Each paper's quick experiment, with its figures redrawn and its claims judged. */
final class PapersPage {
  private record Paper(
      String name, String authors, String claim, Function<Meter, Rerun> experiment) {}

  private static final List<Paper> PAPERS =
      List.of(
          new Paper(
              "alkhatib",
              "Alkhatib and Aldalbahy",
              "Threads double the speed of a point operation.",
              progress -> AlkhatibFigures.quick(5, progress)),
          new Paper(
              "kultinov",
              "Kultinov, Liu and Wang",
              "Integers of digits beat integers of bits, and Jacobian coordinates beat affine ones.",
              progress -> KultinovFigures.quick(5, progress)),
          new Paper(
              "ravikumar",
              "Ravikumar and Udhayakumar",
              "Word size and new instructions decide which algorithms are best in a binary field.",
              RavikumarFigures::quick),
          new Paper(
              "padma",
              "Padma and others",
              "The binary method beats repeated addition.",
              progress -> PadmaFigures.quick(15, progress)),
          new Paper(
              "maimut",
              "Maimuţ and Matei",
              "Special moduli and a neural network each double a speed.",
              progress -> MaimutFigures.quick(5, progress)));

  private final JPanel page = Ui.page("[][0:0,grow,fill][]");
  private final Controls controls = new Controls(() -> {});
  private final Choice<Paper> paper = controls.list("Paper", 250, PAPERS, Paper::authors);
  private final Choice<Exhibit> figure = controls.list("Figure", 420, List.of(), Exhibit::title);
  private final Command run =
      new Command("Run", this::run).tip("Run this paper's quick experiment");
  private final Picture chart = new Picture("Paper's chart");
  private final Placeholder placeholder = new Placeholder(chart.view());
  private final Stack verdicts = new Stack("insets 0, gapy 1");
  private final Map<Paper, Rerun> found = new HashMap<>();
  private final PageJobs jobs;
  private final Exporter exporter;

  PapersPage(Shell shell, Exporter exporter) {
    this.exporter = exporter;
    jobs = new PageJobs(shell, this::showPaper);
    controls.button(run.primaryButton());
    page.add(jobs.withProblem(controls.view()));
    page.add(Ui.card(placeholder.view()));
    page.add(verdicts);
    chart.fit();
    paper.onChange(this::showPaper);
    figure.onChange(this::showFigure);
    showPaper();
  }

  private void run() {
    Paper chosen = paper.get();
    jobs.run(
        "Rerunning " + chosen.authors(),
        chosen.experiment(),
        rerun -> {
          found.put(chosen, rerun);
          paper.set(chosen);
          showPaper();
        });
  }

  private void showPaper() {
    Rerun rerun = found.get(paper.get());
    verdicts.clear();
    figure.offer(rerun == null ? List.of() : rerun.exhibits());
    figure.view().setEnabled(rerun != null);
    if (rerun == null) {
      verdicts.add(
          Ui.named(new Prose("The paper's claim: " + paper.get().claim(), "muted"), "Claim"));
      exporter.withdraw();
      placeholder.showEmpty(
          Glyph.CLOCK,
          "Not run yet",
          "Press Run to redraw this paper's figures. It takes some seconds.");
      return;
    }
    rerun.claims().forEach(this::addVerdict);
    verdicts.add(Prose.value("Method", rerun.method(), "small muted"), "gaptop 4");
    placeholder.showContent();
    showFigure();
  }

  private void addVerdict(Claim judged) {
    String verdict = judged.verdict();
    JLabel label = Ui.named(Ui.label(" ", "small"), "Verdict");
    Cell cell =
        switch (verdict) {
          case Verdicts.HOLDS -> Cell.status(verdict, Tone.GOOD, Glyph.CHECK);
          case Verdicts.FAILS -> Cell.status(verdict, Tone.BAD, Glyph.ALERT);
          default -> Cell.status(verdict, Tone.MUTED, Glyph.INFO);
        };
    cell.showIn(label);
    String theirs =
        judged.paper().equals(Figures.NONE) ? "" : " (the paper: " + judged.paper() + ")";
    JPanel row = Ui.panel("insets 0", "[92!][0:0,grow,fill]", "[top]");
    row.add(label);
    row.add(Prose.value("Finding", judged.text() + ": " + judged.found() + theirs, "small"));
    verdicts.add(row);
  }

  private void showFigure() {
    Exhibit exhibit = figure.get();
    Paper chosen = paper.get();
    String method = Objects.requireNonNull(found.get(chosen)).method();
    figure.view().setToolTipText(exhibit.title());
    chart.display(exhibit::draw);
    exporter.offer(
        chosen.name() + "-" + exhibit.fileName(),
        () -> exhibit.sheet().noting("After " + chosen.authors() + ". " + method));
  }

  JComponent view() {
    return page;
  }
}
