package dev.trefoil.internal.age;

import dev.trefoil.internal.threads.Threads;
import java.io.InterruptedIOException;
import java.security.ProviderException;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.crypto.SecretKey;
import org.jspecify.annotations.Nullable;

/**
 * Chunks on their way through the cipher, which leave in the order that they came.
 *
 * <p>The caller does all input and output, and counts as one of the threads: rather than wait for
 * the oldest chunk, it works on one that no helper has started. Helpers start with the second chunk
 * and end when idle, so neither a short message nor a forgotten stream keeps a thread.
 */
final class ChunkPipeline {
  /** The payload starts with a random salt for its key. */
  static final int SALT_BYTES = 16;

  private static final int CHUNKS_PER_THREAD = 8;
  private static final int MAX_CHUNKS = 32;
  private static final int IDLE_SECONDS = 2;

  private final SecretKey key;
  private final Consumer<Chunk> work;
  private final int threads;
  private final int capacity;
  private final Queue<FutureTask<Chunk>> inFlight = new ArrayDeque<>();
  private final Queue<Chunk> spare = new ArrayDeque<>();
  private @Nullable ThreadPoolExecutor helpers;
  private long nextIndex;

  ChunkPipeline(byte[] fileKey, byte[] salt, int threads, Consumer<Chunk> work) {
    key = ChaChaPoly.deriveKey(fileKey, salt, "payload");
    this.work = work;
    this.threads = Math.min(threads, MAX_CHUNKS / 2);
    capacity = threads == 1 ? 1 : Math.min(MAX_CHUNKS, CHUNKS_PER_THREAD * this.threads);
  }

  /** Returns an empty chunk with the next index. */
  Chunk next() {
    Chunk chunk = spare.isEmpty() ? new Chunk(key) : spare.remove();
    chunk.length = 0;
    chunk.index = nextIndex++;
    return chunk;
  }

  void submit(Chunk chunk) {
    FutureTask<Chunk> task = new FutureTask<>(() -> work.accept(chunk), chunk);
    inFlight.add(task);
    if (threads == 1 || chunk.atEnd) {
      task.run();
    } else {
      helpers().execute(task);
    }
  }

  boolean isFull() {
    return inFlight.size() == capacity;
  }

  boolean isEmpty() {
    return inFlight.isEmpty();
  }

  /** Returns the oldest chunk, done. It stays valid until {@link #next} is called. */
  Chunk take() throws InterruptedIOException {
    FutureTask<Chunk> oldest = inFlight.remove();
    while (!oldest.isDone()) {
      Runnable waiting = helpers().getQueue().poll();
      if (waiting == null) {
        break;
      }
      waiting.run();
    }
    try {
      Chunk chunk = oldest.get();
      spare.add(chunk);
      return chunk;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw new ProviderException("the cipher failed", e.getCause());
    }
  }

  /** Drops the buffers and lets the helpers go. */
  void release() {
    inFlight.clear();
    spare.clear();
    if (helpers != null) {
      helpers.shutdownNow();
    }
  }

  private ThreadPoolExecutor helpers() {
    if (helpers == null) {
      helpers =
          new ThreadPoolExecutor(
              threads - 1,
              threads - 1,
              IDLE_SECONDS,
              TimeUnit.SECONDS,
              new LinkedBlockingQueue<>(),
              task -> Threads.daemon("trefoil-sealed", task));
      helpers.allowCoreThreadTimeOut(true);
    }
    return helpers;
  }
}
