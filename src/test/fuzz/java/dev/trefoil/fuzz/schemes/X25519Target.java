package dev.trefoil.fuzz.schemes;

import static dev.trefoil.fuzz.harness.Target.requireEqual;

import dev.trefoil.crypto.X25519;
import dev.trefoil.fuzz.harness.Target;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.keys.X25519PublicKey;
import dev.trefoil.keys.X25519SecretKey;
import java.security.InvalidKeyException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A raw secret and then a raw public key. Bouncy Castle gives the same secret, and refuses the same
 * points.
 */
public final class X25519Target implements Target {
  private static final int BYTES = 32;

  @Override
  public List<byte[]> seeds() {
    byte[] secret = X25519SecretKey.generate().exportSecret();
    return Stream.of(
            "09" + "00".repeat(31),
            "ff".repeat(32),
            "ef" + "ff".repeat(30) + "7f",
            "e1eb7a7c3b41b8ae1656e3faf19fc46ada098deb9c32b1fd866205165f49b800")
        .map(point -> Bytes.concat(secret, HexFormat.of().parseHex(point)))
        .toList();
  }

  @Override
  public boolean accepts(byte[] input) throws Exception {
    byte[] secret = Arrays.copyOf(input, Math.min(BYTES, input.length));
    byte[] point = Arrays.copyOfRange(input, secret.length, input.length);
    Optional<byte[]> ours =
        Target.attempt(
            InvalidKeyException.class,
            () -> X25519.agree(X25519SecretKey.fromBytes(secret), X25519PublicKey.decode(point)));
    byte[] theirs = new byte[BYTES];
    boolean agreed =
        point.length == BYTES
            && org.bouncycastle.math.ec.rfc7748.X25519.calculateAgreement(
                secret, 0, point, 0, theirs, 0);
    requireEqual(ours.orElse(null), agreed ? theirs : null, "Bouncy Castle agrees");
    return agreed;
  }
}
