package dev.trefoil.cli.lab;

import dev.trefoil.cli.frame.Exit;
import dev.trefoil.cli.frame.TrefoilCommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code trefoil lab}, with its commands one a line, in the order that the help shows them. */
@Command(
    name = "lab",
    description = "Rerun the experiments of four papers, and make curves of your own.",
    subcommands = {
      // Kultinov, Liu and Wang
      IntegersCommand.class,
      WorkedCommand.class,
      ExchangeCommand.class,

      // Ravikumar and Udhayakumar
      BinaryCurvesCommand.class,
      EnvelopeCommand.class,
      PointsCommand.class,
      WordsCommand.class,
      FactorCommand.class,
      LogCommand.class,

      // Padma and others
      BinaryMethodCommand.class,

      // Maimuţ and Matei
      BarrettCommand.class,
      CountCommand.class,
      NetworkCommand.class,

      // Curves of your own
      GenerateCommand.class,
      DeriveCurveCommand.class,
      AuditCommand.class,
    },
    footer = {
      "%nResults print as a table, or with --csv. Ctrl-C cancels long work.",
      "The lab's arithmetic leaks its secrets through timing: never give it a real key.",
      "'trefoil bench studies' times each study beside its paper's figures."
    })
public final class LabCommand extends TrefoilCommand {
  @Spec private CommandSpec self;

  @Override
  public Integer call() {
    self.commandLine().usage(terminal().err());
    return Exit.USAGE;
  }
}
