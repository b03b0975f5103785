package dev.trefoil.cli.lab;

import dev.trefoil.cli.messaging.HomeOptions;
import dev.trefoil.curve.Method;
import dev.trefoil.curve.Strategy;
import dev.trefoil.formula.Projection;
import dev.trefoil.lab.kultinov.IntegerKind;
import dev.trefoil.messaging.client.Client;
import dev.trefoil.messaging.server.Demo;
import dev.trefoil.messaging.study.GuestEngine;
import dev.trefoil.messaging.study.StudyListener;
import dev.trefoil.messaging.study.StudyOptions;
import dev.trefoil.messaging.study.StudyResult;
import dev.trefoil.messaging.study.StudyStep;
import dev.trefoil.support.Meter;
import dev.trefoil.support.Progress;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Table;
import dev.trefoil.threads.EngineKind;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code trefoil lab exchange}. */
@Command(
    name = "exchange",
    description = {
      "Run ECDH, ElGamal and ECDSA between a client and a server, on our own integers.",
      "Both sides compute on secp192r1 with throwaway keys, inside the usual channel. A temporary"
          + " server is started on this machine, unless --home names a paired client."
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  trefoil lab exchange --integers bits --projection affine --text 'Hello, Bob'",
      "  trefoil lab exchange --home alice"
    })
public final class ExchangeCommand extends LabSubcommand {
  @Mixin private IntegersOption integers;

  @Option(
      names = "--projection",
      paramLabel = "P",
      description = "affine, homogeneous, lopez-dahab or jacobian (default).")
  private String projection = "jacobian";

  @Option(
      names = "--method",
      paramLabel = "M",
      description = "ltr (default), rtl, naf, ladder or double-base.")
  private String method = "ltr";

  @Option(
      names = "--text",
      paramLabel = "TEXT",
      description = "The message, of up to 2048 bytes. Default: Hello.")
  private String text = "Hello";

  @Mixin private HomeOptions home;

  @Override
  protected void run(Meter progress) throws IOException {
    StudyOptions options =
        new StudyOptions(
            IntegerKind.CURVE,
            EngineKind.SEQUENTIAL,
            new Strategy(Projection.named(projection), Method.named(method)),
            Optional.of(GuestEngine.named(integers.representation().toString()).orElseThrow()));
    if (home.isNamed()) {
      send(home.pairedClient(terminal()), options);
    } else {
      try (Demo demo = Demo.start()) {
        send(demo.client(), options);
      }
    }
  }

  private void send(Client client, StudyOptions options) throws IOException {
    StudyListener listener =
        new StudyListener() {
          @Override
          public void progress(StudyOptions running, Progress progress) {
            show(progress);
          }
        };
    StudyResult result = client.sendStudy(options, text, listener);
    Table table = new Table(5, "Step", "Side", "Time (ms)", "Result", "Value");
    for (StudyStep step : result.steps()) {
      String time = Figures.plain(step.time().toNanos() / 1e6);
      List<StudyStep.ShownValue> values =
          step.values().isEmpty() ? List.of(StudyStep.ShownValue.words("", "")) : step.values();
      for (StudyStep.ShownValue value : values) {
        table.row(step.stage().title(), step.stage().side(), time, value.label(), value.text());
        time = "";
      }
    }
    print(table);
    note("The server verified, decrypted and stored the text (" + options + ").");
  }
}
