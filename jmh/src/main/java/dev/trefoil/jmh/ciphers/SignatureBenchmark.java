package dev.trefoil.jmh.ciphers;

import dev.trefoil.internal.constants.Choices;
import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.JmhDefaults;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Key generation, signing and verification through JCA, with SHA-256 on a short message. */
@State(Scope.Thread)
public class SignatureBenchmark extends JmhDefaults {
  /** Turns off the provider's cache, since RSA and DSA get no tables for their one key either. */
  private static final String NO_PREPARED_KEYS = "-Ddev.trefoil.preparedKeys=0";

  @Param({"p256", "rsa3072", "dsa3072"})
  public String scheme;

  private final byte[] message = new byte[64];
  private KeyPairGenerator generator;
  private Signature signature;
  private KeyPair keys;
  private byte[] signed;

  static Case of(String benchmark, SignatureChoice scheme) {
    return Case.of(SignatureBenchmark.class, benchmark).with("scheme", scheme);
  }

  /** Makes a key and a signature. */
  @Setup
  public void open() throws GeneralSecurityException {
    SignatureChoice choice = Choices.named("scheme", scheme, SignatureChoice.values());
    generator = choice.generator();
    signature = choice.signature();
    keys = generate();
    signed = sign();
  }

  /** Makes a key pair. DSA's group is the JDK's built-in one, as a curve is built in. */
  @Benchmark
  public KeyPair generate() {
    return generator.generateKeyPair();
  }

  /** Signs. */
  @Benchmark
  public byte[] sign() throws GeneralSecurityException {
    signature.initSign(keys.getPrivate());
    signature.update(message);
    return signature.sign();
  }

  /** Verifies a good signature. */
  @Benchmark
  @Fork(value = 1, jvmArgsAppend = NO_PREPARED_KEYS)
  public void verify() throws GeneralSecurityException {
    signature.initVerify(keys.getPublic());
    signature.update(message);
    if (!signature.verify(signed)) {
      throw new IllegalStateException(scheme + " refused a good signature");
    }
  }

  /** Returns the length of the public key, as SubjectPublicKeyInfo. */
  int publicKeyBytes() {
    return keys.getPublic().getEncoded().length;
  }
}
