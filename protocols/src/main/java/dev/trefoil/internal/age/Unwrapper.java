package dev.trefoil.internal.age;

import org.jspecify.annotations.Nullable;

/** A secret key that recovers file keys. Immutable. */
public interface Unwrapper {
  /**
   * Returns the file key, or null if the stanza is of another type or for another key.
   *
   * @throws MalformedException if the stanza is of this key's type and breaks its rules
   */
  byte @Nullable [] unwrap(Stanza stanza) throws MalformedException;

  /** Returns the public half. */
  Wrapper wrapper();
}
