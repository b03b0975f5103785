package dev.trefoil.jmh.ciphers;

import dev.trefoil.internal.constants.Choices;
import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.JmhDefaults;
import java.security.GeneralSecurityException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Encryption and decryption of one message, under a key that exists already. */
@State(Scope.Thread)
public class CipherBenchmark extends JmhDefaults {
  private static final int SHORT = 16;

  @Param({"aes-gcm", "triple-des", "elgamal-tuned", "hpke", "rsa-oaep"})
  public String cipher;

  @Param("16")
  public int bytes;

  private Encrypter encrypter;

  static Case of(String benchmark, CipherChoice cipher, int bytes) {
    return Case.of(CipherBenchmark.class, benchmark).with("cipher", cipher).with("bytes", bytes);
  }

  /** Makes the key. */
  @Setup
  public void open() throws GeneralSecurityException {
    CipherChoice choice = Choices.named("cipher", cipher, CipherChoice.values());
    encrypter = choice.open(bytes);
    if (bytes > SHORT && (choice == CipherChoice.AES_GCM || choice == CipherChoice.HPKE)) {
      primeGcm();
    }
  }

  /**
   * HotSpot switches GCM to the processor's AES instructions only after thousands of calls, which
   * long messages are slow to reach. Short ones get it there, with some long ones among them so
   * that the compiled code covers both.
   */
  private void primeGcm() throws GeneralSecurityException {
    Encrypter gcm = CipherChoice.AES_GCM.open(SHORT);
    for (int round = 0; round < 10; round++) {
      encrypter.encrypt();
      for (int i = 0; i < 20_000; i++) {
        gcm.encrypt();
      }
    }
  }

  /** Ends the engine's threads, if there are any. */
  @TearDown
  public void close() {
    encrypter.close();
  }

  /** Encrypts. */
  @Benchmark
  public Object encrypt() throws GeneralSecurityException {
    return encrypter.encrypt();
  }

  /** Decrypts. */
  @Benchmark
  public byte[] decrypt() throws GeneralSecurityException {
    return encrypter.decrypt();
  }
}
