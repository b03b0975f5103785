package dev.trefoil.internal.age;

import dev.trefoil.internal.scheme.Randomness;
import java.io.IOException;
import java.io.OutputStream;

/** Cuts plaintext into chunks and writes them encrypted. Do not use it again after a failure. */
public final class PayloadWriter {
  private final OutputStream out;
  private final ChunkPipeline pipeline;
  private Chunk filling;

  /** Writes a fresh salt. */
  public PayloadWriter(OutputStream out, byte[] fileKey, int threads) throws IOException {
    byte[] salt = new byte[ChunkPipeline.SALT_BYTES];
    Randomness.system().nextBytes(salt);
    out.write(salt);
    this.out = out;
    pipeline = new ChunkPipeline(fileKey, salt, threads, Chunk::seal);
    filling = pipeline.next();
  }

  /** A full chunk is held back until more follows, since it might be the last. */
  public void write(byte[] bytes, int offset, int length) throws IOException {
    for (int done = 0; done < length; ) {
      if (filling.length == Chunk.PLAIN_BYTES) {
        pipeline.submit(filling);
        if (pipeline.isFull()) {
          writeOldest();
        }
        filling = pipeline.next();
      }
      int count = Math.min(length - done, Chunk.PLAIN_BYTES - filling.length);
      filling.reserve(filling.length + count + ChaChaPoly.TAG_BYTES);
      System.arraycopy(bytes, offset + done, filling.bytes, filling.length, count);
      filling.length += count;
      done += count;
    }
  }

  /** Writes every chunk but the one that is being filled. */
  public void drain() throws IOException {
    while (!pipeline.isEmpty()) {
      writeOldest();
    }
  }

  /** Writes the rest, and marks the last chunk as such. */
  public void finish() throws IOException {
    filling.atEnd = true;
    pipeline.submit(filling);
    drain();
  }

  /** Frees memory and threads, and writes nothing. */
  public void release() {
    pipeline.release();
  }

  private void writeOldest() throws IOException {
    Chunk chunk = pipeline.take();
    out.write(chunk.bytes, 0, chunk.length);
  }
}
