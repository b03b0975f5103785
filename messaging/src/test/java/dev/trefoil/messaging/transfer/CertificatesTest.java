package dev.trefoil.messaging.transfer;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.messaging.records.Identity;
import dev.trefoil.messaging.records.RecordKind;
import java.io.ByteArrayInputStream;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;

class CertificatesTest {
  private final Identity alice = Identity.generate(Identity.DEFAULT_CURVE);

  @Test
  void theJdkAcceptsTheCertificateAndItNamesItsIdentity() throws Exception {
    KeyPair key = Tls.newKey();
    X509Certificate certificate = issue(Certificates.binding(alice, key), key);
    certificate.verify(key.getPublic());
    assertThat(certificate.getNonCriticalExtensionOIDs()).containsExactly(Certificates.BINDING_OID);
    assertThat(Certificates.identityIn(new Certificate[] {certificate}))
        .isEqualTo(alice.publicIdentity());
  }

  @Test
  void aBindingServesOnlyItsOwnKeyAndOnlyAsABinding() throws Exception {
    KeyPair key = Tls.newKey();
    byte[] spki = key.getPublic().getEncoded();
    Certificate[] copied = {
      issue(alice.sign(RecordKind.TLS_BINDING, out -> out.bytes(spki)), Tls.newKey())
    };
    Certificate[] otherKind = {issue(alice.sign(RecordKind.MANIFEST, out -> out.bytes(spki)), key)};
    assertThatThrownBy(() -> Certificates.identityIn(copied))
        .hasMessageContaining("another TLS key");
    assertThatThrownBy(() -> Certificates.identityIn(otherKind)).hasMessageContaining("kind");
  }

  @Test
  void aClockOutsideTheCertificatesDatesChangesNothing() throws Exception {
    String der = new String(sound(alice).getEncoded(), ISO_8859_1);
    for (String redated :
        new String[] {der.replace("99991231", "19991231"), der.replace("700101000", "490101000")}) {
      X509Certificate certificate =
          (X509Certificate)
              CertificateFactory.getInstance("X.509")
                  .generateCertificate(new ByteArrayInputStream(redated.getBytes(ISO_8859_1)));
      assertThatThrownBy(certificate::checkValidity).isInstanceOf(CertificateException.class);
      X509Certificate[] chain = {certificate};
      new BindingTrustManager().checkClientTrusted(chain, "EC");
      new BindingTrustManager().checkServerTrusted(chain, "EC");
    }
  }

  static X509Certificate issue(byte[] binding, KeyPair key) throws GeneralSecurityException {
    return Certificates.issue(binding, key, ProtocolVersion.ONE);
  }

  static X509Certificate sound(Identity identity) throws GeneralSecurityException {
    KeyPair key = Tls.newKey();
    return issue(Certificates.binding(identity, key), key);
  }

  @Test
  void versionTwoHasOnlyAStandardExtensionAndTheSameBinding() throws Exception {
    KeyPair key = Tls.newKey();
    byte[] binding = Certificates.binding(alice, key);
    X509Certificate certificate = Certificates.issue(binding, key, ProtocolVersion.TWO);
    assertThat(certificate.getNonCriticalExtensionOIDs()).containsExactly("2.5.29.17");
    assertThat(certificate.getSubjectAlternativeNames())
        .containsExactly(
            List.of(
                6,
                "data:application/x.trefoil-binding;base64,"
                    + Base64.getEncoder().encodeToString(binding)));
    assertThat(Certificates.identityIn(new Certificate[] {certificate}))
        .isEqualTo(alice.publicIdentity());
    Certificate[] copied = {Certificates.issue(binding, Tls.newKey(), ProtocolVersion.TWO)};
    assertThatThrownBy(() -> Certificates.identityIn(copied))
        .hasMessageContaining("another TLS key");
  }
}
