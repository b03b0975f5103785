package dev.trefoil.cli.lab;

import dev.trefoil.cli.frame.CurveOptions;
import dev.trefoil.cli.frame.WholeNumber;
import dev.trefoil.lab.alkhatib.Audit;
import dev.trefoil.lab.alkhatib.AuditedCurve;
import dev.trefoil.support.Meter;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code trefoil lab audit}. */
@Command(
    name = "audit",
    description = {
      "Audit a curve: order, cofactor, twist, embedding degree and bits of security.",
      "Each check is ok, weak, wrong or unknown; the exit code is 0 whatever they are. P may have"
          + " 1,024 bits. Without a true order or hints, counting takes minutes at 256 bits and"
          + " ends there."
    },
    footer = {
      "%nExamples:",
      "  trefoil lab audit --paper",
      "  trefoil lab audit --curve dik384",
      "  trefoil lab audit --weierstrass 2011,9,7 --point 2010,1600 --order 2027"
    })
public final class AuditCommand extends LabSubcommand {
  @Mixin private CurveOptions curve;

  @Option(names = "--paper", description = "The parameters of Alkhatib and Aldalbahy.")
  private boolean paper;

  @Option(
      names = "--order",
      paramLabel = "N",
      description = "The claimed order of the base point, or else of the curve. It is checked.")
  private @Nullable String order;

  @Option(
      names = "--hint",
      paramLabel = "N",
      split = ",",
      description = "A factor of the curve's or the twist's order. It is checked.")
  private List<String> hints = new ArrayList<>();

  @Option(names = "--no-hints", description = "Count and factor without the hints of --paper.")
  private boolean unaided;

  @Option(
      names = "--digits",
      paramLabel = "N",
      description = "Seek factors of up to N digits, at most 35. Default: ${DEFAULT-VALUE}.")
  private int digits = Audit.DIGITS;

  @Override
  protected void run(Meter progress) {
    curve.requireOneOr("--paper", paper);
    AuditedCurve given = paper ? AuditedCurve.alkhatib() : AuditedCurve.of(curve.curve());
    List<BigInteger> all = new ArrayList<>(unaided ? List.of() : given.hints());
    hints.forEach(hint -> all.add(WholeNumber.parse(hint)));
    AuditedCurve subject =
        new AuditedCurve(
            given.curve(),
            curve.coordinates().orElse(given.base()),
            order == null ? given.claimedOrder() : WholeNumber.parse(order),
            all);
    print(Audit.of(subject, digits, progress));
  }
}
