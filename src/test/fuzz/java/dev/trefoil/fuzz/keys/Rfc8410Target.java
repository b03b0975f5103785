package dev.trefoil.fuzz.keys;

import static dev.trefoil.fuzz.harness.Target.require;
import static dev.trefoil.fuzz.harness.Target.requireEqual;

import dev.trefoil.fuzz.harness.Target;
import dev.trefoil.internal.encoding.Rfc8410;
import dev.trefoil.keys.Ed25519PublicKey;
import dev.trefoil.keys.Ed25519SecretKey;
import dev.trefoil.keys.X25519PublicKey;
import dev.trefoil.keys.X25519SecretKey;
import dev.trefoil.support.KeyCurve;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.security.interfaces.EdECPrivateKey;
import java.security.interfaces.EdECPublicKey;
import java.security.interfaces.XECPrivateKey;
import java.security.interfaces.XECPublicKey;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;

/**
 * The DER of Ed25519 and X25519 keys. A key that the JDK reads too is the same key, and what the
 * JDK would itself write is read, unless it is no point.
 */
public final class Rfc8410Target implements Target {
  /** Another provider's key. */
  private record Encoded(String getFormat, byte[] getEncoded, String getAlgorithm)
      implements PublicKey, PrivateKey {}

  @Override
  public List<byte[]> seeds() {
    List<byte[]> seeds = new ArrayList<>();
    for (PrivateKey key : SampleKeys.rawKeys()) {
      seeds.addAll(
          List.of(
              key.getEncoded(), KeyCurve.publicHalf(key).getEncoded(), SampleKeys.version2(key)));
    }
    return seeds;
  }

  @Override
  public boolean accepts(byte[] input) throws Exception {
    PrivateKey secret = new Encoded("PKCS#8", input, "");
    PublicKey shown = new Encoded("X.509", input, "");
    KeyFactory edwards = KeyFactory.getInstance("Ed25519", "SunEC");
    KeyFactory montgomery = KeyFactory.getInstance("X25519", "SunEC");
    return agree(
            input,
            () -> Ed25519SecretKey.from(secret),
            () -> edwards.generatePrivate(new PKCS8EncodedKeySpec(input)))
        | agree(
            input,
            () -> X25519SecretKey.from(secret),
            () -> montgomery.generatePrivate(new PKCS8EncodedKeySpec(input)))
        | agree(
            input,
            () -> Ed25519PublicKey.from(shown),
            () -> point(edwards.generatePublic(new X509EncodedKeySpec(input))))
        | agree(
            input,
            () -> X25519PublicKey.from(shown),
            () -> montgomery.generatePublic(new X509EncodedKeySpec(input)));
  }

  /** The JDK checks a point only when it is used. */
  private static Key point(PublicKey key) throws GeneralSecurityException {
    Signature.getInstance("Ed25519", "SunEC").initVerify(key);
    return key;
  }

  private static boolean agree(byte[] input, Callable<Key> ours, Callable<Key> jdk)
      throws Exception {
    Optional<Key> own = Target.attempt(InvalidKeyException.class, ours);
    Key theirs;
    try {
      theirs = jdk.call();
    } catch (GeneralSecurityException | RuntimeException refused) {
      return own.isPresent();
    }
    if (own.isPresent()) {
      requireEqual(value(own.get()), value(theirs), "the JDK reads the same key");
    } else {
      for (Rfc8410 algorithm : Rfc8410.values()) {
        byte[] last =
            Arrays.copyOfRange(input, Math.max(0, input.length - Rfc8410.BYTES), input.length);
        require(
            last.length < Rfc8410.BYTES
                || !Arrays.equals(input, algorithm.toX509(last))
                    && !Arrays.equals(input, algorithm.toPkcs8(last)),
            "the usual encoding is read");
      }
    }
    return own.isPresent();
  }

  private static Object value(Key key) {
    if (key instanceof EdECPublicKey edwards) {
      return List.of(edwards.getPoint().isXOdd(), edwards.getPoint().getY());
    }
    if (key instanceof EdECPrivateKey edwards) {
      return edwards.getBytes().orElseThrow();
    }
    return key instanceof XECPublicKey shown
        ? shown.getU()
        : ((XECPrivateKey) key).getScalar().orElseThrow();
  }
}
