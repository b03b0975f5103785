package dev.trefoil.cli.lab;

import dev.trefoil.lab.padma.Experiment;
import dev.trefoil.lab.padma.Technique;
import dev.trefoil.lab.padma.TinySystem;
import dev.trefoil.support.Bounds;
import dev.trefoil.support.Meter;
import dev.trefoil.support.Stopwatch;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Table;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code trefoil lab binary-method}. */
@Command(
    name = "binary-method",
    description = {
      "Count and time the binary method against repeated addition (Padma's five cases).",
      "The cases vary 1 the file's size, 2 the sender's k, 3 the receiver's key, 4 the generator,"
          + " and 5 a key of the key exchange. Case 6 signs and verifies. The curve is"
          + " y^2 = x^3 + 9x + 7 mod 2011."
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  trefoil lab binary-method",
      "  trefoil lab binary-method --case 2,3 --bytes 64 --csv"
    })
public final class BinaryMethodCommand extends LabSubcommand {
  @Option(names = "--case", paramLabel = "N", split = ",", description = "Only these, from 1 to 6.")
  private List<Integer> cases = new ArrayList<>();

  @Option(
      names = "--bytes",
      paramLabel = "N",
      description = "The file's size, up to 16384. Default: 1024, as in the paper.")
  private int bytes = 1024;

  @Override
  protected void run(Meter progress) {
    cases.forEach(number -> Bounds.within("--case", number, 1, 6));
    List<Experiment> trials =
        Experiment.all(bytes).stream()
            .filter(t -> cases.isEmpty() || cases.contains(t.number()))
            .toList();
    Table table =
        new Table(
            3,
            "Case",
            "Task",
            "Setting",
            "Repeated: operations",
            "Binary: doublings",
            "Binary: additions",
            "Repeated (ms)",
            "Binary (ms)",
            "Speed-up");
    for (Experiment trial : trials) {
      progress.report("case " + trial.number(), table.rows().size(), trials.size());
      TinySystem repeated = trial.counted(Technique.REPEATED);
      TinySystem binary = trial.counted(Technique.BINARY);
      double slow = millis(trial, Technique.REPEATED);
      double fast = millis(trial, Technique.BINARY);
      table.row(
          trial.number(),
          trial.task(),
          trial.setting(),
          repeated.doublings() + repeated.additions(),
          binary.doublings(),
          binary.additions(),
          Figures.plain(slow),
          Figures.plain(fast),
          Figures.plain(slow / fast));
    }
    print(table);
    if (cases.isEmpty() || cases.contains(4)) {
      note("Case 4 leaves out the paper's key (1864, 131), which is not on the curve.");
    }
  }

  private static double millis(Experiment trial, Technique technique) {
    return Stopwatch.nanos(trial.prepare(new TinySystem(technique, trial.curve()))) / 1e6;
  }
}
