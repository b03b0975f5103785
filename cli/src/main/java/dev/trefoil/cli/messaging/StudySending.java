package dev.trefoil.cli.messaging;

import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.cli.frame.CurveOptions;
import dev.trefoil.cli.frame.EngineOptions;
import dev.trefoil.cli.frame.Exit;
import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.curve.Strategy;
import dev.trefoil.messaging.study.ChosenNumbers;
import dev.trefoil.messaging.study.StudyOptions;
import dev.trefoil.messaging.study.StudyResult;
import dev.trefoil.messaging.study.StudySession;
import dev.trefoil.support.Times;
import dev.trefoil.threads.EngineKind;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The half of {@code trefoil send} that is study mode: its options, and its work. */
final class StudySending {
  @Option(names = "--study", description = "Use study mode, also on the tuned engine.")
  private boolean study;

  @Option(
      names = "--bits",
      paramLabel = "N",
      description =
          "Study mode's key size: 256 (default), 384 or 512. The last two are no standard.")
  private @Nullable Integer bits;

  @Mixin private CurveOptions curve;
  @Mixin private EngineOptions engine;

  @Option(
      names = "--client-key",
      paramLabel = "D",
      description = "Study mode: the client's throwaway key. Default: random.")
  private String clientKey = "";

  @Option(names = "--server-key", paramLabel = "E", description = "Likewise the server's.")
  private String serverKey = "";

  @Option(
      names = "--mask",
      paramLabel = "K[,K...]",
      description = "Likewise ElGamal's k, for each point in turn.")
  private String masks = "";

  @Option(names = "--nonce", paramLabel = "T", description = "Likewise the signature's nonce.")
  private String nonce = "";

  boolean isWanted() {
    return study
        || bits != null
        || curve.isGiven()
        || engine.engine() != EngineKind.TUNED
        || !(clientKey + serverKey + masks + nonce).isEmpty();
  }

  /** Says so if an ordinary message leaves a choice of formulas unused. */
  void noteIgnored(Terminal terminal) {
    engine.strategy(terminal);
  }

  int send(HomeOptions home, String text, Terminal terminal) throws IOException {
    StudyOptions options = options(engine.strategy(terminal));
    Optional<String> obstacle = options.obstacle();
    if (obstacle.isPresent()) {
      throw CommandFailure.usage(obstacle.get());
    }
    ChosenNumbers chosen = ChosenNumbers.read(options.curve(), clientKey, serverKey, masks, nonce);
    try (StudySession session = home.pairedClient(terminal).study(options)) {
      StudyResult result = session.send(text, chosen, new StudyReport(terminal));
      String without = options.warmsUp() ? ", without the warm-ups" : "";
      terminal.out().println("Total: " + Times.measured(result.total()) + without);
      terminal.out().println(MessageLines.delivered(result.receipt()));
    }
    return Exit.OK;
  }

  private StudyOptions options(Strategy strategy) {
    if (!curve.isGiven()) {
      return StudyOptions.of(Objects.requireNonNullElse(bits, 256), engine.engine(), strategy);
    } else if (bits != null) {
      throw CommandFailure.usage("--bits chooses a curve too; give it or a curve, not both");
    }
    return new StudyOptions(curve.withBasePoint(), engine.engine(), strategy);
  }
}
