package dev.trefoil.cli.frame;

import picocli.CommandLine.Option;

/** The {@code --help} option, which every command has. */
public final class HelpOption {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      order = Integer.MAX_VALUE,
      description = "Show this help.")
  boolean help;
}
