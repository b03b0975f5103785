package dev.trefoil.crypto;

import dev.trefoil.hash.Hash;
import dev.trefoil.internal.field.Words;
import dev.trefoil.internal.weierstrass.ProjectivePoint;
import dev.trefoil.keys.EcPublicKey;
import java.security.InvalidKeyException;
import org.jspecify.annotations.Nullable;

/**
 * A point of a {@link PrimeGroup}, or its identity. It may be secret: its arithmetic runs in
 * constant time.
 */
public final class GroupPoint {
  private final PrimeGroup group;
  private final ProjectivePoint value;

  /** Whether this was made as the generator, which has tables. */
  private final boolean generator;

  GroupPoint(PrimeGroup group, ProjectivePoint value, boolean generator) {
    this.group = group;
    this.value = value;
    this.generator = generator;
  }

  ProjectivePoint in(PrimeGroup user) {
    user.require(group.curve());
    return value;
  }

  /** Returns this + other, for any two points. */
  public GroupPoint add(GroupPoint other) {
    return group.point(group.tuned().plus(value, other.in(group)));
  }

  /** Returns this − other. */
  public GroupPoint subtract(GroupPoint other) {
    return add(other.negate());
  }

  /** Returns −this. */
  public GroupPoint negate() {
    return group.point(group.tuned().negate(value));
  }

  /** Returns k times this. */
  public GroupPoint multiply(GroupScalar k) {
    return group.point(
        generator ? group.tuned().timesBase(k.in(group)) : group.tuned().times(k.in(group), value));
  }

  /** Tells whether this is the neutral point. */
  public boolean isIdentity() {
    return group.tuned().isInfinity(value);
  }

  /** Returns the point as 0x04 ‖ x ‖ y, or the identity as a single zero. */
  public byte[] encode() {
    return group.tuned().affine(value).encode();
  }

  /**
   * Returns the point as 0x02 or 0x03, by the last bit of y, and then x; or the identity as a
   * single zero.
   */
  public byte[] encodeCompressed() {
    return group.tuned().affine(value).encodeCompressed();
  }

  /**
   * Returns the key with this point.
   *
   * @throws IllegalArgumentException if this is the identity
   */
  public EcPublicKey toPublicKey() {
    try {
      return EcPublicKey.decode(group.curve(), encode());
    } catch (InvalidKeyException e) {
      throw new IllegalArgumentException("The identity is no public key.", e);
    }
  }

  /** Compares in constant time. Points of different curves are never equal. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GroupPoint point
        && group.has(point.group.curve())
        && subtract(point).isIdentity();
  }

  /** Returns a hash code of a digest of the point. */
  @Override
  public int hashCode() {
    return (int) Words.fromBytes(Hash.SHA256.digest(encode()), 0, Integer.BYTES, 1)[0];
  }

  @Override
  public String toString() {
    return group.curve().name() + " point";
  }
}
