package dev.trefoil.system.messaging;

import static dev.trefoil.system.messaging.Rig.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.curve.Method;
import dev.trefoil.curve.Strategy;
import dev.trefoil.formula.Projection;
import dev.trefoil.messaging.client.Client;
import dev.trefoil.messaging.home.Invitation;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.records.Refusal;
import dev.trefoil.messaging.server.Limits;
import dev.trefoil.messaging.study.ChosenNumbers;
import dev.trefoil.messaging.study.PaperComparison;
import dev.trefoil.messaging.study.StudyEvent;
import dev.trefoil.messaging.study.StudyListener;
import dev.trefoil.messaging.study.StudyOptions;
import dev.trefoil.messaging.study.StudyResult;
import dev.trefoil.messaging.study.StudySession;
import dev.trefoil.messaging.study.StudyStage;
import dev.trefoil.messaging.study.StudyStep;
import dev.trefoil.messaging.transfer.Event;
import dev.trefoil.support.Progress;
import dev.trefoil.threads.EngineKind;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StudyModeTest {
  private static final String TEXT = "Hello, مرحبا بالعالم, 🔐 and more than one block";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "256,sequential,lopez-dahab,rtl",
    "384,sequential,jacobian,naf",
    "512,tuned,affine,ltr"
  })
  void bothSidesShowEveryStepAndAgree(int bits, String engine, String projection, String method)
      throws IOException {
    StudyOptions options =
        StudyOptions.of(
            bits,
            EngineKind.named(engine),
            new Strategy(Projection.named(projection), Method.named(method)));
    List<Double> fractions = new ArrayList<>();
    try (Rig rig = new Rig(folder)) {
      StudyResult result =
          rig.paired("alice")
              .sendStudy(
                  options,
                  TEXT,
                  new StudyListener() {
                    @Override
                    public void progress(StudyOptions running, Progress progress) {
                      fractions.add(progress.fraction());
                    }
                  });
      List<StudyStep> client = result.steps();
      List<StudyStep> server =
          rig.events(StudyEvent.Stepped.class).stream().map(e -> e.step()).toList();

      assertThat(client).extracting(StudyStep::stage).isEqualTo(StudyStage.TIMED);
      assertThat(client).allMatch(step -> step.values().isEmpty() == step.stage().onServer());
      assertThat(client).allMatch(step -> step.time().toNanos() > 0);
      assertThat(fractions).isSorted().allMatch(part -> part >= 0 && part <= 1);

      BigInteger a = new BigInteger(value(client, StudyStage.CLIENT_KEYS, "Private key"), 16);
      BigInteger b = new BigInteger(value(server, StudyStage.SERVER_KEYS, "Private key"), 16);
      var curve = options.curve().weierstrass();
      assertThat(new BigInteger(value(client, StudyStage.CLIENT_AGREE, "Shared secret"), 16))
          .isEqualTo(new BigInteger(value(server, StudyStage.SERVER_AGREE, "Shared secret"), 16))
          .isEqualTo(curve.multiply(curve.basePoint(), a.multiply(b).mod(curve.order())).x());
      assertThat(value(server, StudyStage.VERIFY, "Block 1 C2"))
          .isEqualTo(value(client, StudyStage.ENCRYPT, "Block 1 C2"));
      assertThat(value(server, StudyStage.VERIFY, "Verdict")).isEqualTo("signature verified");
      assertThat(value(server, StudyStage.DECRYPT, "Plaintext")).isEqualTo(TEXT);
      assertThat(rig.mailbox.inbox().text(rig.inbox().get(0))).isEqualTo(TEXT);
      assertThat(result.receipt().summary()).isEqualTo(rig.inbox().get(0).summary());
    }
  }

  private static String value(List<StudyStep> steps, StudyStage stage, String label) {
    return steps.stream()
        .filter(step -> step.stage() == stage)
        .flatMap(step -> step.values().stream())
        .filter(value -> value.label().equals(label))
        .findFirst()
        .orElseThrow()
        .text();
  }

  @Test
  void workThatOutlastsTheIdleLimitDoesNotTripIt() throws IOException {
    Duration idle = Duration.ofMillis(1500);
    try (Rig rig = new Rig(folder, Limits.DEFAULT.withTimes(Duration.ofMinutes(1), idle));
        StudySession session =
            rig.paired("alice").study(StudyOptions.paper().on(EngineKind.TUNED))) {
      assertThat(session.generateKeys(ChosenNumbers.NONE, StudyListener.NONE)).hasSize(4);
      StudyListener slow =
          new StudyListener() {
            @Override
            public void step(StudyOptions options, StudyStep step) {
              long end = System.nanoTime() + idle.toNanos() * 3 / 2;
              while (step.stage() == StudyStage.ENCRYPT && System.nanoTime() - end < 0) {
                LockSupport.parkNanos(end - System.nanoTime());
              }
            }
          };
      assertThat(session.send("slow", ChosenNumbers.NONE, slow).steps())
          .hasSize(StudyStage.TIMED.size());
      assertThat(rig.events(Event.Refused.class)).isEmpty();
    }
  }

  @Test
  void thePapersCaseRunsOnBothSidesOnFourEngines() throws IOException {
    try (Rig rig = new Rig(folder)) {
      PaperComparison result = rig.paired("alice").comparePaper("Hi", StudyListener.NONE);
      assertThat(
              rig.events(StudyEvent.Stepped.class).stream().map(e -> e.options() + "").distinct())
          .containsExactlyInAnyOrderElementsOf(
              PaperComparison.ENGINES.stream()
                  .map("dik256k1, %s, homogeneous, naf"::formatted)
                  .toList());
      assertThat(result.results())
          .map(run -> run.options().engine())
          .isEqualTo(PaperComparison.ENGINES);
      assertThat(result.rows()).hasSize(StudyStage.TIMED.size() + 1);
      assertThat(result.rows().get(StudyStage.TIMED.size()).times())
          .isEqualTo(result.results().stream().map(StudyResult::total).toList());
      assertThat(String.join(" ", result.notes()))
          .containsPattern("the thread costs [0-9.,]+ products")
          .contains("starts 16 threads", "starts 21", "products only", "is in López–Dahab");
      assertThat(rig.inbox()).hasSize(4).allMatch(entry -> entry.preview().equals("Hi"));
    }
  }

  @Test
  void bothSidesWarmTheirLanesUpFirstAndOutsideTheTotal() throws IOException {
    List<String> begun = new ArrayList<>();
    StudyListener listener =
        new StudyListener() {
          @Override
          public void progress(StudyOptions running, Progress progress) {
            begun.add(progress.stage());
          }
        };
    try (Rig rig = new Rig(folder)) {
      StudyResult result =
          rig.paired("alice").sendStudy(StudyOptions.paper().on(EngineKind.LANES), TEXT, listener);
      assertThat(result.steps()).map(StudyStep::stage).containsExactly(StudyStage.values());
      assertThat(begun)
          .containsExactly("Warm up, on the client (lanes)", "Warm up, on the server (lanes)");
      assertThat(result.total())
          .isEqualTo(
              StudyStage.TIMED.stream().map(result::time).reduce(Duration::plus).orElseThrow());
      assertThat(rig.mailbox.inbox().text(rig.inbox().get(0))).isEqualTo(TEXT);
    }
  }

  @Test
  void aServerThatCannotRunLanesSaysWhy() throws Exception {
    Path home = folder.resolve("plain");
    try (Processes processes = new Processes(folder)) {
      processes.server(home);
      Processes.Running invite = processes.start("invite", "--home", home);
      assertThat(invite.exit()).isZero();
      Client alice = new Client(Mailbox.openOrCreate(folder.resolve("alice")));
      alice.pair(Invitation.parse(invite.output()), "alice");
      Rig.assertRefused(
          Refusal.Reason.PROTOCOL,
          "on the server: The lanes engine cannot run, because Java was started without --add-modules",
          () ->
              alice.sendStudy(StudyOptions.paper().on(EngineKind.LANES), "Hi", StudyListener.NONE));
    }
  }

  @Test
  void thePapersCaseOutlivesARefusalOfLanes() throws IOException {
    try (Rig rig = new Rig(folder)) {
      StudyResult any =
          rig.paired("alice")
              .sendStudy(StudyOptions.paper().on(EngineKind.TUNED), "Hi", StudyListener.NONE);
      PaperComparison result =
          PaperComparison.run(
              options -> {
                if (options.engine() == EngineKind.LANES) {
                  throw new Refusal(Refusal.Reason.PROTOCOL, "not here");
                }
                return any;
              },
              StudyListener.NONE);
      assertThat(result.engines()).hasSize(3).doesNotContain(EngineKind.LANES);
      assertThat(result.notes()).contains("Lanes did not run: not here");
    }
  }

  @Test
  void cancellingStopsTheThreadsEngineOnTheServerToo() throws Exception {
    try (Rig rig = new Rig(folder)) {
      Client alice = rig.paired("alice");
      StudyListener impatient =
          new StudyListener() {
            @Override
            public void progress(StudyOptions running, Progress progress) {
              if (progress.stage().contains("on the server")) {
                assertThat(progress.remaining()).isPresent();
                Thread.currentThread().interrupt();
              }
            }
          };
      StudySession session = alice.study(StudyOptions.paper());
      assertThatThrownBy(() -> session.send(TEXT, ChosenNumbers.NONE, impatient))
          .isInstanceOf(CancellationException.class);
      assertThat(Thread.interrupted()).isTrue();
      assertThat(session.isOpen()).isFalse();
      await("the server lets go", () -> rig.server.connections().isEmpty());
      assertThat(rig.inbox()).isEmpty();
      assertThat(alice.sendText("still there?", Rig.QUIET).summary().size()).isEqualTo(12);
    }
  }
}
