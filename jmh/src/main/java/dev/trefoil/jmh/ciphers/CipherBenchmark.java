package dev.trefoil.jmh.ciphers;

import dev.trefoil.constants.Choices;
import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.Timed;
import java.security.GeneralSecurityException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Encryption and decryption of one message, under a key that exists already. */
@State(Scope.Thread)
public class CipherBenchmark extends Timed {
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
    encrypter = Choices.named("cipher", cipher, CipherChoice.values()).open(bytes);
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
