package dev.trefoil.jmh.peers;

import java.security.GeneralSecurityException;
import java.util.Arrays;

/**
 * The calls that are timed, on one library's own keys.
 *
 * @param <K> its type of public key
 */
interface PeerCalls<K> {
  /** Returns the library's name and version. */
  String library();

  /** Returns a new object, which carries no table from earlier use. It is not timed. */
  K decode(byte[] publicKey) throws GeneralSecurityException;

  /** Returns the key in the form for many verifications. It is not timed. */
  default K prepared(K key) {
    return key;
  }

  /** Returns a signature of the workload in the form that the library takes. It is not timed. */
  default byte[] convert(byte[] signature) {
    return signature;
  }

  default byte[] sign(byte[] message) throws GeneralSecurityException {
    throw new GeneralSecurityException(library() + " does not sign");
  }

  default boolean verify(K key, byte[] message, byte[] signature) throws GeneralSecurityException {
    throw new GeneralSecurityException(library() + " does not verify");
  }

  default byte[] agree(K peer) throws GeneralSecurityException {
    throw new GeneralSecurityException(library() + " does not agree on keys");
  }

  /** Tells whether what {@link #agree} gave stands for this shared secret. */
  default boolean isSecret(byte[] agreed, byte[] secret) {
    return Arrays.equals(agreed, secret);
  }
}
