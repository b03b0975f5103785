package dev.trefoil.system.embedding;

import dev.trefoil.crypto.Ecdh;
import dev.trefoil.crypto.Ecdsa;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.keys.EcSecretKey;
import java.security.Provider;
import java.security.Signature;
import java.util.Collections;
import java.util.HexFormat;
import java.util.ServiceLoader;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** A program in which many threads use one key at once, before any table has been built. */
final class ColdStart {
  static final int THREADS = 8;

  /** Enough between them for the provider to prepare the key while the others verify. */
  private static final int VERIFICATIONS = 12;

  private ColdStart() {}

  public static void main(String[] curves) throws Exception {
    Provider provider =
        ServiceLoader.load(Provider.class).stream()
            .map(ServiceLoader.Provider::get)
            .filter(found -> found.getName().equals("Trefoil"))
            .findFirst()
            .orElseThrow();
    ExecutorService pool = Executors.newFixedThreadPool(THREADS);
    try {
      for (String curve : curves) {
        EcSecretKey key = key(curve);
        CyclicBarrier start = new CyclicBarrier(THREADS);
        Callable<String> task =
            () -> {
              start.await();
              return use(key, provider);
            };
        for (Future<String> result : pool.invokeAll(Collections.nCopies(THREADS, task))) {
          System.out.println(result.get());
        }
      }
    } finally {
      pool.shutdownNow();
    }
  }

  static EcSecretKey key(String name) throws Exception {
    EllipticCurve curve = EllipticCurve.named(name);
    byte[] secret = new byte[(curve.order().bitLength() + 7) / 8];
    for (int i = 0; i < secret.length; i++) {
      secret[i] = (byte) (37 * i);
    }
    return EcSecretKey.fromBytes(curve, secret);
  }

  static String use(EcSecretKey key, Provider provider) throws Exception {
    Signature signature = Signature.getInstance("SHA256withECDDSA", provider);
    signature.initSign(key);
    byte[] signed = signature.sign();
    boolean good = Ecdsa.verify(key.publicKey(), signed, Ecdsa.sign(key, signed));
    signature.initVerify(key.publicKey());
    for (int i = 0; i < VERIFICATIONS; i++) {
      good &= signature.verify(signed);
    }
    HexFormat hex = HexFormat.of();
    return good
        + " "
        + hex.formatHex(signed)
        + " "
        + hex.formatHex(Ecdh.agree(key, key.publicKey()));
  }
}
