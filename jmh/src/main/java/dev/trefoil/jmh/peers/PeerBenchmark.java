package dev.trefoil.jmh.peers;

import dev.trefoil.jmh.harness.JmhDefaults;
import java.security.GeneralSecurityException;
import java.util.concurrent.Callable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Threads;
import org.openjdk.jmh.infra.BenchmarkParams;

/**
 * The calls of {@code bench peers}, one case at a time, for JMH and its profilers. Each call's key
 * is decoded just before the clock starts. A call takes microseconds, beside which reading the
 * clock is small.
 */
@State(Scope.Benchmark)
@Threads(1)
public class PeerBenchmark extends JmhDefaults {
  @Param("secp256k1")
  public String curve;

  @Param({"trefoil", "bc"})
  public String provider;

  private String operation;
  private PeerJobs<?> jobs;
  private Callable<?> call;

  /** Loads the provider and the keys. */
  @Setup
  public void load(BenchmarkParams params) throws GeneralSecurityException {
    operation = params.getBenchmark().substring(params.getBenchmark().lastIndexOf('.') + 1);
    PeerWorkload workload = PeerWorkload.generate(PeerSuite.named(curve), PeerWorkload.KEYS);
    jobs = PeerJobs.of(PeerProvider.named(provider), workload);
    jobs.ready(true);
  }

  /** Prepares the call's input. */
  @Setup(Level.Invocation)
  public void advance() throws GeneralSecurityException {
    call = jobs.next(operation);
  }

  /** Signs another message on each call, under one key. */
  @Benchmark
  public Object sign() throws Exception {
    return call.call();
  }

  /** Verifies under a different key on each call. */
  @Benchmark
  public Object verify() throws Exception {
    return call.call();
  }

  /** Agrees with a different key on each call. */
  @Benchmark
  public Object ecdh() throws Exception {
    return call.call();
  }

  /** Verifies under one key object, in which any provider may keep tables. */
  @Benchmark
  public Object prepared() throws Exception {
    return call.call();
  }

  /** Verifies under one key in a new object on each call, as JOSE libraries do. */
  @Benchmark
  public Object repeated() throws Exception {
    return call.call();
  }
}
