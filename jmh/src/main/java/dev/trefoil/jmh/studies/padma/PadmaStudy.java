package dev.trefoil.jmh.studies.padma;

import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.Notebook;
import dev.trefoil.jmh.harness.PaperStudy;
import dev.trefoil.jmh.harness.Results;
import dev.trefoil.lab.padma.Experiment;
import dev.trefoil.lab.padma.PadmaFigures;
import dev.trefoil.lab.padma.Technique;
import dev.trefoil.lab.padma.TinySystem;
import dev.trefoil.support.figures.Claim;
import dev.trefoil.support.figures.Estimate;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Table;
import java.util.List;
import java.util.Map;

/** The five cases of Padma and others, and signatures on their curve. */
public final class PadmaStudy implements PaperStudy {
  /** Table 1, in seconds, binary and then repeated, for each public key that is on the curve. */
  private static final Map<String, String> TABLE_1 =
      Map.of(
          "encrypt Q = (1867, 1880)", "70.77 s against 102.36 s",
          "encrypt Q = (1203, 11)", "70.75 s against 101.96 s",
          "encrypt Q = (1203, 2000)", "70.88 s against 102.42 s",
          "decrypt Q = (1867, 1880)", "0.8 s against 1.91 s",
          "decrypt Q = (1203, 11)", "0.8 s against 1.92 s",
          "decrypt Q = (1203, 2000)", "0.8 s against 1.92 s");

  @Override
  public String name() {
    return "padma";
  }

  @Override
  public String title() {
    return "Padma and others: the binary method";
  }

  @Override
  public void run(Notebook notebook) {
    int bytes = notebook.isFull() ? 1024 : 16;
    notebook.paragraph(
        """
        The file has %d bytes (--full takes the paper's 1,024), k is 1000 and the receiver's key 35,
        unless the setting says otherwise. Operations are point additions and doublings. The paper
        times files of 1,024 bytes on a 1.6 GHz processor, and gives figures only for case 4.
        """
            .formatted(bytes));
    Table table =
        new Table(
            3,
            "Case",
            "Task",
            "Setting",
            "Operations, binary",
            "Operations, repeated",
            "Binary",
            "Repeated",
            "Speed-up",
            "Paper");

    for (Experiment experiment : Experiment.all(bytes)) {
      Case binary = ExperimentBenchmark.of(experiment, Technique.BINARY, bytes);
      Case repeated = ExperimentBenchmark.of(experiment, Technique.REPEATED, bytes);
      Results results = notebook.measure(List.of(binary, repeated));
      Estimate speedUp = results.time(repeated).over(results.time(binary));
      table.row(
          experiment.number(),
          experiment.task(),
          experiment.setting(),
          operations(experiment, Technique.BINARY),
          operations(experiment, Technique.REPEATED),
          Figures.time(results.time(binary)),
          Figures.time(results.time(repeated)),
          Figures.ratio(speedUp),
          TABLE_1.getOrDefault(experiment.task() + " " + experiment.setting(), Figures.NONE));
    }
    notebook.table("The cases", table);
    PadmaFigures figures =
        new PadmaFigures(
            Experiment.all(bytes),
            (technique, each) ->
                notebook.results().time(ExperimentBenchmark.of(each, technique, bytes)));
    notebook.figures(figures.exhibits());
    notebook.table("Claims", Claim.table(figures.claims()));
  }

  private static String operations(Experiment experiment, Technique technique) {
    TinySystem system = experiment.counted(technique);
    return Figures.count(system.doublings() + system.additions());
  }
}
