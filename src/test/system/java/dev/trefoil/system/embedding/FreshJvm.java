package dev.trefoil.system.embedding;

import dev.trefoil.crypto.Batch;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.keyfile.KeyWriter;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.provider.TrefoilProvider;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Security;
import java.security.spec.NamedParameterSpec;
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

  /** Uses JDK 25's KEM, with the provider on the sender's side, the receiver's, and both. */
  static final class Kem {
    public static void main(String[] args) throws Exception {
      for (String curve : List.of("X25519", "X448")) {
        install(true);
        KeyPairGenerator generator = KeyPairGenerator.getInstance("XDH");
        generator.initialize(new NamedParameterSpec(curve));
        KeyPair pair = generator.generateKeyPair();
        System.out.println(
            pair.getPublic().getClass().getSimpleName()
                + " "
                + List.of(
                    agrees(pair, true, false),
                    agrees(pair, false, true),
                    agrees(pair, true, true)));
      }
    }

    private static boolean agrees(KeyPair pair, boolean sender, boolean receiver) throws Exception {
      Object kem =
          Class.forName("javax.crypto.KEM")
              .getMethod("getInstance", String.class)
              .invoke(null, "DHKEM");
      install(sender);
      Object sent = call(call(kem, "newEncapsulator", pair.getPublic()), "encapsulate");
      install(receiver);
      Object opener = call(kem, "newDecapsulator", pair.getPrivate());
      return call(sent, "key").equals(call(opener, "decapsulate", call(sent, "encapsulation")));
    }

    private static void install(boolean first) {
      Security.removeProvider(TrefoilProvider.NAME);
      if (first) {
        Security.insertProviderAt(new TrefoilProvider(), 1);
      }
    }

    private static Object call(Object target, String name, Object... arguments) throws Exception {
      return Arrays.stream(target.getClass().getMethods())
          .filter(
              each -> each.getName().equals(name) && each.getParameterCount() == arguments.length)
          .findFirst()
          .orElseThrow()
          .invoke(target, arguments);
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
