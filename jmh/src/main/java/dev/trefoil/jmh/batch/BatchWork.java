package dev.trefoil.jmh.batch;

import dev.trefoil.crypto.Batch;
import dev.trefoil.crypto.Ecdh;
import dev.trefoil.crypto.Ecdsa;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The same inputs for single calls and for batches: up to 4,096 different keys, in rotation. */
final class BatchWork {

  private static final int KEYS = 4096;
  private static final int MESSAGE_BYTES = 32;

  private final EcSecretKey own;
  private final List<EcPublicKey> keys = new ArrayList<>();
  private final List<byte[]> messages = new ArrayList<>();
  private final List<byte[]> signatures = new ArrayList<>();

  BatchWork(EllipticCurve curve, int items) {
    own = EcSecretKey.generate(curve);
    for (int i = 0; i < items; i++) {
      if (i < KEYS) {
        EcSecretKey key = EcSecretKey.generate(curve);
        keys.add(key.publicKey());
        messages.add(ByteBuffer.allocate(MESSAGE_BYTES).putInt(i).array());
        signatures.add(Ecdsa.sign(key, messages.get(i)));
      } else {
        keys.add(keys.get(i % KEYS));
        messages.add(messages.get(i % KEYS));
        signatures.add(signatures.get(i % KEYS));
      }
    }
  }

  Object single(BatchOperation operation, int i) {
    return switch (operation) {
      case SIGN -> Ecdsa.sign(own, messages.get(i));
      case VERIFY -> good(Ecdsa.verify(keys.get(i), messages.get(i), signatures.get(i)));
      case ECDH -> Ecdh.agree(own, keys.get(i));
    };
  }

  /** Handles all items: in a batch, or with 0 threads by single calls. */
  Object batch(BatchOperation operation, int threads) {
    if (threads == 0) {
      return IntStream.range(0, keys.size()).mapToObj(i -> single(operation, i)).toList();
    }
    try (Batch batch = Batch.onThreads(threads)) {
      return switch (operation) {
        case SIGN -> batch.sign(own, messages);
        case VERIFY -> good(batch.verify(keys, messages, signatures));
        case ECDH -> batch.agree(own, keys);
      };
    }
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
