package dev.trefoil.internal.scheme;

import dev.trefoil.internal.edwards.EdwardsKey;
import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.group.Group;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.group.Verifier;
import java.security.interfaces.ECKey;
import java.security.interfaces.ECPrivateKey;
import java.security.interfaces.ECPublicKey;
import java.security.interfaces.EdECPrivateKey;
import java.security.interfaces.EdECPublicKey;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Lets the library's other packages see inside Trefoil's own keys, so that the exported key classes
 * need not show internal types. Those classes install the one instance before any key exists. Pass
 * only keys of those classes.
 */
public abstract class KeyAccess {
  private static volatile @Nullable KeyAccess instance;

  protected KeyAccess() {}

  /** Called by the key classes; only the first call counts. */
  public static synchronized void install(KeyAccess access) {
    if (instance == null) {
      instance = access;
    }
  }

  /** Returns the instance. The caller holds a key, so there is one. */
  public static KeyAccess get() {
    return Objects.requireNonNull(instance, "key");
  }

  /** Returns the tuned group of the key's curve. */
  public abstract Group group(ECKey key);

  public abstract Scalar scalar(ECPrivateKey key);

  public abstract AffinePoint point(ECPublicKey key);

  /** Returns the key's tables if it is prepared, or else a plain verifier. */
  public abstract Verifier verifier(ECPublicKey key);

  public abstract boolean isPrepared(ECPublicKey key);

  public abstract Ed25519Secret expanded(EdECPrivateKey key);

  public abstract EdwardsKey edwards(EdECPublicKey key);
}
