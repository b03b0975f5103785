package dev.trefoil.cli.lab;

import static java.math.BigInteger.ONE;

import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.cli.frame.WholeNumber;
import dev.trefoil.lab.attacks.Factor;
import dev.trefoil.lab.attacks.Factoriser;
import dev.trefoil.support.Meter;
import dev.trefoil.support.figures.Table;
import java.math.BigInteger;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code trefoil lab factor}. */
@Command(
    name = "factor",
    description = {
      "Factor a number by Lenstra's elliptic-curve method (Ravikumar's Algorithm 1).",
      "The time depends on the second largest prime factor: seconds for 20 digits, minutes for 30."
          + " If a part does not split, it is shown as composite and the exit code is 1."
    },
    footerHeading = "%nExample:%n",
    footer = "  trefoil lab factor 340282366920938463463374607431768211457")
public final class FactorCommand extends LabSubcommand {
  @Parameters(
      paramLabel = "N",
      converter = WholeNumber.class,
      description = "A positive number of up to 1024 bits, in decimal or after 0x.")
  private BigInteger number = ONE;

  @Option(
      names = "--digits",
      paramLabel = "D",
      description = "Give up after searching for factors of D digits. Default: 30; at most 35.")
  private int digits = 30;

  @Mixin private SearchSettings search;

  @Override
  protected void run(Meter progress) {
    Factoriser factoriser = new Factoriser(search.threads, search.seed, progress);
    List<Factor> factors = factoriser.factor(number, digits);
    Table table = new Table(4, "Factor", "Exponent", "Kind", "Found by");
    for (Factor factor : factors) {
      table.row(
          factor.value(),
          factor.exponent(),
          factor.prime() ? "prime" : "composite",
          factor.foundBy());
    }
    print(table);
    note(
        number.equals(ONE)
            ? "1 has no prime factor."
            : "Tried " + factoriser.curves() + " curves " + search.effort() + ".");
    if (!factors.stream().allMatch(Factor::prime)) {
      throw CommandFailure.failed(
          "a composite part showed no factor of up to %d digits; try another --seed, or raise --digits (the limit is %d)"
              .formatted(digits, Factoriser.MAX_DIGITS));
    }
  }
}
