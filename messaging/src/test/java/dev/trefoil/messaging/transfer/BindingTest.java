package dev.trefoil.messaging.transfer;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.internal.encoding.Der;
import dev.trefoil.internal.io.Bytes;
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
import java.util.Base64;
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
    refused("signature", CertificatesTest.issue(binding, key));
  }

  @Test
  void aChainIsExactlyOneCertificateWithABinding() throws Exception {
    X509Certificate good = CertificatesTest.sound(alice);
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
    String good =
        new String(CertificatesTest.issue(binding, Tls.newKey()).getEncoded(), ISO_8859_1);
    refused("bytes follow", parse(good.replace("\4\13\4\11", "\4\13\4\10")));
  }

  @Test
  void anAlternativeNameCountsOnlyAsOneWellFormedUri() throws Exception {
    KeyPair key = Tls.newKey();
    byte[] binding = Certificates.binding(alice, key);
    String good =
        new String(Certificates.issue(binding, key, ProtocolVersion.TWO).getEncoded(), ISO_8859_1);
    refused("not Base64", parse(good.replace("base64,VFJG", "base64,VF.G")));
    refused("no Trefoil identity", parse(good.replace("x.trefoil", "x.another")));
    String uri = "data:application/x.trefoil-binding;base64,";
    int at = good.indexOf(uri);
    refused(
        "no Trefoil identity", parse(good.substring(0, at - 4) + '\202' + good.substring(at - 3)));

    // A second name takes the place of the first one's last 44 bytes.
    int length = uri.length() + Base64.getEncoder().encodeToString(binding).length();
    byte[] two =
        Bytes.concat(
            Der.element(0x86, good.substring(at, at + length - 44).getBytes(ISO_8859_1)),
            Der.element(0x86, uri.getBytes(ISO_8859_1)));
    refused(
        "several",
        parse(
            good.substring(0, at - 4) + new String(two, ISO_8859_1) + good.substring(at + length)));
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
