package dev.trefoil.jmh.parallel;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Method;
import dev.trefoil.curve.OperationListener;
import dev.trefoil.curve.Point;
import dev.trefoil.curve.PointArithmetic;
import dev.trefoil.curve.ScheduledArithmetic;
import dev.trefoil.curve.Strategy;
import dev.trefoil.engine.Engine;
import dev.trefoil.formula.LevelRunner;
import dev.trefoil.internal.constants.Choices;
import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.group.Group;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.scheme.EngineGroup;
import dev.trefoil.internal.threads.Crew;
import dev.trefoil.jmh.harness.JmhDefaults;
import dev.trefoil.threads.EngineKind;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Each {@link Grain} on one thread, on new threads and on workers. */
@State(Scope.Thread)
public class GrainBenchmark extends JmhDefaults {
  /** How many multiplications each core gets in one call of the whole-operation grains. */
  public static final int SHARE = 8;

  private static final EllipticCurve CURVE = EllipticCurve.named("dik256k1");

  @Param({"right-to-left", "ladder", "halves", "whole", "tuned-halves", "tuned-whole"})
  public String grain;

  @Param({"sequential", "threads", "workers"})
  public String engine;

  private final int cores = Runtime.getRuntime().availableProcessors();
  private Grain chosen;
  private boolean alone;
  private Crew crew;
  private Group group;
  private Scalar u;
  private Scalar v;
  private AffinePoint q;

  /** Picks the same scalars every time, and opens the crew. */
  @Setup
  public void open() {
    chosen = Choices.named("grain", grain, Grain.values());
    EngineKind kind = EngineKind.named(engine);
    alone = kind == EngineKind.SEQUENTIAL;
    crew =
        kind == EngineKind.THREADS
            ? Crew.freshThreads()
            : Crew.workers(alone ? 1 : Math.max(2, cores));
    boolean tuned = chosen == Grain.TUNED_HALVES || chosen == Grain.TUNED_WHOLE;
    group = EngineGroup.on(tuned ? Engine.tuned() : Engine.sequential(Strategy.DEFAULT), CURVE);
    Random random = new Random(1);
    u = group.scalars().ofVartime(new BigInteger(256, random).mod(CURVE.order()));
    v = group.scalars().ofVartime(new BigInteger(256, random).mod(CURVE.order()));
    q =
        AffinePoint.ofVartime(
            Engine.tuned().multiply(CURVE.basePoint(), u.add(v).toBigIntegerVartime()));
  }

  /** Ends the crew's threads. */
  @TearDown
  public void close() {
    crew.close();
  }

  /** Returns the points that were computed, which do not depend on the threads. */
  @Benchmark
  public List<AffinePoint> grain() {
    return switch (chosen) {
      case RIGHT_TO_LEFT -> List.of(paired(Method.RTL));
      case LADDER -> List.of(paired(Method.LADDER));
      case HALVES, TUNED_HALVES -> List.of(alone ? group.sumOfProductsVartime(u, v, q) : halves());
      case WHOLE, TUNED_WHOLE -> whole();
    };
  }

  private AffinePoint paired(Method method) {
    PointArithmetic<Point> plain =
        new ScheduledArithmetic(
            CURVE, Strategy.DEFAULT, LevelRunner.SEQUENTIAL, OperationListener.NONE);
    return AffinePoint.ofVartime(
        method.multiplyVartime(
            alone ? plain : new PairedArithmetic(plain, crew),
            CURVE.basePoint(),
            u.toBigIntegerVartime()));
  }

  private AffinePoint halves() {
    AffinePoint[] halves = new AffinePoint[2];
    crew.run(2, i -> halves[i] = i == 0 ? group.multiply(v, q) : group.multiplyBase(u));
    return group.addVartime(halves[0], halves[1]);
  }

  private List<AffinePoint> whole() {
    AffinePoint[] products = new AffinePoint[cores * SHARE];
    crew.run(
        cores,
        core -> {
          for (int i = 0; i < SHARE; i++) {
            products[core * SHARE + i] = group.multiply(v, q);
          }
        });
    return List.of(products);
  }
}
