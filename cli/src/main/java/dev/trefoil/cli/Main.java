package dev.trefoil.cli;

import dev.trefoil.cli.frame.ErrorReporter;
import dev.trefoil.cli.frame.Exit;
import dev.trefoil.cli.frame.HelpOption;
import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.cli.keys.AgeKeygenCommand;
import dev.trefoil.cli.keys.DecryptCommand;
import dev.trefoil.cli.keys.DeriveCommand;
import dev.trefoil.cli.keys.EncryptCommand;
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
import dev.trefoil.cli.messaging.PairedPeersCommand;
import dev.trefoil.cli.messaging.PasswordCommand;
import dev.trefoil.cli.messaging.ReceiptCommand;
import dev.trefoil.cli.messaging.ReceiveCommand;
import dev.trefoil.cli.messaging.SendCommand;
import dev.trefoil.cli.messaging.ServerCommand;
import dev.trefoil.cli.messaging.StatusCommand;
import dev.trefoil.support.LocaleFaults;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.UsageMessageSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The {@code trefoil} command. */
@Command(
    name = "trefoil",
    description = "Elliptic-curve cryptography that you can both read and ship.",
    versionProvider = Main.Version.class,
    scope = ScopeType.INHERIT,
    sortOptions = false,
    usageHelpWidth = 100,
    synopsisSubcommandLabel = "COMMAND")
public final class Main implements Terminal.Owner {
  /** Commands that the help lists under one heading. */
  private record HelpSection(String heading, List<Class<?>> commands) {}

  /** Reading a command's name takes time, so those that scripts call most are looked at first. */
  private static final List<Class<?>> SCRIPTED =
      List.of(SignCommand.class, VerifyCommand.class, EncryptCommand.class, DecryptCommand.class);

  private static final List<HelpSection> GROUPS =
      List.of(
          new HelpSection(
              "Client and server",
              List.of(
                  DemoCommand.class,
                  ClientCommand.class,
                  ServerCommand.class,
                  InviteCommand.class,
                  PairCommand.class,
                  SendCommand.class,
                  ReceiveCommand.class,
                  InboxCommand.class,
                  OutboxCommand.class,
                  PairedPeersCommand.class,
                  ReceiptCommand.class,
                  PasswordCommand.class,
                  StatusCommand.class)),
          new HelpSection(
              "Keys and signatures",
              List.of(
                  KeygenCommand.class,
                  PubkeyCommand.class,
                  SignCommand.class,
                  VerifyCommand.class,
                  DeriveCommand.class)),
          new HelpSection(
              "Sealed files",
              List.of(EncryptCommand.class, DecryptCommand.class, AgeKeygenCommand.class)),
          new HelpSection(
              "Study and measurement",
              List.of(MultiplyCommand.class, LabCommand.class, BenchCommand.class)));

  @Mixin HelpOption help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  private final Terminal terminal;

  private Main(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Runs one command and exits with its code. */
  public static void main(String[] args) {
    System.exit(run(Terminal.system(), args));
  }

  /** Runs one command on the given streams and returns its {@link Exit} code. */
  public static int run(Terminal terminal, String... args) {
    if (args.length == 0) {
      commandLine(terminal).usage(terminal.err());
      return Exit.USAGE;
    }
    for (int i = 0; i < args.length; i++) {
      if (LocaleFaults.isLost(args[i])) {
        terminal.complain(LocaleFaults.refusal("argument " + (i + 1)));
        return Exit.USAGE;
      }
    }
    if (args[0].equals("help")) {
      return run(
          terminal,
          Stream.concat(Arrays.stream(args).skip(1), Stream.of("--help")).toArray(String[]::new));
    }
    // Building a command's model is slow, so a run that names one command builds only that one.
    List<Class<?>> named =
        Stream.concat(SCRIPTED.stream(), commands().stream())
            .filter(type -> args[0].equals(nameOf(type)))
            .limit(1)
            .toList();
    CommandLine line = commandLine(terminal, named.isEmpty() ? commands() : named);
    return new ErrorReporter(terminal).finish(line.execute(args));
  }

  /** Returns the parser of every command. */
  public static CommandLine commandLine(Terminal terminal) {
    return commandLine(terminal, commands());
  }

  private static CommandLine commandLine(Terminal terminal, List<Class<?>> commands) {
    // No option uses picocli's converters for these types, and finding them delays every start.
    System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
    CommandLine line = new CommandLine(new Main(terminal));
    commands.forEach(line::addSubcommand);
    line.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST_HEADING, unused -> "");
    line.getHelpSectionMap()
        .put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST, unused -> commandList());
    line.getCommandSpec()
        .usageMessage()
        .footer(
            "%nStart with:  trefoil demo",
            "'trefoil COMMAND --help' shows a command's options and examples.",
            "Exit codes: 0 success, 1 a failed check, 2 wrong usage or unusable input.");
    ErrorReporter reporter = new ErrorReporter(terminal);
    return line.setOut(terminal.out())
        .setErr(terminal.err())
        .registerConverter(Path.class, LocaleFaults::path)
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setParameterExceptionHandler(reporter)
        .setExecutionExceptionHandler(reporter);
  }

  private static List<Class<?>> commands() {
    return GROUPS.stream().flatMap(group -> group.commands().stream()).toList();
  }

  private static String commandList() {
    StringBuilder list = new StringBuilder();
    for (HelpSection group : GROUPS) {
      list.append("%n%s:%n".formatted(group.heading()));
      for (Class<?> command : group.commands()) {
        list.append("  %-12s%s%n".formatted(nameOf(command), about(command).description()[0]));
      }
    }
    return list.toString();
  }

  private static String nameOf(Class<?> command) {
    return about(command).name();
  }

  private static Command about(Class<?> command) {
    return Objects.requireNonNull(command.getAnnotation(Command.class));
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
