package dev.trefoil.internal.scheme;

import dev.trefoil.hash.Hash;
import dev.trefoil.internal.edwards.EdwardsGroup;
import dev.trefoil.internal.edwards.EdwardsKey;
import dev.trefoil.internal.field.Words;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.group.ScalarField;
import dev.trefoil.internal.io.Bytes;
import java.security.MessageDigest;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Ed25519's verification (RFC 8032, section 5.1.7), in steps, and what signing shares with it. */
public final class Ed25519Scheme {
  private static final int BYTES = 32;

  private Ed25519Scheme() {}

  /** Reads a little-endian number, modulo L. */
  public static Scalar scalar(byte[] bytes) {
    byte[] big = Words.reversed(bytes);
    Scalar scalar = EdwardsGroup.get().scalars().fromBytes(big);
    Bytes.wipe(big);
    return scalar;
  }

  /**
   * Returns the hash that, fed the message, gives the challenge h. R may still have S behind it.
   */
  public static MessageDigest challengeHash(byte[] signature, byte[] publicKey) {
    MessageDigest hash = Hash.SHA512.newDigest();
    hash.update(Arrays.copyOf(signature, BYTES));
    hash.update(publicKey);
    return hash;
  }

  /** Returns a signature's S, or null unless it has 64 bytes and S is below L. */
  public static @Nullable Scalar response(byte[] signature) {
    if (signature.length != 2 * BYTES) {
      return null;
    }
    byte[] s = Words.reversed(Arrays.copyOfRange(signature, BYTES, 2 * BYTES));
    ScalarField scalars = EdwardsGroup.get().scalars();
    return scalars.isReduced(s) ? scalars.fromBytes(s) : null;
  }

  /** Compares R with SB − hA as bytes, which also refuses any R that is not canonical. */
  public static boolean startsWithVartime(byte[] signature, byte[] difference) {
    return Arrays.equals(signature, 0, BYTES, difference, 0, BYTES);
  }

  public static boolean verifyVartime(EdwardsKey key, byte[] challenge, byte[] signature) {
    Scalar s = response(signature);
    return s != null
        && startsWithVartime(
            signature, EdwardsGroup.get().differenceVartime(s, scalar(challenge), key));
  }
}
