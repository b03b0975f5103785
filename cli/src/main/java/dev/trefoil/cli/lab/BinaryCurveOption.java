package dev.trefoil.cli.lab;

import dev.trefoil.lab.ravikumar.BinaryCurve;
import picocli.CommandLine.Option;

/** The choice of one NIST binary curve. */
final class BinaryCurveOption {
  @Option(
      names = "--curve",
      paramLabel = "NAME",
      description = "K-163, B-163 (default) and so on to B-571.")
  private String name = "B-163";

  BinaryCurve curve() {
    return BinaryCurve.named(name);
  }
}
