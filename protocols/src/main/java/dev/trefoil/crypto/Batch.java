package dev.trefoil.crypto;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.lanes.LaneGate;
import dev.trefoil.internal.scheme.Bip340Scheme;
import dev.trefoil.internal.threads.BatchPool;
import dev.trefoil.internal.weierstrass.TunedGroup;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.keys.Ed25519PublicKey;
import dev.trefoil.keys.Ed25519SecretKey;
import dev.trefoil.keys.X25519PublicKey;
import dev.trefoil.keys.X25519SecretKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.RandomAccess;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Signs, verifies and agrees on many inputs at once, with the results of the single calls in the
 * inputs' order. The work is split across threads. Within a thread, some hundreds of operations
 * share their inversions and, where {@link #path} says so, run in SIMD lanes. Operations on secrets
 * stay constant-time. Beyond inputs and results, a thread needs a few megabytes.
 *
 * <pre>{@code
 * try (Batch batch = Batch.onThreads(2)) {
 *   List<byte[]> signatures = batch.sign(key, messages);
 * }
 * }</pre>
 *
 * <p>Lists that go together must have one length, or the call throws {@code
 * IllegalArgumentException}.
 *
 * <p>A batch is thread-safe, and no thread of it outlives a call. Interrupting the calling thread,
 * or {@link #close} from another, ends a call with a {@link
 * java.util.concurrent.CancellationException}.
 */
public final class Batch implements AutoCloseable {
  private final BatchPool pool;
  private final IntConsumer progress;
  private final Function<EllipticCurve, TunedGroup> groups;

  Batch(BatchPool pool, IntConsumer progress, Function<EllipticCurve, TunedGroup> groups) {
    this.pool = pool;
    this.progress = progress;
    this.groups = groups;
  }

  /** Returns a batch that works on 1 to 1,024 threads, the caller's among them. */
  public static Batch onThreads(int threads) {
    return new Batch(new BatchPool(threads), done -> {}, TunedGroup::of);
  }

  /**
   * Says in a line, for people, whether this process uses SIMD lanes, and why or why not. That
   * holds for single calls and the provider as it does for batches.
   */
  public static String path() {
    return LaneGate.describe();
  }

  /**
   * Returns this batch with a listener, which hears on the calling thread how many of a call's
   * items are done. Closing either batch closes both.
   */
  public Batch withProgress(IntConsumer listener) {
    return new Batch(pool, listener, groups);
  }

  /** Signs each message, as {@link Ecdsa#sign} does. */
  public List<byte[]> sign(EcSecretKey key, List<byte[]> messages) {
    EcdsaSigner signer = Ecdsa.signer(key);
    List<byte[]> all = indexed(messages);
    return sign(signer, all.size(), i -> signer.hash().digest(all.get(i)));
  }

  /** Signs each digest with the signer's choices, as {@link EcdsaSigner#signDigest} does. */
  public List<byte[]> signDigests(EcdsaSigner signer, List<byte[]> digests) {
    return sign(signer, digests.size(), indexed(digests)::get);
  }

  private List<byte[]> sign(EcdsaSigner signer, int count, IntFunction<byte[]> digests) {
    byte[][] signatures = new byte[count][];
    pool.run(
        count,
        (from, to) -> new BatchShare(from, to, groups).sign(signer, digests, signatures),
        progress);
    return List.of(signatures);
  }

  /**
   * Verifies each signature, as {@link Ecdsa#verify} does. The keys may be on different curves. A
   * null key or signature, for one that could not be read, gives false.
   *
   * @throws IllegalArgumentException if the lists differ in length
   */
  public boolean[] verify(
      List<? extends @Nullable EcPublicKey> keys,
      List<byte[]> messages,
      List<? extends byte @Nullable []> signatures) {
    List<? extends @Nullable EcPublicKey> allKeys = indexed(keys);
    List<byte[]> allMessages = indexed(messages);
    List<? extends byte @Nullable []> allSignatures = indexed(signatures);
    return verify(
        sameLength(keys, messages, signatures),
        i -> PendingSignature.ofMessage(allKeys.get(i), allMessages.get(i), allSignatures.get(i)));
  }

  /**
   * Verifies each digest with its verifier's choices, as {@link EcdsaVerifier#verifyDigest} does.
   *
   * @throws IllegalArgumentException if the lists differ in length
   */
  public boolean[] verifyDigests(
      List<EcdsaVerifier> verifiers, List<byte[]> digests, List<byte[]> signatures) {
    List<EcdsaVerifier> allVerifiers = indexed(verifiers);
    List<byte[]> allDigests = indexed(digests);
    List<byte[]> allSignatures = indexed(signatures);
    return verify(
        sameLength(verifiers, digests, signatures),
        i ->
            PendingSignature.ofDigest(
                allVerifiers.get(i), allDigests.get(i), allSignatures.get(i)));
  }

  private boolean[] verify(int count, IntFunction<Optional<PendingSignature>> parsed) {
    boolean[] verdicts = new boolean[count];
    pool.run(
        count, (from, to) -> new BatchShare(from, to, groups).verify(parsed, verdicts), progress);
    return verdicts;
  }

  /**
   * Returns the secret shared with each peer, as {@link Ecdh#agree} does. It is empty for a key
   * that is null or on another curve.
   */
  public List<Optional<byte[]>> agree(
      EcSecretKey own, List<? extends @Nullable EcPublicKey> peers) {
    List<? extends @Nullable EcPublicKey> all = indexed(peers);
    byte[][] secrets = new byte[all.size()][];
    pool.run(
        secrets.length,
        (from, to) -> new BatchShare(from, to, groups).agree(own, all, secrets),
        progress);
    return Arrays.stream(secrets).map(Optional::ofNullable).toList();
  }

  /** Recovers each key, as {@link Ecdsa#recover} does. */
  public List<Optional<EcPublicKey>> recover(
      EllipticCurve curve, List<byte[]> digests, List<byte[]> recoverables) {
    return recover(curve, indexed(digests), indexed(recoverables), false);
  }

  /** Recovers each key, as {@link Ecdsa#recoverLowS} does. */
  public List<Optional<EcPublicKey>> recoverLowS(
      EllipticCurve curve, List<byte[]> digests, List<byte[]> recoverables) {
    return recover(curve, indexed(digests), indexed(recoverables), true);
  }

  private List<Optional<EcPublicKey>> recover(
      EllipticCurve curve, List<byte[]> digests, List<byte[]> recoverables, boolean lowS) {
    TunedGroup group = groups.apply(curve);
    EcPublicKey[] keys =
        new EcPublicKey[sameLength("digests", digests, "signatures", recoverables)];
    pool.run(
        keys.length,
        (from, to) -> {
          List<Optional<Recovery>> parsed =
              IntStream.range(from, to)
                  .mapToObj(i -> Recovery.parse(group, digests.get(i), recoverables.get(i), lowS))
                  .toList();
          System.arraycopy(Recovery.keys(curve, group, parsed), 0, keys, from, to - from);
        },
        progress);
    return Arrays.stream(keys).map(Optional::ofNullable).toList();
  }

  /** Signs each message, as {@link Bip340#sign(EcSecretKey, byte[])} does. */
  public List<byte[]> signBip340(EcSecretKey key, List<byte[]> messages) {
    Bip340Scheme scheme = Bip340.scheme(key);
    List<byte[]> all = indexed(messages);
    byte[][] signatures = new byte[all.size()][];
    pool.run(
        signatures.length,
        (from, to) ->
            new Bip340Share(from, to, groups.apply(Bip340Scheme.CURVE))
                .sign(scheme, all, signatures),
        progress);
    return List.of(signatures);
  }

  /**
   * Verifies each signature, as {@link Bip340#verify} does; a null key or signature gives false.
   * Some hundreds are checked in one equation, with secret random coefficients of 128 bits. If that
   * fails, each of them is checked by itself.
   */
  public boolean[] verifyBip340(
      List<? extends byte @Nullable []> keys,
      List<byte[]> messages,
      List<? extends byte @Nullable []> signatures) {
    boolean[] verdicts = new boolean[sameLength(keys, messages, signatures)];
    var allKeys = indexed(keys);
    var allMessages = indexed(messages);
    var allSignatures = indexed(signatures);
    pool.run(
        verdicts.length,
        (from, to) ->
            new Bip340Share(from, to, groups.apply(Bip340Scheme.CURVE))
                .verify(allKeys, allMessages, allSignatures, verdicts),
        progress);
    return verdicts;
  }

  /** Signs each message, as {@link Ed25519#sign(Ed25519SecretKey, byte[])} does. */
  public List<byte[]> signEd25519(Ed25519SecretKey key, List<byte[]> messages) {
    List<byte[]> all = indexed(messages);
    byte[][] signatures = new byte[all.size()][];
    pool.run(
        signatures.length,
        (from, to) -> new Curve25519Share(from, to).sign(key, all, signatures),
        progress);
    return List.of(signatures);
  }

  /**
   * Verifies each signature by itself, so that the verdict is always that of {@link
   * Ed25519#verify(Ed25519PublicKey, byte[], byte[])}. A null key or signature gives false.
   */
  public boolean[] verifyEd25519(
      List<? extends @Nullable Ed25519PublicKey> keys,
      List<byte[]> messages,
      List<? extends byte @Nullable []> signatures) {
    boolean[] verdicts = new boolean[sameLength(keys, messages, signatures)];
    var allKeys = indexed(keys);
    var allMessages = indexed(messages);
    var allSignatures = indexed(signatures);
    pool.run(
        verdicts.length,
        (from, to) ->
            new Curve25519Share(from, to).verify(allKeys, allMessages, allSignatures, verdicts),
        progress);
    return verdicts;
  }

  /**
   * Returns the secret shared with each peer, as {@link X25519#agree} does. It is empty for a key
   * that is null or has a small order.
   */
  public List<Optional<byte[]>> agreeX25519(
      X25519SecretKey own, List<? extends @Nullable X25519PublicKey> peers) {
    var all = indexed(peers);
    byte[][] secrets = new byte[all.size()][];
    pool.run(
        secrets.length,
        (from, to) -> new Curve25519Share(from, to).agree(own, all, secrets),
        progress);
    return Arrays.stream(secrets).map(Optional::ofNullable).toList();
  }

  /** Returns what {@link PrimeGroup#sumOfProductsVartime} does. Each thread sums a part. */
  public GroupPoint sumOfProductsVartime(
      PrimeGroup group, List<GroupScalar> scalars, List<GroupPoint> points) {
    List<GroupPoint> parts = Collections.synchronizedList(new ArrayList<>());
    pool.runWhole(
        sameLength("scalars", scalars, "points", points),
        PrimeGroup.MAX_TERMS,
        (from, to) ->
            parts.add(
                group.sumInOnePartVartime(scalars.subList(from, to), points.subList(from, to))),
        progress);
    return parts.stream().reduce(GroupPoint::add).orElseGet(group::identity);
  }

  /** Cancels the calls that are running, and refuses further ones. */
  @Override
  public void close() {
    pool.close();
  }

  private static <T extends @Nullable Object> List<T> indexed(List<T> list) {
    return list instanceof RandomAccess ? list : new ArrayList<>(list);
  }

  static int sameLength(String these, List<?> left, String those, List<?> right) {
    if (left.size() != right.size()) {
      throw new IllegalArgumentException(
          "There are %d %s and %d %s; give as many of each."
              .formatted(left.size(), these, right.size(), those));
    }
    return left.size();
  }

  private static int sameLength(List<?> keys, List<?> messages, List<?> signatures) {
    if (keys.size() != messages.size() || keys.size() != signatures.size()) {
      throw new IllegalArgumentException(
          "There are %d keys, %d messages and %d signatures; give one of each for every check."
              .formatted(keys.size(), messages.size(), signatures.size()));
    }
    return keys.size();
  }
}
