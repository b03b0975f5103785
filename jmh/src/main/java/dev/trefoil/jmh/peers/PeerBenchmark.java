package dev.trefoil.jmh.peers;

import com.sun.management.ThreadMXBean;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.jmh.harness.JmhDefaults;
import dev.trefoil.keys.EcPublicKey;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.security.GeneralSecurityException;
import java.security.PublicKey;
import java.util.List;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Threads;
import org.openjdk.jmh.infra.BenchmarkParams;

/**
 * ECDSA and ECDH through JCA. Each call's key is decoded just before the clock starts, so neither
 * its time nor its bytes count. A call takes microseconds, beside which reading the clock is small.
 *
 * <p>The scope is the benchmark's because JMH gives {@link Allocation} a copy of a thread's state.
 */
@State(Scope.Benchmark)
@Threads(1)
public class PeerBenchmark extends JmhDefaults {
  @Param("secp256k1")
  public String curve;

  @Param({"trefoil", "bc"})
  public String provider;

  private PeerOperation operation;
  private JcaCalls calls;
  private List<byte[]> signatures;
  private int index;
  private PublicKey key;
  private byte[] message;
  private boolean fresh;

  /** Counts the calls, and the bytes that they allocate on the Java heap. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Allocation {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    public long calls;
    public long bytes;
    private long before;

    /** Prepares the call's input, and only then starts counting. */
    @Setup(Level.Invocation)
    public void start(PeerBenchmark benchmark) throws GeneralSecurityException {
      benchmark.advance();
      before = THREADS.getCurrentThreadAllocatedBytes();
    }

    /** Stops counting. */
    @TearDown(Level.Invocation)
    public void stop() {
      bytes += THREADS.getCurrentThreadAllocatedBytes() - before;
      calls++;
    }
  }

  /** Loads the provider and the keys. */
  @Setup
  public void load(BenchmarkParams params) throws GeneralSecurityException, IOException {
    String name = params.getBenchmark();
    operation = PeerOperation.named(name.substring(name.lastIndexOf('.') + 1));
    PeerWorkload workload = PeerWorkload.load(EllipticCurve.named(curve));
    calls = new JcaCalls(PeerProvider.named(provider).load(), workload);
    signatures = operation.isBasic() ? workload.signatures : workload.firstKeySignatures;
    message = PeerWorkload.message(0);
    key = calls.decode(0);
    if (operation == PeerOperation.PREPARED && key instanceof EcPublicKey ours) {
      key = ours.prepared();
    }
  }

  private void advance() throws GeneralSecurityException {
    index = (index + 1) % signatures.size();
    message = PeerWorkload.message(index);
    if (operation == PeerOperation.VERIFY || operation == PeerOperation.ECDH) {
      key = calls.decode(index);
    } else if (operation == PeerOperation.REPEATED) {
      key = calls.decode(0);
    }
    fresh = true;
  }

  /** A key that came twice would earn tables and look fast, so that is an error. */
  private JcaCalls once() {
    if (!fresh) {
      throw new IllegalStateException("a call was about to reuse its input");
    }
    fresh = false;
    return calls;
  }

  /** Signs another message on each call, under one key. */
  @Benchmark
  public byte[] sign(Allocation allocation) throws GeneralSecurityException {
    return once().sign(message);
  }

  /** Verifies under a different key on each call. */
  @Benchmark
  public void verify(Allocation allocation) throws GeneralSecurityException {
    once().verify(key, message, signatures.get(index));
  }

  /** Agrees with a different key on each call. */
  @Benchmark
  public byte[] ecdh(Allocation allocation) throws GeneralSecurityException {
    return once().agree(key);
  }

  /** Verifies under one key object, in which any provider may keep tables. */
  @Benchmark
  public void prepared(Allocation allocation) throws GeneralSecurityException {
    verify(allocation);
  }

  /** Verifies under one key in a new object on each call, as JOSE libraries do. */
  @Benchmark
  public void repeated(Allocation allocation) throws GeneralSecurityException {
    verify(allocation);
  }
}
