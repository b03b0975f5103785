package dev.trefoil.fuzz.schemes;

import static dev.trefoil.fuzz.harness.Target.require;
import static dev.trefoil.fuzz.harness.Target.requireEqual;

import dev.trefoil.crypto.Batch;
import dev.trefoil.crypto.Ed25519;
import dev.trefoil.fuzz.harness.Target;
import dev.trefoil.internal.encoding.Rfc8410;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.keys.Ed25519PublicKey;
import dev.trefoil.keys.Ed25519SecretKey;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.KeyFactory;
import java.security.Signature;
import java.security.SignatureException;
import java.security.spec.X509EncodedKeySpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/**
 * A raw key and then a signature, or just a key of any length. The JDK takes the same keys, and
 * gives the same verdict. The seeds have points of small order, and encodings that are not
 * canonical.
 */
public final class Ed25519Target implements Target {
  private static final byte[] MESSAGE = {1, 2, 3};
  private static final int KEY_BYTES = 32;

  @Override
  public List<byte[]> seeds() {
    Ed25519SecretKey key = Ed25519SecretKey.generate();
    List<byte[]> seeds =
        new ArrayList<>(
            List.of(Bytes.concat(key.publicKey().encode(), Ed25519.sign(key, MESSAGE))));
    String neutral = "01" + "00".repeat(31);
    String ones = "ff".repeat(30);
    for (String point :
        List.of(
            neutral,
            "00".repeat(32),
            "ec" + ones + "7f",
            "c7176a703d4dd84fba3c0b760d10670f2a2053fa2c39ccc64ec7fd7792ac037a")) {
      seeds.add(HexFormat.of().parseHex(point + neutral + "00".repeat(32)));
    }
    seeds.add(HexFormat.of().parseHex(neutral + "ee" + ones + "7f" + "00".repeat(32)));
    seeds.add(
        HexFormat.of()
            .parseHex(
                neutral + neutral + "edd3f55c1a631258d69cf7a2def9de14" + "00".repeat(15) + "10"));
    return seeds;
  }

  @Override
  public boolean accepts(byte[] input) throws Exception {
    byte[] point = Arrays.copyOf(input, input.length < 2 * KEY_BYTES ? input.length : KEY_BYTES);
    byte[] signature = Arrays.copyOfRange(input, point.length, input.length);
    Optional<Ed25519PublicKey> key =
        Target.attempt(InvalidKeyException.class, () -> Ed25519PublicKey.decode(point));
    Optional<Signature> jdk = jdkVerifier(point);
    requireEqual(key.isPresent(), jdk.isPresent(), "the JDK takes the same keys");
    if (key.isEmpty()) {
      return false;
    }
    requireEqual(key.get().encode(), point, "a key is written as it was read");
    boolean good = Ed25519.verify(key.get(), MESSAGE, signature);
    require(
        good == (signature.length == 2 * KEY_BYTES && holds(jdk.get(), signature)),
        "the JDK agrees");
    try (Batch batch = Batch.onThreads(1)) {
      require(
          good == batch.verifyEd25519(List.of(key.get()), List.of(MESSAGE), List.of(signature))[0],
          "a batch agrees");
    }
    return true;
  }

  private static Optional<Signature> jdkVerifier(byte[] point) throws GeneralSecurityException {
    if (point.length != KEY_BYTES) {
      return Optional.empty();
    }
    Signature jdk = Signature.getInstance("Ed25519", "SunEC");
    try {
      jdk.initVerify(
          KeyFactory.getInstance("Ed25519", "SunEC")
              .generatePublic(new X509EncodedKeySpec(Rfc8410.ED25519.toX509(point))));
      return Optional.of(jdk);
    } catch (InvalidKeyException noPoint) {
      return Optional.empty();
    }
  }

  private static boolean holds(Signature jdk, byte[] signature) {
    try {
      jdk.update(MESSAGE);
      return jdk.verify(signature);
    } catch (SignatureException malformed) {
      return false;
    }
  }
}
