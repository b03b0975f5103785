package dev.trefoil.internal.age;

import static dev.trefoil.internal.age.MalformedException.damaged;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Reads a payload one authentic chunk at a time. Do not use it again after a failure. */
public final class PayloadReader {
  private final LookAheadStream source;
  private final ChunkPipeline pipeline;

  /** The first byte of the next chunk, or -1 before the first chunk. */
  private int carried = -1;

  private boolean sourceEnded;
  private @Nullable String fault;
  private boolean complete;

  /** Reads the salt. */
  public PayloadReader(LookAheadStream source, byte[] fileKey, int threads) throws IOException {
    byte[] salt = new byte[ChunkPipeline.SALT_BYTES];
    if (!source.readFully(salt)) {
      throw damaged("it is cut short after its header");
    }
    this.source = source;
    pipeline = new ChunkPipeline(fileKey, salt, threads, Chunk::open);
  }

  /**
   * Returns the next chunk's plaintext, which is valid until the next call. Returns null only after
   * the sender's last chunk, and only if nothing follows that.
   */
  public @Nullable ByteBuffer next() throws IOException {
    if (fault != null) {
      throw damaged(fault);
    }
    if (complete) {
      return null;
    }
    while (!sourceEnded && !pipeline.isFull()) {
      pipeline.submit(fill(pipeline.next()));
    }
    Chunk chunk = pipeline.take();
    if (!chunk.authentic) {
      String how = chunk.atEnd ? "it was cut short, extended or changed" : "it was changed";
      throw damaged(how + " after " + chunk.index * Chunk.PLAIN_BYTES + " bytes of content");
    }
    if (chunk.length == 0 && chunk.index > 0) {
      throw damaged("it ends in an empty chunk");
    }
    if (chunk.markedLast != chunk.atEnd) {
      fault = chunk.atEnd ? "it is cut short" : "something was added after its end";
    }
    complete = chunk.markedLast;
    return ByteBuffer.wrap(chunk.bytes, 0, chunk.length);
  }

  /** Frees memory and threads. */
  public void release() {
    pipeline.release();
  }

  private Chunk fill(Chunk chunk) throws IOException {
    if (carried >= 0) {
      chunk.reserve(Chunk.MAX_CAPACITY);
      chunk.bytes[chunk.length++] = (byte) carried;
    }
    while (!sourceEnded && chunk.length < Chunk.MAX_CAPACITY) {
      chunk.reserve(chunk.length + 1);
      int count = source.read(chunk.bytes, chunk.length, chunk.bytes.length - chunk.length);
      sourceEnded = count < 0;
      chunk.length += Math.max(count, 0);
    }
    chunk.atEnd = sourceEnded;
    if (!sourceEnded) {
      carried = chunk.bytes[--chunk.length] & 0xff;
    }
    return chunk;
  }
}
