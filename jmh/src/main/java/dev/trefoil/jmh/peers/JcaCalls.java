package dev.trefoil.jmh.peers;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.Signature;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import javax.crypto.KeyAgreement;

/** The JCA calls that are timed, the same for every provider and on the provider's own keys. */
final class JcaCalls {
  private final PeerWorkload workload;
  private final KeyFactory factory;
  private final Signature signature;
  private final KeyAgreement agreement;
  private final PrivateKey own;

  JcaCalls(Provider provider, PeerWorkload workload) throws GeneralSecurityException {
    this.workload = workload;
    factory = KeyFactory.getInstance("EC", provider);
    signature = Signature.getInstance(workload.algorithm, provider);
    agreement = KeyAgreement.getInstance("ECDH", provider);
    own = factory.generatePrivate(new PKCS8EncodedKeySpec(workload.secretKey));
  }

  /** Returns a new object for one of the other keys, which carries no table from earlier use. */
  PublicKey decode(int index) throws GeneralSecurityException {
    return factory.generatePublic(new X509EncodedKeySpec(workload.publicKeys.get(index)));
  }

  byte[] sign(byte[] message) throws GeneralSecurityException {
    signature.initSign(own);
    signature.update(message);
    return signature.sign();
  }

  /** Throws unless the signature is good, so that a refusal is never timed as a verification. */
  void verify(PublicKey key, byte[] message, byte[] signed) throws GeneralSecurityException {
    signature.initVerify(key);
    signature.update(message);
    if (!signature.verify(signed)) {
      throw new IllegalStateException(factory.getProvider() + " refused a good signature");
    }
  }

  byte[] agree(PublicKey peer) throws GeneralSecurityException {
    agreement.init(own);
    agreement.doPhase(peer, true);
    return agreement.generateSecret();
  }

  /**
   * Makes each call once.
   *
   * @throws GeneralSecurityException if the provider does not support the curve
   * @throws IllegalStateException if it disagrees with Trefoil
   */
  void check() throws GeneralSecurityException {
    sign(PeerWorkload.message(0));
    verify(decode(0), PeerWorkload.message(0), workload.signatures.get(0));
    if (!Arrays.equals(agree(decode(0)), workload.firstSecret)) {
      throw new IllegalStateException(factory.getProvider() + " derived another ECDH secret");
    }
  }
}
