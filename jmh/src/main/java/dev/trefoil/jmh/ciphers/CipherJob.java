package dev.trefoil.jmh.ciphers;

import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.Result;
import dev.trefoil.jmh.harness.Results;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Table;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;

/**
 * The jobs within which a comparison is fair, each with the ways in which its rows still differ.
 */
enum CipherJob {
  SHARED_KEY(
      "16 bytes under a key that both sides already share",
      """
      Agreeing on that key is the job of the next table, so neither replaces the other. CBC does not
      detect changes and GCM does. No size of 3DES reaches 128 bits. Each message gets a random IV.
      """),
  PUBLIC_KEY(
      "16 bytes to somebody's public key",
      """
      EC-ElGamal is Alkhatib and Aldalbahy's scheme (dik256k1, homogeneous, NAF) and does not detect
      changes. HPKE and OAEP do. Only HPKE takes a message of any length for the same curve work.
      """),
  BULK(
      "1 MiB",
      """
      HPKE starts from a public key, and the others from a shared one. It is one key agreement and
      then AES-GCM, which is how elliptic curves encrypt long messages. GCM is warmed on short messages
      first, without which the JVM is slow to switch to the processor's AES instructions.
      """),
  SIGNATURES(
      "Signatures, as in Ravikumar and Udhayakumar's comparison",
      """
      Size is that of the encoded public key or the signature. Making an RSA key is a search for
      primes, whose time varies widely. DSA's group is built in, like a curve, and its public key
      repeats it. No key has precomputed tables.
      """);

  static final int SHORT = 16;
  static final int LONG = 1 << 20;

  /** The counter in which JMH reports the bytes that a call allocates. */
  static final String ALLOCATED = "gc.alloc.rate.norm";

  final String title;
  final String differences;

  CipherJob(String title, String differences) {
    this.title = title;
    this.differences = differences;
  }

  private List<CipherChoice> ciphers() {
    return switch (this) {
      case SHARED_KEY ->
          List.of(CipherChoice.AES_CBC, CipherChoice.TRIPLE_DES, CipherChoice.AES_GCM);
      case PUBLIC_KEY ->
          List.of(
              CipherChoice.ELGAMAL_SEQUENTIAL,
              CipherChoice.ELGAMAL_THREADS,
              CipherChoice.ELGAMAL_WORKERS,
              CipherChoice.ELGAMAL_TUNED,
              CipherChoice.HPKE,
              CipherChoice.RSA_OAEP);
      case BULK ->
          List.of(
              CipherChoice.AES_CBC,
              CipherChoice.TRIPLE_DES,
              CipherChoice.AES_GCM,
              CipherChoice.HPKE);
      case SIGNATURES -> List.of();
    };
  }

  private List<SignatureChoice> schemes() {
    return this == SIGNATURES ? List.of(SignatureChoice.values()) : List.of();
  }

  List<String> operations() {
    return switch (this) {
      case SHARED_KEY, PUBLIC_KEY -> List.of("encrypt", "decrypt");
      case BULK -> List.of("encrypt");
      case SIGNATURES -> List.of("generate", "sign", "verify");
    };
  }

  private int bytes() {
    return this == BULK ? LONG : SHORT;
  }

  List<Case> cases() {
    List<Case> cases = new ArrayList<>();
    for (String operation : operations()) {
      ciphers().forEach(cipher -> cases.add(CipherBenchmark.of(operation, cipher, bytes())));
      schemes().forEach(scheme -> cases.add(SignatureBenchmark.of(operation, scheme)));
    }
    return cases;
  }

  Table table(Results results) throws GeneralSecurityException {
    Table table = new Table(2, "Scheme", "Operation", "Security", "Time", "CPU", "Memory", "Size");
    for (CipherChoice cipher : ciphers()) {
      try (Encrypter encrypter = cipher.open(bytes())) {
        for (String operation : operations()) {
          Result result = results.get(CipherBenchmark.of(operation, cipher, bytes()));
          int size = operation.equals("encrypt") ? encrypter.ciphertextBytes() : 0;
          table.row(row(cipher.title, operation, cipher.security, result, size));
        }
      }
    }
    for (SignatureChoice scheme : schemes()) {
      SignatureBenchmark example = new SignatureBenchmark();
      example.scheme = scheme.toString();
      example.open();
      List<Integer> sizes = List.of(example.publicKeyBytes(), example.sign().length, 0);
      for (int i = 0; i < sizes.size(); i++) {
        Result result = results.get(SignatureBenchmark.of(operations().get(i), scheme));
        table.row(row(scheme.title, operations().get(i), scheme.security, result, sizes.get(i)));
      }
    }
    return table;
  }

  private static List<String> row(
      String scheme, String operation, int security, Result result, int size) {
    return List.of(
        scheme,
        operation,
        security + " bits",
        Figures.time(result.time()),
        Figures.time(result.time().value() * result.counter(CpuProfiler.BUSY_CORES)),
        Figures.bytes(result.counter(ALLOCATED)),
        size == 0 ? "" : Figures.bytes(size));
  }
}
