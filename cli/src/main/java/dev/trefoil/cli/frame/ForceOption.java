package dev.trefoil.cli.frame;

import picocli.CommandLine.Option;

/** The {@code --force} option, to mix into commands that write files. */
public final class ForceOption {
  @Option(
      names = {"-f", "--force"},
      description = "Replace the output file if it exists.")
  private boolean force;

  /** Returns whether the user allowed replacing a file. */
  public boolean given() {
    return force;
  }
}
