package dev.trefoil.cli;

import dev.trefoil.cli.bench.BenchCommand;
import dev.trefoil.cli.frame.ErrorReporter;
import dev.trefoil.cli.frame.Exit;
import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.cli.keys.DeriveCommand;
import dev.trefoil.cli.keys.KeygenCommand;
import dev.trefoil.cli.keys.PubkeyCommand;
import dev.trefoil.cli.keys.SignCommand;
import dev.trefoil.cli.keys.VerifyCommand;
import dev.trefoil.cli.lab.LabCommand;
import dev.trefoil.cli.messaging.ClientCommand;
import dev.trefoil.cli.messaging.DemoCommand;
import dev.trefoil.cli.messaging.InboxCommand;
import dev.trefoil.cli.messaging.InviteCommand;
import dev.trefoil.cli.messaging.OutboxCommand;
import dev.trefoil.cli.messaging.PairCommand;
import dev.trefoil.cli.messaging.PeersCommand;
import dev.trefoil.cli.messaging.ReceiptCommand;
import dev.trefoil.cli.messaging.ReceiveCommand;
import dev.trefoil.cli.messaging.SendCommand;
import dev.trefoil.cli.messaging.ServerCommand;
import dev.trefoil.cli.messaging.StatusCommand;
import dev.trefoil.cli.multiply.MultiplyCommand;
import dev.trefoil.cli.sealed.AgeKeygenCommand;
import dev.trefoil.cli.sealed.DecryptCommand;
import dev.trefoil.cli.sealed.EncryptCommand;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ScopeType;

/** The {@code trefoil} command. */
@Command(
    name = "trefoil",
    description = "Elliptic-curve cryptography that you can both read and ship.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    scope = ScopeType.INHERIT,
    sortOptions = false,
    usageHelpWidth = 100,
    synopsisSubcommandLabel = "COMMAND")
public final class Main implements Terminal.Owner {
  private final Terminal terminal;

  private Main(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Every command, one a line, in the order that the help shows them. */
  private static List<Class<?>> commands() {
    List<Class<?>> all = new ArrayList<>();
    // Client and server
    all.add(DemoCommand.class);
    all.add(ClientCommand.class);
    all.add(ServerCommand.class);
    all.add(InviteCommand.class);
    all.add(PairCommand.class);
    all.add(SendCommand.class);
    all.add(ReceiveCommand.class);
    all.add(InboxCommand.class);
    all.add(OutboxCommand.class);
    all.add(PeersCommand.class);
    all.add(ReceiptCommand.class);
    all.add(StatusCommand.class);

    // Keys and signatures
    all.add(KeygenCommand.class);
    all.add(PubkeyCommand.class);
    all.add(SignCommand.class);
    all.add(VerifyCommand.class);
    all.add(DeriveCommand.class);

    // Sealed files
    all.add(EncryptCommand.class);
    all.add(DecryptCommand.class);
    all.add(AgeKeygenCommand.class);

    // Study and measurement
    all.add(MultiplyCommand.class);
    all.add(LabCommand.class);
    all.add(BenchCommand.class);

    return all;
  }

  /** Runs one command and exits with its code. */
  public static void main(String[] args) {
    System.exit(run(Terminal.system(), args));
  }

  /** Runs one command on the given streams and returns its {@link Exit} code. */
  public static int run(Terminal terminal, String... args) {
    CommandLine line = new CommandLine(new Main(terminal));
    commandsFor(args).forEach(line::addSubcommand);
    line.getCommandSpec()
        .usageMessage()
        .footer(
            "%nStart with:  trefoil demo",
            "'trefoil COMMAND --help' shows a command's options and examples.",
            "Exit codes: 0 success, 1 a failed check, 2 wrong usage or unusable input.");
    ErrorReporter reporter = new ErrorReporter(terminal);
    line.setOut(terminal.out())
        .setErr(terminal.err())
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setParameterExceptionHandler(reporter)
        .setExecutionExceptionHandler(reporter);
    if (args.length == 0) {
      line.usage(terminal.err());
      return Exit.USAGE;
    }
    return reporter.finish(line.execute(args));
  }

  /** Building a command's model is slow, so a run that names one command builds only that one. */
  private static List<Class<?>> commandsFor(String[] args) {
    List<Class<?>> named =
        commands().stream()
            .filter(type -> args.length > 0 && args[0].equals(nameOf(type)))
            .toList();
    return named.isEmpty() ? commands() : named;
  }

  private static String nameOf(Class<?> command) {
    return Objects.requireNonNull(command.getAnnotation(Command.class)).name();
  }

  @Override
  public Terminal terminal() {
    return terminal;
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"trefoil " + Objects.requireNonNullElse(version, "(unpackaged)")};
    }
  }
}
