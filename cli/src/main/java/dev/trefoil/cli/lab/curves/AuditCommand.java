package dev.trefoil.cli.lab.curves;

import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.cli.frame.WholeNumber;
import dev.trefoil.cli.lab.base.StudyCommand;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.lab.audit.Audit;
import dev.trefoil.lab.audit.Subject;
import dev.trefoil.lab.work.Progress;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code trefoil lab audit}. */
@Command(
    name = "audit",
    sortOptions = false,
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
public final class AuditCommand extends StudyCommand {
  @Option(names = "--curve", paramLabel = "NAME", description = "A named curve.")
  private @Nullable String name;

  @Option(names = "--dik", paramLabel = "P,A", description = "y^2 = x^3 + 3A(x+1)^2 mod P.")
  private @Nullable String dik;

  @Option(names = "--weierstrass", paramLabel = "P,A,B", description = "y^2 = x^3 + Ax + B mod P.")
  private @Nullable String weierstrass;

  @Option(names = "--paper", description = "The parameters of Alkhatib and Aldalbahy.")
  private boolean paper;

  @Option(names = "--point", paramLabel = "X,Y", description = "The base point.")
  private @Nullable String point;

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
  protected void run(Progress progress) {
    Subject given = subject();
    List<BigInteger> all = new ArrayList<>(unaided ? List.of() : given.hints());
    hints.forEach(hint -> all.add(WholeNumber.parse(hint)));
    Subject subject =
        new Subject(
            given.curve(),
            point == null ? given.base() : WholeNumber.list(point, "X,Y"),
            order == null ? given.claimedOrder() : WholeNumber.parse(order),
            all);
    print(Audit.of(subject, digits, progress));
  }

  private Subject subject() {
    if (Stream.of(name, dik, weierstrass).filter(Objects::nonNull).count() != (paper ? 0 : 1)) {
      throw CommandFailure.usage("give exactly one of --curve, --dik, --weierstrass and --paper");
    }
    if (name != null) {
      return Subject.of(EllipticCurve.named(name));
    }
    if (dik != null) {
      List<BigInteger> pa = WholeNumber.list(dik, "P,A");
      return Subject.of(EllipticCurve.dik(pa.get(0), pa.get(1)));
    }
    if (weierstrass != null) {
      List<BigInteger> pab = WholeNumber.list(weierstrass, "P,A,B");
      return Subject.of(EllipticCurve.weierstrass(pab.get(0), pab.get(1), pab.get(2)));
    }
    return Subject.alkhatib();
  }
}
