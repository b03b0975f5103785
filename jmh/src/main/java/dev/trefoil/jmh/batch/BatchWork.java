package dev.trefoil.jmh.batch;

import dev.trefoil.crypto.Batch;
import dev.trefoil.crypto.Bip340;
import dev.trefoil.crypto.Ecdh;
import dev.trefoil.crypto.Ecdsa;
import dev.trefoil.crypto.Ed25519;
import dev.trefoil.crypto.X25519;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.jmh.harness.RivalJobs;
import dev.trefoil.jmh.harness.RivalJvm;
import dev.trefoil.jmh.peers.PeerSuite;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.keys.Ed25519PublicKey;
import dev.trefoil.keys.Ed25519SecretKey;
import dev.trefoil.keys.X25519PublicKey;
import dev.trefoil.keys.X25519SecretKey;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.InvalidKeyException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The same inputs for single calls and for batches: up to 4,096 different keys, in rotation. */
public final class BatchWork extends RivalJobs {
  /** How many times as many items a larger batch has. */
  static final int LARGER = 10;

  private static final int KEYS = 4096;
  private static final int MESSAGE_BYTES = 32;

  /** An operation on one item, and on the first so many. */
  private record Way(Single single, BiFunction<Batch, Integer, Object> batch) {}

  private interface Single {
    Object on(int item) throws InvalidKeyException;
  }

  private final Map<BatchOperation, Way> ways = new EnumMap<>(BatchOperation.class);
  private final PeerSuite suite;
  private final int items;
  private final List<byte[]> messages;
  private int index;

  BatchWork(PeerSuite suite, int items) {
    this.suite = suite;
    this.items = items;
    messages = each(i -> ByteBuffer.allocate(MESSAGE_BYTES).putInt(i).array());
    switch (suite.family()) {
      case EC -> addEc(suite.curve());
      case ED25519 -> addEd25519();
      case X25519 -> addX25519();
      case BIP340 -> addBip340(suite.curve());
    }
  }

  /** Takes a suite and a batch's size, and times what it is asked to. */
  public static void main(String[] arguments) throws IOException {
    RivalJvm.serve(new BatchWork(PeerSuite.named(arguments[0]), Integer.parseInt(arguments[1])));
  }

  /** Names a job: so many items in a batch, or with 0 threads one item by a single call. */
  static String job(BatchOperation operation, int threads, int count) {
    return operation + " " + threads + " " + count;
  }

  @Override
  public Callable<?> next(String job) {
    String[] words = job.split(" ", -1);
    Way way = ways.get(BatchOperation.named(words[0]));
    if (way == null) {
      throw new IllegalArgumentException("This curve has no operation named " + words[0] + ".");
    }
    int threads = Integer.parseInt(words[1]);
    int count = Integer.parseInt(words[2]);
    if (threads == 0) {
      return () -> {
        index = (index + 1) % items;
        return way.single.on(index);
      };
    }
    return () -> {
      try (Batch batch = Batch.onThreads(threads)) {
        return way.batch.apply(batch, count);
      }
    };
  }

  @Override
  public String ready(boolean warmLanes) {
    if (warmLanes) {
      suite.warmUpLanes();
    }
    return Batch.path();
  }

  private void addEc(EllipticCurve curve) {
    List<EcSecretKey> secrets = each(i -> EcSecretKey.generate(curve));
    List<EcPublicKey> keys = each(i -> secrets.get(i).publicKey());
    List<byte[]> signed = each(i -> Ecdsa.sign(secrets.get(i), messages.get(i)));
    EcSecretKey own = secrets.get(0);
    signing(i -> Ecdsa.sign(own, messages.get(i)), (batch, all) -> batch.sign(own, all));
    verifying(keys, signed, Ecdsa::verify, batch -> batch::verify);
    agreeing(i -> Ecdh.agree(own, keys.get(i)), (batch, n) -> batch.agree(own, keys.subList(0, n)));
  }

  private void addEd25519() {
    List<Ed25519SecretKey> secrets = each(i -> Ed25519SecretKey.generate());
    List<Ed25519PublicKey> keys = each(i -> secrets.get(i).publicKey());
    List<byte[]> signed = each(i -> Ed25519.sign(secrets.get(i), messages.get(i)));
    Ed25519SecretKey own = secrets.get(0);
    signing(i -> Ed25519.sign(own, messages.get(i)), (batch, all) -> batch.signEd25519(own, all));
    verifying(keys, signed, Ed25519::verify, batch -> batch::verifyEd25519);
  }

  private void addX25519() {
    List<X25519PublicKey> keys = each(i -> X25519SecretKey.generate().publicKey());
    X25519SecretKey own = X25519SecretKey.generate();
    agreeing(
        i -> X25519.agree(own, keys.get(i)),
        (batch, n) -> batch.agreeX25519(own, keys.subList(0, n)));
  }

  private void addBip340(EllipticCurve curve) {
    List<EcSecretKey> secrets = each(i -> EcSecretKey.generate(curve));
    List<byte[]> keys = each(i -> Bip340.publicKey(secrets.get(i)));
    List<byte[]> signed = each(i -> Bip340.sign(secrets.get(i), messages.get(i)));
    EcSecretKey own = secrets.get(0);
    signing(i -> Bip340.sign(own, messages.get(i)), (batch, all) -> batch.signBip340(own, all));
    verifying(keys, signed, Bip340::verify, batch -> batch::verifyBip340);
  }

  private interface Verifier<K, M, V> {
    V verify(K key, M message, M signature);
  }

  private void signing(Single single, BiFunction<Batch, List<byte[]>, Object> batch) {
    ways.put(
        BatchOperation.SIGN, new Way(single, (on, n) -> batch.apply(on, messages.subList(0, n))));
  }

  private <K> void verifying(
      List<K> keys,
      List<byte[]> signed,
      Verifier<K, byte[], Boolean> single,
      Function<Batch, Verifier<List<K>, List<byte[]>, boolean[]>> batch) {
    ways.put(
        BatchOperation.VERIFY,
        new Way(
            i -> good(single.verify(keys.get(i), messages.get(i), signed.get(i))),
            (on, n) ->
                good(
                    batch
                        .apply(on)
                        .verify(
                            keys.subList(0, n), messages.subList(0, n), signed.subList(0, n)))));
  }

  private void agreeing(Single single, BiFunction<Batch, Integer, Object> batch) {
    ways.put(BatchOperation.ECDH, new Way(single, batch));
  }

  /** Returns enough for a larger batch, repeating the first few thousand. */
  private <T> List<T> each(IntFunction<T> make) {
    List<T> different = IntStream.range(0, Math.min(items, KEYS)).mapToObj(make).toList();
    return IntStream.range(0, LARGER * items)
        .mapToObj(i -> different.get(i % different.size()))
        .toList();
  }

  /** A refusal must never be timed as a verification. */
  private static Object good(boolean... verdicts) {
    for (boolean verdict : verdicts) {
      if (!verdict) {
        throw new IllegalStateException("a good signature was refused");
      }
    }
    return verdicts;
  }
}
