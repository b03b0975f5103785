package dev.trefoil.jmh.peers;

import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.Ed25519PublicKey;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.Signature;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Objects;
import javax.crypto.KeyAgreement;
import org.jspecify.annotations.Nullable;

/** The same JCA calls for every provider. */
final class JcaCalls implements PeerCalls<PublicKey> {
  private final KeyFactory factory;
  private final @Nullable Signature signature;
  private final @Nullable KeyAgreement agreement;
  private final PrivateKey own;

  JcaCalls(Provider provider, PeerSuite suite, byte[] secretKey) throws GeneralSecurityException {
    factory = KeyFactory.getInstance(suite.keyAlgorithm(), provider);
    signature = suite.signs() ? Signature.getInstance(suite.signatureAlgorithm(), provider) : null;
    agreement =
        suite.agrees() ? KeyAgreement.getInstance(suite.agreementAlgorithm(), provider) : null;
    own = factory.generatePrivate(new PKCS8EncodedKeySpec(secretKey));
  }

  @Override
  public String library() {
    return factory.getProvider().getName() + " " + factory.getProvider().getVersionStr();
  }

  @Override
  public PublicKey decode(byte[] publicKey) throws GeneralSecurityException {
    return factory.generatePublic(new X509EncodedKeySpec(publicKey));
  }

  @Override
  public PublicKey prepared(PublicKey key) {
    if (key instanceof Ed25519PublicKey ours) {
      return ours.prepared();
    }
    return key instanceof EcPublicKey ours ? ours.prepared() : key;
  }

  @Override
  public byte[] sign(byte[] message) throws GeneralSecurityException {
    Signature signer = Objects.requireNonNull(signature);
    signer.initSign(own);
    signer.update(message);
    return signer.sign();
  }

  @Override
  public boolean verify(PublicKey key, byte[] message, byte[] signed)
      throws GeneralSecurityException {
    Signature verifier = Objects.requireNonNull(signature);
    verifier.initVerify(key);
    verifier.update(message);
    return verifier.verify(signed);
  }

  @Override
  public byte[] agree(PublicKey peer) throws GeneralSecurityException {
    KeyAgreement exchange = Objects.requireNonNull(agreement);
    exchange.init(own);
    exchange.doPhase(peer, true);
    return exchange.generateSecret();
  }
}
