package dev.trefoil.lab.maimut;

import dev.trefoil.lab.counting.Seed;
import dev.trefoil.support.Bounds;
import dev.trefoil.support.Meter;
import dev.trefoil.support.Parallel;
import dev.trefoil.support.figures.Axis;
import dev.trefoil.support.figures.Chart;
import dev.trefoil.support.figures.Estimate;
import dev.trefoil.support.figures.Exhibit;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Ink;
import dev.trefoil.support.figures.Series;
import dev.trefoil.support.figures.Table;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;

/** Networks of several depths, trained on the same curves and judged beside the constant guess. */
public final class DepthSweep {
  /** The depths of the paper's Figures 1 and 2, as far as its text tells: odd, up to nine. */
  public static final List<Integer> PAPER_DEPTHS = List.of(1, 3, 5, 7, 9);

  /** The depth that the paper chooses. */
  public static final int PAPER_DEPTH = 7;

  /** The number of passes, which the paper does not give. */
  public static final int EPOCHS = 2;

  private record Trained(int depth, int parameters, Narrowing rule, double seconds) {}

  private final TrainingData samples;
  private final List<Trained> networks;

  /** Draws and counts the curves, then trains one network for each depth, one to a core. */
  public DepthSweep(
      Seed seed, int bits, int curves, List<Integer> depths, int epochs, Meter progress) {
    Bounds.within("the number of epochs", epochs, 1, 100);
    Bounds.within("the number of networks", depths.size(), 1, NeuralNetwork.MAX_LAYERS);
    depths.forEach(NeuralNetwork::widths);
    samples = TrainingData.count(seed, bits, curves, progress);
    long total = (long) samples.training().size() * epochs * depths.size();
    AtomicLong done = new AtomicLong();
    Runnable each = () -> progress.report("Training on samples", done.incrementAndGet(), total);
    List<Integer> deepestFirst = depths.stream().sorted((a, b) -> b - a).toList();
    networks =
        Parallel.map(
                Parallel.cores(),
                depths.size(),
                i -> train(seed, deepestFirst.get(i), epochs, each))
            .stream()
            .sorted((a, b) -> a.depth - b.depth)
            .toList();
  }

  private Trained train(Seed seed, int depth, int epochs, Runnable each) {
    long start = System.nanoTime();
    NeuralNetwork network =
        new NeuralNetwork(depth, seed.number("weights", depth, Long.SIZE).longValue());
    for (int epoch = 0; epoch < epochs; epoch++) {
      network.train(samples.training(), each);
    }
    double seconds = (System.nanoTime() - start) / 1e9;
    Narrowing rule = Narrowing.of(network, samples.validation());
    return new Trained(depth, network.parameters(), rule, seconds);
  }

  /** Returns the rule of the network whose depth is nearest to the paper's choice. */
  public Narrowing network() {
    return networks.stream()
        .min((a, b) -> Math.abs(a.depth - PAPER_DEPTH) - Math.abs(b.depth - PAPER_DEPTH))
        .orElseThrow()
        .rule;
  }

  /** Returns the rule that always guesses p + 1. */
  public Narrowing constant() {
    return Narrowing.of(OrderEstimator.CONSTANT, samples.validation());
  }

  /** Returns the results on the test curves, which neither training nor ε has seen. */
  public Table table() {
    Table table =
        new Table(1, "Guess", "Weights", "Training (s)", "Loss", "Narrower (%)", "Success (%)");
    row(table, "always p + 1", "0", "", constant());
    for (Trained trained : networks) {
      String name = "network, " + Figures.count(trained.depth, "layer");
      row(table, name, "" + trained.parameters, Figures.fixed(1, trained.seconds), trained.rule);
    }
    return table.row("the paper's, 7 layers", "", "", "", "15", "93");
  }

  /** Returns Figures 1 and 2, with the constant guess beside the networks. */
  public List<Exhibit> exhibits() {
    return List.of(
        figure(
            "Figure 1: error rate, by the network's depth",
            "orders outside the guess",
            rule -> rule.failures(samples.test()),
            7),
        figure(
            "Figure 2: Hasse's interval, by the network's depth",
            "narrower by",
            rule -> new Estimate(100 * rule.narrower(), Double.NaN),
            15));
  }

  private Exhibit figure(
      String title, String axis, Function<Narrowing, Estimate> value, double published) {
    Estimate constant = value.apply(constant());
    return Exhibit.of(
        title,
        Chart.lines(
            "layers",
            networks.stream().map(each -> String.valueOf(each.depth)).toList(),
            Axis.percent(axis),
            List.of(
                Series.measured("network", Ink.BLUE, networks, each -> value.apply(each.rule)),
                Series.measured("always p + 1", Ink.AMBER, networks, each -> constant),
                Series.computed(
                    "the paper's",
                    Ink.MUTED,
                    networks.stream()
                        .map(each -> each.depth == PAPER_DEPTH ? published : Double.NaN)
                        .toList()))));
  }

  private void row(Table table, String name, String weights, String seconds, Narrowing rule) {
    table.row(
        name,
        weights,
        seconds,
        Figures.fixed(4, rule.loss(samples.test())),
        Figures.fixed(1, 100 * rule.narrower()),
        Figures.fixed(1, 100 * rule.success(samples.test())));
  }
}
