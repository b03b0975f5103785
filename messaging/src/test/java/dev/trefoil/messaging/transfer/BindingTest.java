package dev.trefoil.messaging.transfer;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.internal.encoding.Der;
import dev.trefoil.messaging.records.Identity;
import dev.trefoil.messaging.records.RecordKind;
import java.io.ByteArrayInputStream;
import java.net.Socket;
import java.security.KeyPair;
import java.security.PublicKey;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.util.List;
import javax.net.ssl.SSLEngine;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** Certificates that no honest peer presents, at each door that the JDK may use. */
class BindingTest {
  private final Identity alice = Identity.generate(Identity.DEFAULT_CURVE);

  private static void refused(String reason, X509Certificate... chain) {
    BindingTrustManager trust = new BindingTrustManager();
    for (ThrowingCallable door :
        List.<ThrowingCallable>of(
            () -> trust.checkClientTrusted(chain, "EC"),
            () -> trust.checkClientTrusted(chain, "EC", (Socket) null),
            () -> trust.checkClientTrusted(chain, "EC", (SSLEngine) null),
            () -> trust.checkServerTrusted(chain, "EC"),
            () -> trust.checkServerTrusted(chain, "EC", (Socket) null),
            () -> trust.checkServerTrusted(chain, "EC", (SSLEngine) null))) {
      assertThatThrownBy(door)
          .isInstanceOf(CertificateException.class)
          .hasMessageContaining(reason);
    }
  }

  @Test
  void aBindingThatItsIdentityDidNotSignIsRefused() throws Exception {
    KeyPair key = Tls.newKey();
    byte[] binding =
        alice.sign(RecordKind.TLS_BINDING, out -> out.bytes(key.getPublic().getEncoded()));
    binding[binding.length - 1] ^= 1;
    refused("signature", Certificates.issue(binding, key));
  }

  @Test
  void aChainIsExactlyOneCertificateWithABinding() throws Exception {
    X509Certificate good = Certificates.issue(alice, Tls.newKey());
    refused("exactly one");
    refused("exactly one", good, good);
    assertThatThrownBy(() -> Certificates.identityIn(new Certificate[] {new NotX509()}))
        .hasMessageContaining("exactly one");

    String oid = new String(Der.oid(Certificates.BINDING_OID), ISO_8859_1);
    String other = oid.substring(0, oid.length() - 1) + '\0';
    refused(
        "no Trefoil identity",
        parse(new String(good.getEncoded(), ISO_8859_1).replace(oid, other)));
    assertThat(new BindingTrustManager().getAcceptedIssuers()).isEmpty();
  }

  @Test
  void nothingFollowsTheBindingInItsExtension() throws Exception {
    byte[] binding = new byte[9];
    String good = new String(Certificates.issue(binding, Tls.newKey()).getEncoded(), ISO_8859_1);
    refused("bytes follow", parse(good.replace("\4\13\4\11", "\4\13\4\10")));
  }

  private static X509Certificate parse(String der) throws CertificateException {
    return (X509Certificate)
        CertificateFactory.getInstance("X.509")
            .generateCertificate(new ByteArrayInputStream(der.getBytes(ISO_8859_1)));
  }

  private static final class NotX509 extends Certificate {
    NotX509() {
      super("other");
    }

    @Override
    public byte[] getEncoded() {
      return new byte[0];
    }

    @Override
    public void verify(PublicKey key) {}

    @Override
    public void verify(PublicKey key, String provider) {}

    @Override
    public PublicKey getPublicKey() {
      return null;
    }

    @Override
    public String toString() {
      return getType();
    }
  }
}
