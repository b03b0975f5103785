package dev.trefoil.cli.lab;

import dev.trefoil.lab.counting.Seed;
import dev.trefoil.lab.maimut.DepthSweep;
import dev.trefoil.lab.maimut.SchoofRace;
import dev.trefoil.lab.maimut.TrainingData;
import dev.trefoil.support.Meter;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code trefoil lab network}. */
@Command(
    name = "network",
    description = {
      "Train Maimut and Matei's network to guess a curve's order (about a minute).",
      "Reports it on held-out curves beside the constant guess p + 1, then times Schoof's"
          + " algorithm with and without the guess at 32, 48 and 64 bits."
    },
    footer = {
      "%nExamples:",
      "  trefoil lab network",
      "  trefoil lab network --curves 5000 --layers 7 --epochs 20 --timed 1"
    })
public final class NetworkCommand extends LabSubcommand {
  @Option(
      names = "--curves",
      paramLabel = "N",
      description = "Curves to count; 80%% of them train. Default: ${DEFAULT-VALUE}.")
  private int curves = TrainingData.PAPER_COUNT;

  @Option(
      names = "--bits",
      paramLabel = "N",
      description = "Their size, from 24 to 48. Default: ${DEFAULT-VALUE}.")
  private int bits = TrainingData.PAPER_BITS;

  @Option(
      names = "--layers",
      paramLabel = "N",
      split = ",",
      description = "The hidden layers of each network. Default: 1,3,5,7,9.")
  private List<Integer> depths = new ArrayList<>();

  @Option(
      names = "--epochs",
      paramLabel = "N",
      description = "Passes over the training curves. Default: ${DEFAULT-VALUE}.")
  private int epochs = DepthSweep.EPOCHS;

  @Option(
      names = "--timed",
      paramLabel = "N",
      description = "Curves of each size to time Schoof on. Default: ${DEFAULT-VALUE}.")
  private int timed = SchoofRace.CURVES;

  @Option(
      names = "--seed",
      paramLabel = "TEXT",
      description = "Decides the curves and the first weights. Default: ${DEFAULT-VALUE}.")
  private String seed = Seed.DEFAULT.text();

  @Override
  protected void run(Meter progress) {
    SchoofRace race = new SchoofRace(new Seed(seed), timed, progress);
    List<Integer> chosen = depths.isEmpty() ? DepthSweep.PAPER_DEPTHS : depths;
    DepthSweep sweep = new DepthSweep(new Seed(seed), bits, curves, chosen, epochs, progress);
    print(sweep.table());
    print(race.run(sweep).table());
  }
}
