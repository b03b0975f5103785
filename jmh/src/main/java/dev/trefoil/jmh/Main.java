package dev.trefoil.jmh;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.jmh.batch.BatchCommand;
import dev.trefoil.jmh.ciphers.CiphersCommand;
import dev.trefoil.jmh.leaks.LeaksCommand;
import dev.trefoil.jmh.load.LoadCommand;
import dev.trefoil.jmh.load.SealedRatesCommand;
import dev.trefoil.jmh.parallel.AmdahlCommand;
import dev.trefoil.jmh.peers.PeersCommand;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** What {@code trefoil bench} runs, in a JVM of its own. The jar's main class is JMH's. */
@Command(
    name = "trefoil bench",
    description = "Measures Trefoil on this machine. Close other programs first.",
    synopsisSubcommandLabel = "BENCHMARK",
    footer = "%n'trefoil bench BENCHMARK --help' shows its options and examples.")
public final class Main {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help and exit.")
  boolean help;

  private Main() {}

  /** Every benchmark command, one a line, in the order that the help shows them. */
  public static List<Class<?>> commands() {
    List<Class<?>> all = new ArrayList<>();
    all.add(AmdahlCommand.class);
    all.add(BatchCommand.class);
    all.add(CiphersCommand.class);
    all.add(PeersCommand.class);
    all.add(LeaksCommand.class);
    all.add(StudiesCommand.class);
    all.add(LoadCommand.class);
    all.add(SealedRatesCommand.class);
    return all;
  }

  /** Runs one command and exits with its code. */
  public static void main(String[] args) {
    System.exit(
        run(
            new PrintWriter(System.out, true, UTF_8),
            new PrintWriter(System.err, true, UTF_8),
            args));
  }

  /** Runs one command. Returns 0, or 1 if a benchmark failed, or 2 for unusable input. */
  public static int run(PrintWriter out, PrintWriter err, String... args) {
    CommandLine line = new CommandLine(new Main());
    commands().forEach(line::addSubcommand);
    line.setOut(out)
        .setErr(err)
        .setUsageHelpWidth(100)
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setParameterExceptionHandler((error, unused) -> refuse(error, err))
        .setExecutionExceptionHandler((error, command, parsed) -> report(error, err));
    if (args.length == 0) {
      line.usage(err);
      return ExitCode.USAGE;
    }
    int exit = line.execute(args);
    out.flush();
    err.flush();
    return exit;
  }

  private static int refuse(ParameterException error, PrintWriter err) {
    say(error.getCause() instanceof IllegalArgumentException reason ? reason : error, err);
    UnmatchedArgumentException.printSuggestions(error, err);
    err.println("See '" + error.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
    return ExitCode.USAGE;
  }

  private static int report(Exception error, PrintWriter err) {
    if (System.getenv("TREFOIL_DEBUG") != null) {
      error.printStackTrace(err);
    }
    say(error, err);
    boolean unusable = error instanceof IllegalArgumentException || error instanceof IOException;
    return unusable ? ExitCode.USAGE : ExitCode.SOFTWARE;
  }

  private static void say(Exception error, PrintWriter err) {
    String message = error.getMessage() == null ? error.toString() : error.getMessage();
    err.println("trefoil: " + message.replaceAll("[\\p{Cc}\\p{Cf}]", "?"));
  }
}
