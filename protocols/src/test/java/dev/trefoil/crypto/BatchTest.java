package dev.trefoil.crypto;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.hash.Hash;
import dev.trefoil.internal.threads.BatchPool;
import dev.trefoil.internal.weierstrass.TunedGroup;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.oracle.Oracle;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Batches against single calls, which other tests hold against NIST and Bouncy Castle. */
class BatchTest {
  private static final Map<EllipticCurve, TunedGroup> IN_LANES = new ConcurrentHashMap<>();
  private static final Map<EllipticCurve, TunedGroup> SCALAR = new ConcurrentHashMap<>();
  private static final int COUNT = 131;
  private static final EcSecretKey KEY = key("dik256k1");

  private static EcSecretKey key(String curve) {
    return EcSecretKey.generate(EllipticCurve.named(curve));
  }

  private static Batch batch(boolean lanes) {
    return new Batch(
        new BatchPool(2),
        done -> {},
        curve ->
            (lanes ? IN_LANES : SCALAR)
                .computeIfAbsent(
                    curve,
                    c -> TunedGroup.pinned(c, lanes && EllipticCurve.names().contains(c.name()))));
  }

  private static List<byte[]> messages(int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> ByteBuffer.allocate(32).putInt(i).array())
        .toList();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void deterministicSignaturesMatchByteForByte(boolean lanes) {
    EcdsaSigner signer =
        Ecdsa.signer(KEY).deterministic().withHash(Hash.SHA384).lowS().fixedWidth();
    assertThat(batch(lanes).signDigests(signer, new LinkedList<>(messages(COUNT))))
        .containsExactlyElementsOf(messages(COUNT).stream().map(signer::signDigest).toList());
  }

  @Test
  void hedgedSignaturesVerifyAndDiffer() {
    byte[] message = {1};
    List<byte[]> signatures = batch(false).sign(KEY, Collections.nCopies(COUNT, message));
    assertThat(signatures)
        .hasSize(COUNT)
        .allMatch(signature -> Ecdsa.verify(KEY.publicKey(), message, signature));
    assertThat(signatures.stream().map(ByteBuffer::wrap)).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aBadItemSpoilsOnlyItsOwnVerdict(boolean lanes) {
    List<byte[]> messages = messages(COUNT);
    List<EcPublicKey> keys = new ArrayList<>();
    List<byte[]> signatures = new ArrayList<>();
    for (int i = 0; i < COUNT; i++) {
      EcSecretKey key = key(i == 20 ? "P-384" : i % 2 == 0 ? "secp256k1" : "dik256k1");
      keys.add(i == 30 || i == 31 ? key.publicKey().prepared() : key.publicKey());
      signatures.add(Ecdsa.sign(key, messages.get(i)));
    }
    signatures.set(0, signatures.get(1));
    signatures.set(31, signatures.get(1));
    signatures.set(40, new byte[] {0x30, 0});
    signatures.set(41, null);
    keys.set(65, null);
    keys.set(66, key("P-256").publicKey());
    keys.set(130, keys.get(129));
    boolean[] verdicts = batch(lanes).verify(keys, messages, signatures);
    assertThat(IntStream.range(0, COUNT).filter(i -> !verdicts[i]))
        .containsExactly(0, 31, 40, 41, 65, 66, 130);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void secretsMatchAndABadKeyGetsNone(boolean lanes) {
    List<EcPublicKey> peers = new ArrayList<>();
    IntStream.range(0, COUNT)
        .forEach(i -> peers.add(key(i == 5 ? "P-256" : "secp256k1").publicKey()));
    peers.set(70, null);
    List<Optional<byte[]>> secrets = batch(lanes).agree(KEY, peers);
    for (int i = 0; i < COUNT; i++) {
      assertThat(secrets.get(i).orElse(null))
          .isEqualTo(i == 5 || i == 70 ? null : Ecdh.agree(KEY, peers.get(i)));
    }
  }

  /** On a toy curve, r or s is often zero and the next nonce is needed. */
  @Test
  void aRejectedNonceIsReplacedAsInASingleCall() {
    EcSecretKey key = EcSecretKey.generate(EllipticCurve.named("toy103"), Oracle.seeded(1));
    EcdsaSigner signer = Ecdsa.signer(key).deterministic();
    List<byte[]> digests = IntStream.range(0, 256).mapToObj(i -> new byte[] {(byte) i}).toList();
    assertThat(batch(true).signDigests(signer, digests))
        .containsExactlyElementsOf(digests.stream().map(signer::signDigest).toList());
  }

  @Test
  void emptyAndUnevenLists() {
    try (Batch batch = Batch.onThreads(3)) {
      assertThat(batch.sign(KEY, List.of())).isEmpty();
      assertThat(batch.agree(KEY, List.of(key("P-256").publicKey())))
          .containsExactly(Optional.empty());
      assertThatIllegalArgumentException()
          .isThrownBy(() -> batch.verify(List.of(), messages(1), List.of()));
    }
    assertThatIllegalArgumentException().isThrownBy(() -> Batch.onThreads(0));
  }

  @Test
  void reportsProgressOnTheCallingThread() {
    List<Integer> heard = new ArrayList<>();
    Batch.onThreads(1).withProgress(heard::add).sign(KEY, messages(1500));
    assertThat(heard).containsExactly(512, 1024, 1500);
  }

  @Test
  void interruptionAndClosingCancel() {
    List<byte[]> endless = Collections.nCopies(5_000_000, new byte[1]);
    Batch batch = batch(false);
    Batch interrupting = batch.withProgress(done -> Thread.currentThread().interrupt());
    assertThatThrownBy(() -> interrupting.sign(KEY, endless))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
    assertThatThrownBy(() -> batch.withProgress(done -> batch.close()).sign(KEY, endless))
        .isInstanceOf(CancellationException.class);
    assertThatIllegalStateException().isThrownBy(() -> batch.sign(KEY, endless));
    assertThat(Thread.getAllStackTraces().keySet())
        .noneMatch(t -> t.getName().startsWith("trefoil-batch"));
  }

  @Test
  void aFailureOnAnyThreadReachesTheCaller() {
    for (int place : new int[] {0, COUNT - 1}) {
      List<byte[]> messages = new ArrayList<>(messages(COUNT));
      messages.set(place, null);
      assertThatNullPointerException().isThrownBy(() -> batch(false).sign(KEY, messages));
    }
  }

  @Test
  void digestsAreVerifiedWithEachVerifiersOwnRules() {
    byte[] digest = messages(1).get(0);
    byte[] der = Ecdsa.signer(KEY).signDigest(digest);
    EcdsaVerifier plain = Ecdsa.verifier(KEY.publicKey());
    List<EcdsaVerifier> verifiers = List.of(plain, plain.fixedWidth());
    List<byte[]> twice = List.of(der, der);
    assertThat(batch(false).verifyDigests(verifiers, List.of(digest, digest), twice))
        .containsExactly(true, false);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> batch(false).verifyDigests(verifiers, twice, List.of(der)));
  }
}
