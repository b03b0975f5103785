package dev.trefoil.jmh.peers;

import dev.trefoil.crypto.Bip340;
import dev.trefoil.hash.Hash;
import dev.trefoil.keys.EcSecretKey;
import java.security.InvalidKeyException;

/** Trefoil's BIP 340, which JCA has no name for. It signs a message's hash, as wallets do. */
final class Bip340Calls implements PeerCalls<byte[]> {
  private final EcSecretKey own;

  Bip340Calls(PeerSuite suite, byte[] secretKey) throws InvalidKeyException {
    own = EcSecretKey.fromBytes(suite.curve(), secretKey);
  }

  @Override
  public String library() {
    return "Trefoil's direct API";
  }

  @Override
  public byte[] decode(byte[] publicKey) {
    return publicKey;
  }

  @Override
  public byte[] sign(byte[] message) {
    return Bip340.sign(own, Hash.SHA256.digest(message));
  }

  @Override
  public boolean verify(byte[] key, byte[] message, byte[] signature) {
    return Bip340.verify(key, Hash.SHA256.digest(message), signature);
  }
}
