package dev.trefoil.crypto;

import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.keys.EcSecretKey;
import java.security.InvalidKeyException;
import org.jspecify.annotations.Nullable;

/**
 * A number modulo a {@link PrimeGroup}'s order. It may be secret: its arithmetic runs in constant
 * time, and it leaves only through {@link #encode} and {@link #toSecretKey}.
 */
public final class GroupScalar {
  private final PrimeGroup group;
  private final Scalar value;

  GroupScalar(PrimeGroup group, Scalar value) {
    this.group = group;
    this.value = value;
  }

  Scalar in(PrimeGroup user) {
    user.require(group.curve());
    return value;
  }

  /** Returns this + other. */
  public GroupScalar add(GroupScalar other) {
    return new GroupScalar(group, value.add(other.in(group)));
  }

  /** Returns this − other. */
  public GroupScalar subtract(GroupScalar other) {
    return new GroupScalar(group, value.subtract(other.in(group)));
  }

  /** Returns this · other. */
  public GroupScalar multiply(GroupScalar other) {
    return new GroupScalar(group, value.multiply(other.in(group)));
  }

  /** Returns −this. */
  public GroupScalar negate() {
    return new GroupScalar(group, value.negate());
  }

  /**
   * Returns 1/this.
   *
   * @throws ArithmeticException if this is 0
   */
  public GroupScalar invert() {
    if (value.isZero()) {
      throw new ArithmeticException("The scalar 0 has no inverse.");
    }
    return new GroupScalar(group, value.invert());
  }

  /** Returns the number, big-endian and as wide as the order. */
  public byte[] encode() {
    return value.toBytes();
  }

  /**
   * Returns the key with this secret.
   *
   * @throws IllegalArgumentException if this is 0
   */
  public EcSecretKey toSecretKey() {
    byte[] secret = encode();
    try {
      return EcSecretKey.fromBytes(group.curve(), secret);
    } catch (InvalidKeyException e) {
      throw new IllegalArgumentException("The scalar 0 is no secret key.", e);
    } finally {
      Bytes.wipe(secret);
    }
  }

  /** Compares in constant time. Scalars of different curves are never equal. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GroupScalar scalar
        && group.has(scalar.group.curve())
        && Bytes.same(encode(), scalar.encode());
  }

  /** Returns a hash code of this times G, which reveals no more than a public key does. */
  @Override
  public int hashCode() {
    return group.generator().multiply(this).hashCode();
  }

  @Override
  public String toString() {
    return group.curve().name() + " scalar";
  }
}
