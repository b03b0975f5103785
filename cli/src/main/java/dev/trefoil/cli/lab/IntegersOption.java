package dev.trefoil.cli.lab;

import dev.trefoil.lab.kultinov.IntegerKind;
import picocli.CommandLine.Option;

/** The choice of one of our own integers. */
final class IntegersOption {
  @Option(
      names = "--integers",
      paramLabel = "KIND",
      description = "digits (default), bits or words.")
  private String name = "digits";

  IntegerKind representation() {
    return IntegerKind.ownNamed(name);
  }
}
