package dev.trefoil.dist;

import dev.trefoil.cli.Main;
import dev.trefoil.cli.frame.Terminal;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.List;
import picocli.CommandLine;

/** Every command and option of {@code trefoil}, with the benchmarks, which live in another jar. */
public final class CommandTree {
  private CommandTree() {}

  /** Returns the commands, to describe or to parse arguments with, but not to run. */
  public static CommandLine build() {
    try {
      Constructor<Main> main = Main.class.getDeclaredConstructor(Terminal.class);
      main.setAccessible(true);
      CommandLine trefoil = withCommands(new CommandLine(main.newInstance(Terminal.system())));
      trefoil.getCommandSpec().removeSubcommand("bench");
      return trefoil
          .addSubcommand("bench", withCommands(new CommandLine(dev.trefoil.jmh.Main.class)))
          .setExpandAtFiles(false)
          .setCaseInsensitiveEnumValuesAllowed(true);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("each Main must list its commands in commands()", e);
    }
  }

  private static CommandLine withCommands(CommandLine main) throws ReflectiveOperationException {
    Method commands = main.getCommand().getClass().getDeclaredMethod("commands");
    commands.setAccessible(true);
    ((List<?>) commands.invoke(null)).forEach(main::addSubcommand);
    return main;
  }
}
