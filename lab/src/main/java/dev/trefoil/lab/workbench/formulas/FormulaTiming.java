package dev.trefoil.lab.workbench.formulas;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.formula.CurveForm;
import dev.trefoil.formula.LevelRunner;
import dev.trefoil.internal.formulas.Schedule;
import dev.trefoil.support.Meter;
import dev.trefoil.support.Stopwatch;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.threads.EngineKind;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The time of a user's formula on one engine, packed for four multipliers, on 256-bit numbers.
 *
 * @param builtInNanos that of the engines' own formula for the same purpose, if they have one
 */
public record FormulaTiming(EngineKind engine, double nanos, Optional<Double> builtInNanos) {
  /** The engines that run schedules. */
  public static final List<EngineKind> ENGINES =
      List.of(EngineKind.THREADS, EngineKind.WORKERS, EngineKind.SEQUENTIAL);

  /** The paper's number of multipliers. */
  public static final int MULTIPLIERS = 4;

  /** Returns the curve on which formulas of a form are timed. */
  public static EllipticCurve curve(CurveForm form) {
    return EllipticCurve.named(form == CurveForm.DIK ? "dik256k1" : "P-256");
  }

  /** Times a formula in turns with the built-in one, for about {@code timeEach} on each engine. */
  public static List<FormulaTiming> measure(
      FormulaDesign design, Duration timeEach, Meter progress) {
    Purpose purpose = design.purpose();
    PointSample sample =
        PointSample.multiples(
            purpose, curve(purpose.form()), BigInteger.valueOf(5), BigInteger.TEN);
    List<Schedule> schedules =
        Stream.concat(Stream.of(design.standard()), purpose.builtIn().stream()).toList();
    List<FormulaTiming> speeds = new ArrayList<>();
    for (EngineKind engine : ENGINES) {
      try (LevelRunner runner = engine.openRunner()) {
        List<Supplier<List<BigInteger>>> rivals = new ArrayList<>();
        schedules.forEach(s -> rivals.add(() -> sample.evaluation(s).run(runner)));
        String what = "Timing the formula on the " + engine + " engine";
        LongConsumer permille =
            share ->
                progress.report(
                    what,
                    speeds.size() * Stopwatch.WHOLE + share,
                    ENGINES.size() * Stopwatch.WHOLE);
        List<Double> nanos =
            Stopwatch.inTurns(rivals, timeEach, permille).stream()
                .map(Stopwatch.Reading::nanos)
                .toList();
        speeds.add(new FormulaTiming(engine, nanos.get(0), nanos.stream().skip(1).findFirst()));
      }
    }
    return List.copyOf(speeds);
  }

  @Override
  public String toString() {
    return Figures.shortTime(nanos)
        + builtInNanos.map(n -> " (built-in: " + Figures.shortTime(n) + ")").orElse("");
  }
}
