package dev.trefoil.jmh.engines;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Method;
import dev.trefoil.curve.Point;
import dev.trefoil.curve.Strategy;
import dev.trefoil.engine.Engine;
import dev.trefoil.formula.Packing;
import dev.trefoil.formula.Projection;
import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.JmhDefaults;
import dev.trefoil.study.ElGamalCiphertext;
import dev.trefoil.support.PaperThreads;
import dev.trefoil.threads.EngineKind;
import java.security.GeneralSecurityException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * Point operations and protocols on every engine. The tuned engine takes and returns affine points,
 * so its single point operations include an inversion that its scalar multiplication pays once.
 */
@State(Scope.Thread)
public class EngineBenchmark extends JmhDefaults {
  /** Enough different operands that the processor cannot learn {@code BigInteger}'s branches. */
  private static final int POINTS = 64;

  @Param({"tuned", "sequential", "threads", "workers"})
  public String engine;

  @Param("dik256k1")
  public String curve;

  @Param("homogeneous")
  public String projection;

  @Param("naf")
  public String method;

  @Param("paper")
  public String schedule;

  private final Point[] points = new Point[POINTS];
  private Engine opened;
  private StudyMessage exchange;
  private int index;

  /** Names one of this class's benchmarks, on dik256k1. */
  public static Case of(String benchmark, EngineKind engine, Strategy strategy) {
    return Case.of(EngineBenchmark.class, benchmark)
        .with("engine", engine)
        .with("projection", strategy.projection())
        .with("method", strategy.method())
        .with("schedule", strategy.packing());
  }

  /** Opens the engine, and makes points with full-size coordinates in its projection. */
  @Setup
  public void open() {
    Strategy strategy =
        new Strategy(Projection.named(projection), Method.named(method), Packing.named(schedule));
    opened =
        engine.equals(PaperThreads.PRODUCTS_ONLY)
            ? PaperThreads.forProductsOnly(strategy)
            : EngineKind.named(engine).open(strategy);
    exchange = new StudyMessage(opened, EllipticCurve.named(curve));
    Engine maker = opened.equals(Engine.tuned()) ? opened : Engine.sequential(strategy);
    Point point = exchange.key().publicPoint();
    for (int i = 0; i < POINTS; i++) {
      point = maker.twice(point);
      points[i] = point;
    }
  }

  /** Ends the engine's threads. */
  @TearDown
  public void close() {
    opened.close();
  }

  private Point next() {
    index = (index + 1) % POINTS;
    return points[index];
  }

  /** 2P. */
  @Benchmark
  public Point doubling() {
    return opened.twice(next());
  }

  /** P + Q. */
  @Benchmark
  public Point addition() {
    return opened.add(points[index], next());
  }

  /** 3P. */
  @Benchmark
  public Point tripling() {
    return opened.triple(next());
  }

  /** kP for a full-size k and a point that has no table. */
  @Benchmark
  public Point multiplication() {
    return opened.multiply(next(), exchange.key().secret());
  }

  /** EC-ElGamal on one block. */
  @Benchmark
  public ElGamalCiphertext encryption() {
    return exchange.encrypt();
  }

  /** EC-ElGamal on one block. */
  @Benchmark
  public byte[] decryption() throws GeneralSecurityException {
    return exchange.decrypt();
  }

  /** ECDSA. */
  @Benchmark
  public byte[] signing() {
    return exchange.sign();
  }

  /** ECDH. */
  @Benchmark
  public byte[] ecdh() {
    return exchange.agree();
  }
}
