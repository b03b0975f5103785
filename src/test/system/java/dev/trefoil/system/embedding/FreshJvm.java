package dev.trefoil.system.embedding;

import dev.trefoil.crypto.Batch;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.keyfile.KeyWriter;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.provider.TrefoilProvider;
import java.security.KeyPair;
import java.security.Security;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Programs that need a JVM of their own. */
final class FreshJvm {
  private FreshJvm() {}

  /** Verifies before any key has been made. */
  static final class NullKey {
    public static void main(String[] args) {
      try (Batch batch = Batch.onThreads(1)) {
        List<byte[]> one = List.of(new byte[1]);
        System.out.println(
            Arrays.toString(batch.verify(Collections.singletonList(null), one, one)));
      }
    }
  }

  /** Reads a secret key with JDK 25's decoder, which this JDK cannot compile against. */
  static final class PemPair {
    public static void main(String[] curves) throws Exception {
      Security.insertProviderAt(new TrefoilProvider(), 1);
      Class<?> type = Class.forName("java.security.PEMDecoder");
      Object decoder = type.getMethod("of").invoke(null);
      for (String curve : curves) {
        EcSecretKey key = EcSecretKey.generate(EllipticCurve.named(curve));
        KeyPair pair =
            (KeyPair) type.getMethod("decode", String.class).invoke(decoder, KeyWriter.toPem(key));
        boolean same =
            EcSecretKey.from(pair.getPrivate()).equals(key)
                && key.publicKey().equals(pair.getPublic());
        System.out.println(curve + " " + same);
      }
    }
  }
}
