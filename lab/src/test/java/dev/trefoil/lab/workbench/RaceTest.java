package dev.trefoil.lab.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.curve.Strategy;
import dev.trefoil.support.Curves;
import dev.trefoil.support.Meter;
import dev.trefoil.support.Stopwatch;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Mark;
import dev.trefoil.threads.EngineKind;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

@Isolated("Lanes do not warm up while other tests keep the compiler busy.")
class RaceTest {
  private static Race race(int k, Meter progress, Consumer<Race> standings) {
    EllipticCurve curve = Curves.parse(Curves.WEIERSTRASS_TOY);
    return Race.run(
        curve, Strategy.DEFAULT, BigInteger.valueOf(k), Duration.ofMillis(1), progress, standings);
  }

  @Test
  void everyEngineReachesPadmasPoint() {
    List<Integer> finished = new ArrayList<>();
    Race race = race(500, Meter.NONE, now -> finished.add(now.finishers().size()));
    assertThat(finished).containsExactly(1, 2, 3, 4);
    assertThat(race.product()).hasToString("(1802, 1053)");
    assertThat(race.finishers())
        .allMatch(race::agrees)
        .extracting(Race.Finisher::engine)
        .isEqualTo(race.engines())
        .doesNotContain(EngineKind.LANES);
    assertThat(race.withoutLanes().orElseThrow()).contains("dik256k1, dik384 and dik512");
    assertThat(race.notes()).contains("on scalar limbs", "starts 16 threads", "starts 21");
  }

  @Test
  void allEnginesRaceOnThePapersCurveAfterTheWarmUps() {
    EllipticCurve curve = Curves.parse("dik256k1");
    List<String> stages = new ArrayList<>();
    Meter meter = new Meter(progress -> stages.add(progress.stage()));
    Race race =
        Race.run(curve, Strategy.DEFAULT, BigInteger.TEN, Duration.ofMillis(1), meter, now -> {});
    assertThat(race.finishers())
        .allMatch(race::agrees)
        .extracting(Race.Finisher::engine)
        .containsExactlyInAnyOrder(EngineKind.values());
    assertThat(stages).startsWith("Warming up the tuned engine", "Warming up the lanes engine");
    assertThat(race.notes()).contains("The tuned engine ran in SIMD lanes.");
  }

  @Test
  void zeroGivesInfinityOnEveryEngine() {
    Race race = race(0, Meter.NONE, now -> {});
    assertThat(race.finishers()).allMatch(finisher -> finisher.timing().result().isInfinity());
  }

  @Test
  void ratiosAndDisagreementAreTold() {
    Point g = Curves.parse("toy103").basePoint();
    Race race =
        new Race(
            List.of(
                new Race.Finisher(EngineKind.SEQUENTIAL, new Stopwatch.Reading<>(999_700, 1, g)),
                new Race.Finisher(EngineKind.TUNED, new Stopwatch.Reading<>(40_000, 1, g)),
                new Race.Finisher(
                    EngineKind.WORKERS, new Stopwatch.Reading<>(1_499_550, 1, g.negate()))),
            Optional.empty(),
            "");
    assertThat(race.finishers())
        .extracting(race::against)
        .containsExactly("the reference", "25× as fast", "1.5× as long");
    assertThat(race.finishers()).extracting(race::agrees).containsExactly(true, true, false);
    assertThat(race.chart().draw(600, 200).marks())
        .anyMatch(mark -> mark instanceof Mark.Text text && text.text().equals("1.5 ms"));
    assertThat(Stream.of(0, 100, 20_500, 999_700).map(Figures::shortTime))
        .containsExactly("0 ns", "100 ns", "20.5 µs", "1 ms");
  }

  @Test
  void anInterruptEndsTheRace() {
    List<Race> standings = new ArrayList<>();
    Consumer<Race> interrupter = now -> Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> race(500, Meter.NONE, interrupter.andThen(standings::add)))
          .isInstanceOf(CancellationException.class);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
    assertThat(standings).hasSize(1);
  }
}
