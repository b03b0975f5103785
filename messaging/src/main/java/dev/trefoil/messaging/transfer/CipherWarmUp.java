package dev.trefoil.messaging.transfer;

import dev.trefoil.support.Daemons;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.ProviderException;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/**
 * The JDK uses the processor's AES-GCM instructions only after some thousands of calls, whatever
 * their size. With whole TLS records that takes seconds, and with tiny messages a moment.
 */
public final class CipherWarmUp {
  private static final int CALLS = 20_000;
  private static final int WORTHWHILE_BYTES = 500_000;
  private static final AtomicBoolean STARTED = new AtomicBoolean();

  private CipherWarmUp() {}

  /** Makes those calls in the background, once in a process, if a transfer is worth it. */
  public static void before(long transferBytes) {
    if (transferBytes >= WORTHWHILE_BYTES && STARTED.compareAndSet(false, true)) {
      Daemons.create("trefoil-warm-up", CipherWarmUp::run).start();
    }
  }

  private static void run() {
    try {
      Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
      cipher.init(
          Cipher.ENCRYPT_MODE,
          new SecretKeySpec(new byte[16], "AES"),
          new GCMParameterSpec(128, new byte[12]));
      ByteBuffer zeros = ByteBuffer.allocate(32);
      ByteBuffer discarded = ByteBuffer.allocate(64);
      for (int i = 0; i < CALLS; i++) {
        cipher.update(zeros.clear(), discarded.clear());
      }
    } catch (GeneralSecurityException e) {
      throw new ProviderException("this Java runtime has no AES-GCM", e);
    }
  }
}
