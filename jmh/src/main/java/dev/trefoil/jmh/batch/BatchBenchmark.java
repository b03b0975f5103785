package dev.trefoil.jmh.batch;

import dev.trefoil.jmh.peers.PeerSuite;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One call of the direct API, beside one whole batch on one thread. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
public class BatchBenchmark {
  @Param("secp256k1")
  public String curve;

  @Param({"sign", "verify", "ecdh"})
  public String operation;

  @Param("4096")
  public int items;

  private Callable<?> single;
  private Callable<?> batch;

  /** Makes the keys and signatures. */
  @Setup
  public void prepare() {
    BatchOperation chosen = BatchOperation.named(operation);
    BatchWork work = new BatchWork(PeerSuite.named(curve), items);
    work.ready(true);
    single = work.next(BatchWork.job(chosen, 0, 1));
    batch = work.next(BatchWork.job(chosen, 1, items));
  }

  /** Handles the next item alone. */
  @Benchmark
  public Object single() throws Exception {
    return single.call();
  }

  /** Handles all items. */
  @Benchmark
  public Object batch() throws Exception {
    return batch.call();
  }
}
