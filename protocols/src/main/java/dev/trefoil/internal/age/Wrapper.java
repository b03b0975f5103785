package dev.trefoil.internal.age;

/** A public key that file keys can be encrypted to. Immutable. */
public interface Wrapper {
  /** Encrypts a file key with a fresh ephemeral key. */
  Stanza wrap(byte[] fileKey);

  /** Returns the key as {@code age1…}. */
  String text();

  /** Returns the name of its curve. */
  String curveName();
}
