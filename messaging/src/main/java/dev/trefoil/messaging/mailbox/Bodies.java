package dev.trefoil.messaging.mailbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.Identity;
import dev.trefoil.messaging.records.PublicIdentity;
import dev.trefoil.messaging.records.Summary;
import dev.trefoil.sealed.AgeIdentity;
import dev.trefoil.sealed.AgeRecipient;
import dev.trefoil.sealed.DamagedFileException;
import dev.trefoil.sealed.NoMatchingKeyException;
import dev.trefoil.sealed.Opener;
import dev.trefoil.sealed.Sealer;
import dev.trefoil.sealed.SealingStream;
import dev.trefoil.support.Cancellation;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HexFormat;
import java.util.concurrent.Semaphore;

/** A message's body: its content as an age file, whose key is sealed to the recipient with HPKE. */
final class Bodies {
  private interface Pass {
    ContentDigest run(int threads) throws IOException;
  }

  private static final int MAX_HEADER_BYTES = 1024;
  private static final long LARGE_BYTES = 8 << 20;
  private static final int THREADS = Math.min(4, Runtime.getRuntime().availableProcessors());

  /** Helper threads need buffers, and help only while cores are idle, so few bodies get them. */
  private static final Semaphore HELPED = new Semaphore(2);

  private Bodies() {}

  static ContentDigest seal(Content content, long size, PublicIdentity recipient, OutputStream body)
      throws IOException {
    Sealer sealer = Sealer.to(AgeRecipient.of(recipient.encryptionKey()));
    return withThreads(
        size,
        threads -> {
          try (SealingStream out = sealer.onThreads(threads).seal(body)) {
            ContentDigest seen = ContentDigest.copy(content, out);
            out.finish();
            return seen;
          }
        });
  }

  /** Decrypts a body, and fails at the end unless the content is what the sender signed. */
  static ContentDigest open(
      InputStream body, Identity recipient, Summary signed, OutputStream content)
      throws IOException {
    Opener opener =
        Opener.with(AgeIdentity.of(recipient.decryptionKey())).withHeaderLimit(MAX_HEADER_BYTES);
    ContentDigest seen =
        withThreads(
            signed.size(),
            threads -> {
              try (InputStream in = opener.onThreads(threads).open(body)) {
                return ContentDigest.copy(Content.of(in), content);
              } catch (DamagedFileException | NoMatchingKeyException e) {
                throw new FormatException("its body was changed, or sealed to someone else");
              }
            });
    if (!signed.describes(seen.size(), seen.sha256())) {
      throw new FormatException("its content is not what the sender signed");
    }
    return seen;
  }

  private static ContentDigest withThreads(long size, Pass pass) throws IOException {
    boolean helped = (size < 0 || size >= LARGE_BYTES) && HELPED.tryAcquire();
    try {
      return pass.run(helped ? THREADS : 1);
    } catch (IOException e) {
      Cancellation.check();
      throw e;
    } finally {
      if (helped) {
        HELPED.release();
      }
    }
  }

  /** Shows the first bytes of a body: its header, which is text, and the rest in hexadecimal. */
  static String show(byte[] start) {
    String text = new String(start, ISO_8859_1);
    int payload = text.indexOf('\n', Math.max(0, text.indexOf("\n---") + 1)) + 1;
    return text.substring(0, payload).replaceAll("[^ -~\n]", "?")
        + HexFormat.of().formatHex(start, payload, start.length).replaceAll("(.{64})(?!$)", "$1\n");
  }
}
