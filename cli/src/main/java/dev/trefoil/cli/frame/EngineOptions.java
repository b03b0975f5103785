package dev.trefoil.cli.frame;

import dev.trefoil.curve.Method;
import dev.trefoil.curve.Strategy;
import dev.trefoil.formula.Packing;
import dev.trefoil.formula.Projection;
import dev.trefoil.support.Explanations;
import dev.trefoil.threads.EngineKind;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The choice of an engine, and of how it multiplies. */
public final class EngineOptions {
  @Option(
      names = "--engine",
      paramLabel = "E",
      description =
          "tuned, sequential, threads, workers or lanes. Default: tuned, or sequential when one of"
              + " the next three is given.")
  private @Nullable String engine;

  @Option(
      names = "--projection",
      paramLabel = "P",
      description = "affine, homogeneous (default), lopez-dahab or jacobian.")
  private @Nullable String projection;

  @Option(
      names = "--method",
      paramLabel = "M",
      description = "ltr, rtl, naf (default), ladder or double-base.")
  private @Nullable String method;

  @Option(
      names = "--schedule",
      paramLabel = "S",
      description = "The homogeneous schedules: paper (default), four or three-level.")
  private @Nullable String schedule;

  /**
   * Gives the command's help a line about each value, in the one table that picocli leaves free.
   */
  @Spec(Spec.Target.MIXEE)
  void explainIn(CommandSpec command) {
    Map<String, String> lines = new LinkedHashMap<>();
    Stream.of(EngineKind.values(), Projection.values(), Method.values(), Packing.values())
        .flatMap(Stream::of)
        .forEach(value -> lines.put(value.toString(), Explanations.of(value).orElseThrow()));
    command
        .usageMessage()
        .exitCodeListHeading("%nEngines, projections, methods and schedules:%n")
        .exitCodeList(lines);
  }

  /** Returns the engine that the options ask for. */
  public EngineKind engine() {
    if (engine != null) {
      return EngineKind.named(engine);
    }
    return choosesStrategy() ? EngineKind.SEQUENTIAL : EngineKind.TUNED;
  }

  /** Returns the strategy, and says so if the engine will ignore it. */
  public Strategy strategy(Terminal terminal) {
    Strategy strategy =
        new Strategy(
            projection == null ? Strategy.DEFAULT.projection() : Projection.named(projection),
            method == null ? Strategy.DEFAULT.method() : Method.named(method),
            schedule == null ? Strategy.DEFAULT.packing() : Packing.named(schedule));
    if (choosesStrategy() && engine() == EngineKind.TUNED) {
      terminal.err().println("Note: the tuned engine picks its own projection and method.");
    }
    return strategy;
  }

  private boolean choosesStrategy() {
    return projection != null || method != null || schedule != null;
  }
}
