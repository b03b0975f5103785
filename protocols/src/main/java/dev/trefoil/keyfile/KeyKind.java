package dev.trefoil.keyfile;

import dev.trefoil.internal.encoding.OtherAlgorithmException;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.keys.Ed25519PublicKey;
import dev.trefoil.keys.Ed25519SecretKey;
import dev.trefoil.keys.X25519PublicKey;
import dev.trefoil.keys.X25519SecretKey;
import java.security.Key;
import java.util.EnumSet;
import java.util.Set;

/** The kinds of key that files may hold. */
enum KeyKind {
  EC("ECDSA or ECDH", EcSecretKey.class, EcPublicKey.class),
  ED25519("Ed25519", Ed25519SecretKey.class, Ed25519PublicKey.class),
  X25519("X25519", X25519SecretKey.class, X25519PublicKey.class);

  private final String words;
  private final Class<?> secretClass;
  private final Class<?> publicClass;

  KeyKind(String words, Class<?> secretClass, Class<?> publicClass) {
    this.words = words;
    this.secretClass = secretClass;
    this.publicClass = publicClass;
  }

  /** Returns the kinds with a key of this class or interface: at least one. */
  static Set<KeyKind> within(Class<? extends Key> type) {
    Set<KeyKind> kinds = EnumSet.noneOf(KeyKind.class);
    for (KeyKind kind : values()) {
      if (type.isAssignableFrom(kind.secretClass) || type.isAssignableFrom(kind.publicClass)) {
        kinds.add(kind);
      }
    }
    if (kinds.isEmpty()) {
      throw new IllegalArgumentException(
          "no key of Trefoil's is a " + type.getName() + "; it reads EC, Ed25519 and X25519 keys");
    }
    return kinds;
  }

  /** Refuses this kind unless it is wanted, in a way that lets a caller pass over it. */
  void requireAmong(Set<KeyKind> wanted) throws OtherAlgorithmException {
    if (wanted.contains(this)) {
      return;
    }
    throw OtherAlgorithmException.saying(
        wanted.size() > 1
            ? "found a key for X25519, which cannot sign; give the signer's EC or Ed25519 key"
            : ("found a key for "
                    + words
                    + ", but this needs one for "
                    + wanted.iterator().next().words)
                + "; KeyFile's secretKeyAs and publicKeyAs read every kind");
  }
}
