package dev.trefoil.internal.scheme;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.hash.Hash;
import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.group.ScalarField;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.internal.weierstrass.TunedGroup;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The steps of BIP 340's signatures, so that a batch can share the multiplications between them.
 */
public final class Bip340Scheme {
  /** The length of a key, of r and of s. */
  public static final int BYTES = 32;

  public static final EllipticCurve CURVE = EllipticCurve.named("secp256k1");

  private static final byte[] AUXILIARY = tag("BIP0340/aux");
  private static final byte[] NONCE = tag("BIP0340/nonce");
  private static final byte[] CHALLENGE = tag("BIP0340/challenge");

  private final ScalarField scalars = TunedGroup.of(CURVE).scalars();

  /** The secret of the point with the same x and an even y. */
  private final Scalar secret;

  private final byte[] publicKey;

  /** Prepares to sign with a secret and its point. */
  public Bip340Scheme(Scalar secret, AffinePoint point) {
    this.secret = secret.negateIf(oddY(point));
    publicKey = point.x();
  }

  /** Returns the mask of "y is odd". */
  public static long oddY(AffinePoint point) {
    return -(point.y()[BYTES - 1] & 1);
  }

  /** Returns the compressed encoding of the point with an even y whose x these bytes start with. */
  public static byte[] evenPoint(byte[] x) {
    return Bytes.concat(new byte[] {2}, Arrays.copyOf(x, BYTES));
  }

  public static byte[] tag(String name) {
    byte[] digest = Hash.SHA256.digest(name.getBytes(StandardCharsets.UTF_8));
    return Bytes.concat(digest, digest);
  }

  public static byte[] hash(byte[] tag, byte[]... parts) {
    MessageDigest hash = Hash.SHA256.newDigest();
    hash.update(tag);
    for (byte[] part : parts) {
      hash.update(part);
    }
    return hash.digest();
  }

  /** Returns e. The r may still have s behind it. */
  public static Scalar challenge(ScalarField scalars, byte[] r, byte[] publicKey, byte[] message) {
    return scalars.fromBytes(hash(CHALLENGE, Arrays.copyOf(r, BYTES), publicKey, message));
  }

  /** Returns k, which is 0 only for someone who can invert SHA-256. */
  public Scalar nonce(byte[] message, byte[] auxiliary) {
    byte[] masked = hash(AUXILIARY, auxiliary);
    byte[] own = secret.toBytes();
    for (int i = 0; i < BYTES; i++) {
      masked[i] ^= own[i];
    }
    Scalar nonce = scalars.fromBytes(hash(NONCE, masked, publicKey, message));
    Bytes.wipe(own);
    Bytes.wipe(masked);
    return nonce;
  }

  /** Returns r ‖ s, given k and kG. */
  public byte[] complete(Scalar nonce, AffinePoint noncePoint, byte[] message) {
    Scalar e = challenge(scalars, noncePoint.x(), publicKey, message);
    return Bytes.concat(
        noncePoint.x(), nonce.negateIf(oddY(noncePoint)).add(e.multiply(secret)).toBytes());
  }

  /** Returns a signature's s, or null if a length is wrong or s is n or more. */
  public static @Nullable Scalar response(ScalarField scalars, byte[] publicKey, byte[] signature) {
    if (publicKey.length != BYTES || signature.length != 2 * BYTES) {
      return null;
    }
    byte[] s = Arrays.copyOfRange(signature, BYTES, 2 * BYTES);
    return scalars.isReduced(s) ? scalars.fromBytes(s) : null;
  }

  /** Tells whether sG − eP is the point that a signature's r names. */
  public static boolean namesVartime(byte[] signature, AffinePoint difference) {
    return Arrays.equals(evenPoint(signature), difference.encodeCompressed());
  }
}
