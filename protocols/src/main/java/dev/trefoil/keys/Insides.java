package dev.trefoil.keys;

import dev.trefoil.group.Element;
import dev.trefoil.group.Group;
import dev.trefoil.group.Scalar;
import dev.trefoil.group.Verifier;
import dev.trefoil.scheme.KeyAccess;
import java.security.interfaces.ECKey;
import java.security.interfaces.ECPrivateKey;
import java.security.interfaces.ECPublicKey;

/** Opens this package's keys to the rest of the library. */
final class Insides extends KeyAccess {
  @Override
  public Group group(ECKey key) {
    return key instanceof EcSecretKey secret ? secret.group : ((EcPublicKey) key).group;
  }

  @Override
  public Scalar scalar(ECPrivateKey key) {
    return ((EcSecretKey) key).scalar;
  }

  @Override
  public Element element(ECPublicKey key) {
    return ((EcPublicKey) key).element;
  }

  @Override
  public Verifier verifier(ECPublicKey key) {
    EcPublicKey own = (EcPublicKey) key;
    return own.tables != null ? own.tables : own.group.verifier(own.element);
  }

  @Override
  public boolean isPrepared(ECPublicKey key) {
    return ((EcPublicKey) key).tables != null;
  }
}
