package dev.trefoil.jmh.peers;

import dev.trefoil.crypto.Batch;
import dev.trefoil.jmh.harness.RivalJobs;
import dev.trefoil.jmh.harness.RivalJvm;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.NoSuchProviderException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * One peer's operations on one suite. Each call gets an input of its own, since a key that came
 * twice would earn tables and look fast.
 *
 * @param <K> the peer's type of public key
 */
public final class PeerJobs<K> extends RivalJobs {
  private final PeerProvider peer;
  private final PeerCalls<K> calls;
  private final PeerWorkload workload;
  private final Map<PeerOperation, SumCalls> sums = new EnumMap<>(PeerOperation.class);
  private @Nullable K prepared;
  private int index;

  private PeerJobs(PeerProvider peer, PeerCalls<K> calls, PeerWorkload workload) {
    this.peer = peer;
    this.calls = calls;
    this.workload = workload;
  }

  /** Takes a peer, a suite and its workload's file, and times what it is asked to. */
  public static void main(String[] args) throws GeneralSecurityException, IOException {
    PeerWorkload workload = PeerWorkload.read(PeerSuite.named(args[1]), Path.of(args[2]));
    RivalJvm.serve(of(PeerProvider.named(args[0]), workload));
  }

  /**
   * Loads a peer.
   *
   * @throws GeneralSecurityException if it lacks the suite, or does not load here
   */
  static PeerJobs<?> of(PeerProvider peer, PeerWorkload workload) throws GeneralSecurityException {
    try {
      return new PeerJobs<>(peer, peer.calls(workload), workload);
    } catch (LinkageError | IllegalStateException e) {
      throw new NoSuchProviderException(
          "The native library for " + workload.suite + " does not load on this machine");
    }
  }

  /**
   * Compares the peer's results with the workload's.
   *
   * @throws GeneralSecurityException if it does not support the curve
   * @throws IllegalStateException if it disagrees with Trefoil
   */
  void check() throws GeneralSecurityException {
    K first = calls.decode(workload.publicKeys.get(0));
    if (workload.suite.signs()) {
      calls.sign(PeerWorkload.message(0));
      verify(first, PeerWorkload.message(0), calls.convert(workload.signatures.get(0)));
    }
    if (workload.suite.agrees() && !calls.isSecret(calls.agree(first), workload.firstSecret)) {
      throw new IllegalStateException(calls.library() + " derived another shared secret");
    }
  }

  @Override
  public String ready(boolean warmLanes) {
    if (warmLanes && peer.isTrefoil()) {
      workload.suite.warmUpLanes();
    }
    return peer == PeerProvider.LANES ? Batch.path() : calls.library();
  }

  @Override
  public Callable<?> next(String job) throws GeneralSecurityException {
    PeerOperation operation = PeerOperation.named(job);
    index = (index + 1) % workload.publicKeys.size();
    return switch (operation) {
      case SIGN -> {
        byte[] message = PeerWorkload.message(index);
        yield () -> calls.sign(message);
      }
      case ECDH -> {
        K key = key(index);
        yield () -> calls.agree(key);
      }
      case VERIFY -> verification(key(index), workload.signatures);
      case REPEATED -> verification(key(0), workload.firstKeySignatures);
      case PREPARED -> {
        if (prepared == null) {
          prepared = calls.prepared(key(0));
        }
        yield verification(prepared, workload.firstKeySignatures);
      }
      case SUM_256, SUM_4096 -> {
        SumCalls sum = sums.computeIfAbsent(operation, workload::sum);
        yield (peer.isTrefoil() ? sum.trefoil() : sum.bouncyCastle())::get;
      }
      case COLD -> throw new IllegalArgumentException("A first signature needs a new JVM.");
    };
  }

  private K key(int which) throws GeneralSecurityException {
    return calls.decode(workload.publicKeys.get(which));
  }

  private Callable<?> verification(K key, List<byte[]> signatures) {
    byte[] message = PeerWorkload.message(index % signatures.size());
    byte[] signature = calls.convert(signatures.get(index % signatures.size()));
    return () -> verify(key, message, signature);
  }

  /** Throws unless the signature is good, so that a refusal is never timed as a verification. */
  private boolean verify(K key, byte[] message, byte[] signature) throws GeneralSecurityException {
    if (!calls.verify(key, message, signature)) {
      throw new IllegalStateException(calls.library() + " refused a good signature");
    }
    return true;
  }
}
