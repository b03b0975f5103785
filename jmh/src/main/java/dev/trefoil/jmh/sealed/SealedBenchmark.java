package dev.trefoil.jmh.sealed;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.sealed.AgeIdentity;
import dev.trefoil.sealed.Opener;
import dev.trefoil.sealed.Sealer;
import dev.trefoil.sealed.SealingStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.Random;
import java.util.stream.IntStream;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * One large message in memory. Both sides read it from an array and discard their output. Trefoil's
 * time includes a P-256 header, its copies and starting its threads.
 */
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init")
public class SealedBenchmark {
  static final int BYTES = 32 << 20;

  private static final int CHUNK = 1 << 16;
  private static final int SEALED_CHUNK = CHUNK + 16;
  private static final int CHUNKS = BYTES / CHUNK;
  private static final SecretKey KEY = new SecretKeySpec(new byte[32], "ChaCha20");

  @Param({"encrypt", "decrypt"})
  public String direction;

  @Param({"1", "2"})
  public int threads;

  private boolean encrypting;
  private byte[] content;
  private byte[] sealed;
  private byte[] bareChunks;
  private Sealer sealer;
  private Opener opener;

  @Setup
  public void prepare() throws GeneralSecurityException {
    encrypting = direction.equals("encrypt");
    content = new byte[BYTES];
    new Random(1).nextBytes(content);
    AgeIdentity key = AgeIdentity.of(EcSecretKey.generate(EllipticCurve.named("P-256")));
    sealer = Sealer.to(key.recipient()).onThreads(threads);
    opener = Opener.with(key).onThreads(threads);
    if (!encrypting) {
      sealed = sealer.seal(content);
      bareChunks = new byte[CHUNKS * SEALED_CHUNK];
      Cipher cipher = Cipher.getInstance("ChaCha20-Poly1305");
      for (int i = 0; i < CHUNKS; i++) {
        cipher.init(Cipher.ENCRYPT_MODE, KEY, nonce(i));
        cipher.doFinal(content, i * CHUNK, CHUNK, bareChunks, i * SEALED_CHUNK);
      }
    }
  }

  /** Trefoil's streams. */
  @Benchmark
  public long trefoil() throws IOException {
    if (encrypting) {
      try (SealingStream out = sealer.seal(OutputStream.nullOutputStream())) {
        out.write(content);
        out.finish();
        return content.length;
      }
    }
    try (InputStream in = opener.open(new ByteArrayInputStream(sealed))) {
      return in.transferTo(OutputStream.nullOutputStream());
    }
  }

  /** The JDK's cipher alone on the same chunks. Threads share them out and never communicate. */
  @Benchmark
  public long bare() {
    return IntStream.range(0, threads).parallel().mapToLong(this::bareShare).sum();
  }

  private long bareShare(int first) {
    try {
      Cipher cipher = Cipher.getInstance("ChaCha20-Poly1305");
      byte[] out = new byte[SEALED_CHUNK];
      long total = 0;
      for (int i = first; i < CHUNKS; i += threads) {
        cipher.init(encrypting ? Cipher.ENCRYPT_MODE : Cipher.DECRYPT_MODE, KEY, nonce(i));
        total +=
            encrypting
                ? cipher.doFinal(content, i * CHUNK, CHUNK, out, 0)
                : cipher.doFinal(bareChunks, i * SEALED_CHUNK, SEALED_CHUNK, out, 0);
      }
      return total;
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  private static IvParameterSpec nonce(int index) {
    return new IvParameterSpec(ByteBuffer.allocate(12).putInt(7, index).array());
  }
}
