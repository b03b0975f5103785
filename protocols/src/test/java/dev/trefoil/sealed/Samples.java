package dev.trefoil.sealed;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.keys.EcSecretKey;
import java.nio.charset.StandardCharsets;
import java.util.Random;

/** Keys and content for tests. */
public final class Samples {
  public static final int CHUNK = 65536;
  public static final int SEALED_CHUNK = CHUNK + 16;
  public static final AgeIdentity KEY = identity("P-256");
  public static final Sealer SEALER = Sealer.to(KEY.recipient());
  public static final Opener OPENER = Opener.with(KEY);

  private Samples() {}

  public static AgeIdentity identity(String curve) {
    return curve.equals("X25519")
        ? AgeIdentity.generateX25519()
        : AgeIdentity.of(EcSecretKey.generate(EllipticCurve.named(curve)));
  }

  public static byte[] latin1(String text) {
    return text.getBytes(StandardCharsets.ISO_8859_1);
  }

  public static byte[] content(int length) {
    byte[] bytes = new byte[length];
    new Random(length).nextBytes(bytes);
    return bytes;
  }
}
