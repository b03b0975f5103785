package dev.trefoil.fuzz.records;

import static dev.trefoil.fuzz.harness.Target.requireEqual;

import dev.trefoil.fuzz.harness.Target;
import dev.trefoil.messaging.records.Identity;
import dev.trefoil.messaging.records.PublicIdentity;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.SignedRecord;
import dev.trefoil.messaging.transfer.ChannelAccess;
import dev.trefoil.messaging.transfer.ProtocolVersion;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.util.List;
import java.util.Optional;

/**
 * The record in a certificate that ties its key to an identity, behind a good signature. The
 * input's length chooses the form of the certificate.
 */
public final class BindingTarget implements Target {
  private final Identity author = Identity.generate(Identity.DEFAULT_CURVE);
  private final Recipes recipes = new Recipes(author, author);
  private final KeyPair tlsKey = ChannelAccess.newTlsKey();

  public BindingTarget() throws IOException, GeneralSecurityException {}

  @Override
  public List<byte[]> seeds() throws IOException {
    return List.of(
        recipes.of(
            author.sign(
                RecordKind.TLS_BINDING, fields -> fields.bytes(tlsKey.getPublic().getEncoded()))));
  }

  @Override
  public boolean accepts(byte[] input) throws Exception {
    byte[] binding = recipes.bake(input);
    Certificate certificate =
        ChannelAccess.certificate(
            binding,
            tlsKey,
            ProtocolVersion.values()[input.length % ProtocolVersion.values().length]);
    Optional<PublicIdentity> peer =
        Target.attempt(CertificateException.class, () -> ChannelAccess.identityIn(certificate));
    if (peer.isPresent()) {
      requireEqual(
          new SignedRecord(RecordKind.TLS_BINDING, binding).fields().bytes(),
          tlsKey.getPublic().getEncoded(),
          "the binding is for this key");
    }
    return peer.isPresent();
  }
}
