package dev.trefoil.jmh.load;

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

/**
 * One large message in memory. Both sides read it from an array and discard their output. Trefoil's
 * time includes a P-256 header, its copies and starting its threads.
 */
final class LargeMessage {
  static final int BYTES = 32 << 20;

  private static final int CHUNK = 1 << 16;
  private static final int TAG = 16;
  private static final int SEALED_CHUNK = CHUNK + TAG;
  private static final int CHUNKS = BYTES / CHUNK;
  private static final SecretKey KEY = new SecretKeySpec(new byte[32], "ChaCha20");

  private final byte[] content = new byte[BYTES];
  private final byte[] bareChunks = new byte[CHUNKS * SEALED_CHUNK];
  private final AgeIdentity key =
      AgeIdentity.of(EcSecretKey.generate(EllipticCurve.named("P-256")));
  private final Sealer sealer = Sealer.to(key.recipient());
  private final byte[] sealed;

  LargeMessage() throws GeneralSecurityException {
    new Random(1).nextBytes(content);
    sealed = sealer.seal(content);
    Cipher cipher = Cipher.getInstance("ChaCha20-Poly1305");
    for (int i = 0; i < CHUNKS; i++) {
      cipher.init(Cipher.ENCRYPT_MODE, KEY, nonce(i));
      cipher.doFinal(content, i * CHUNK, CHUNK, bareChunks, i * SEALED_CHUNK);
    }
  }

  /** Runs Trefoil's streams, and returns the bytes of content that went through. */
  long trefoil(boolean encrypting, int threads) throws IOException {
    if (encrypting) {
      try (SealingStream out = sealer.onThreads(threads).seal(OutputStream.nullOutputStream())) {
        out.write(content);
        out.finish();
        return content.length;
      }
    }
    Opener opener = Opener.with(key).onThreads(threads);
    try (InputStream in = opener.open(new ByteArrayInputStream(sealed))) {
      return in.transferTo(OutputStream.nullOutputStream());
    }
  }

  /** Runs the JDK's cipher alone on the same chunks, which threads share out without talking. */
  long bare(boolean encrypting, int threads) {
    IntStream shares = IntStream.range(0, threads).parallel();
    return shares.mapToLong(first -> bareShare(encrypting, first, threads)).sum();
  }

  private long bareShare(boolean encrypting, int first, int threads) {
    try {
      Cipher cipher = Cipher.getInstance("ChaCha20-Poly1305");
      byte[] out = new byte[SEALED_CHUNK];
      long total = 0;
      for (int i = first; i < CHUNKS; i += threads) {
        cipher.init(encrypting ? Cipher.ENCRYPT_MODE : Cipher.DECRYPT_MODE, KEY, nonce(i));
        total +=
            encrypting
                ? cipher.doFinal(content, i * CHUNK, CHUNK, out, 0) - TAG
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
