package dev.trefoil.dist;

import dev.trefoil.cli.Main;
import dev.trefoil.cli.frame.Terminal;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** Every command and option of {@code trefoil}, with the benchmarks, which live in another jar. */
public final class CommandTree {
  private CommandTree() {}

  /** Returns the commands, to describe or to parse arguments with, but not to run. */
  public static CommandLine build() {
    CommandLine trefoil = Main.commandLine(Terminal.system());
    CommandLine bench = new CommandLine(CommandSpec.create());
    trefoil.getCommandSpec().removeSubcommand("bench");
    trefoil.addSubcommand("bench", bench);
    dev.trefoil.jmh.Main.commands().forEach(bench::addSubcommand);
    return trefoil.setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
  }
}
