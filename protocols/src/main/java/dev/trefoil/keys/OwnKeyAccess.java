package dev.trefoil.keys;

import dev.trefoil.internal.edwards.EdwardsKey;
import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.group.Group;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.group.Verifier;
import dev.trefoil.internal.scheme.Ed25519Secret;
import dev.trefoil.internal.scheme.KeyAccess;
import java.security.interfaces.ECKey;
import java.security.interfaces.ECPrivateKey;
import java.security.interfaces.ECPublicKey;
import java.security.interfaces.EdECPrivateKey;
import java.security.interfaces.EdECPublicKey;

/** Opens this package's keys to the rest of the library. */
final class OwnKeyAccess extends KeyAccess {
  @Override
  public Group group(ECKey key) {
    return key instanceof EcSecretKey secret
        ? secret.whole().group
        : ((EcPublicKey) key).whole().group;
  }

  @Override
  public Scalar scalar(ECPrivateKey key) {
    return ((EcSecretKey) key).whole().scalar;
  }

  @Override
  public AffinePoint point(ECPublicKey key) {
    return ((EcPublicKey) key).whole().point;
  }

  @Override
  public Verifier verifier(ECPublicKey key) {
    EcPublicKey own = ((EcPublicKey) key).whole();
    return own.tables != null ? own.tables : own.group.verifier(own.point);
  }

  @Override
  public boolean isPrepared(ECPublicKey key) {
    return ((EcPublicKey) key).whole().tables != null;
  }

  @Override
  public Ed25519Secret expanded(EdECPrivateKey key) {
    return ((Ed25519SecretKey) key).expanded();
  }

  @Override
  public EdwardsKey edwards(EdECPublicKey key) {
    return ((Ed25519PublicKey) key).point();
  }
}
