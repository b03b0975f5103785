package dev.trefoil.internal.scheme;

import dev.trefoil.hash.Hash;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.group.ScalarField;
import dev.trefoil.internal.io.Bytes;
import java.util.Arrays;

/**
 * The nonces for one signature: the HMAC-DRBG of RFC 6979, section 3.2, whose K and V keep their
 * names. A hedge enters as the additional data k′ of section 3.6.
 */
public final class Nonces {
  private final ScalarField scalars;
  private final Hmac hmac;
  private final byte[] k;
  private final byte[] v;
  private boolean drawn;

  /**
   * Seeds the generator.
   *
   * @param messageHash the hash that made the digest, which a deterministic nonce must use too. A
   *     hedged nonce need match nobody's, and takes SHA-256: it is enough for 256-bit security
   *     (NIST SP 800-90A), and most processors have instructions for it.
   * @param z the digest, from {@link EcdsaScheme#digestToScalar}
   * @param hedge from {@link Hedge}, or empty for a deterministic signature
   */
  public Nonces(ScalarField scalars, Hash messageHash, Scalar secret, Scalar z, byte[] hedge) {
    Hash hash = hedge.length == 0 ? messageHash : Hash.SHA256;
    this.scalars = scalars;
    k = new byte[hash.length()];
    v = new byte[hash.length()];
    Arrays.fill(v, (byte) 1);
    hmac = new Hmac(hash, k);
    byte[] secretBytes = secret.toBytes();
    byte[] digestBytes = z.toBytes();
    for (byte round = 0; round < 2; round++) {
      hmac.update(v).update(round).update(secretBytes).update(digestBytes).update(hedge);
      advance();
    }
    Bytes.wipe(secretBytes);
  }

  /** Returns the next nonce between 1 and n − 1. Ask again only if it made r or s zero. */
  public Scalar next() {
    byte[] candidate = new byte[scalars.byteLength()];
    // The branch reveals only that a candidate was discarded, and nothing about the one kept.
    do {
      if (drawn) {
        hmac.update(v).update((byte) 0);
        advance();
      }
      drawn = true;
      for (int at = 0; at < candidate.length; at += v.length) {
        hmac.update(v).finishInto(v);
        System.arraycopy(v, 0, candidate, at, Math.min(v.length, candidate.length - at));
      }
      EcdsaScheme.keepLeadingBits(candidate, scalars.bits());
    } while (!scalars.isInRange(candidate));
    Scalar nonce = scalars.fromBytes(candidate);
    Bytes.wipe(candidate);
    return nonce;
  }

  /** Sets K to the tag of the pending message, and then V to HMAC_K(V). */
  private void advance() {
    hmac.finishInto(k);
    hmac.rekey(k);
    hmac.update(v).finishInto(v);
  }
}
