package dev.trefoil.messaging.transfer;

import dev.trefoil.messaging.records.PublicIdentity;
import java.io.IOException;
import java.net.Socket;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.time.Duration;
import java.time.Instant;

/** Lets the parsers' tests reach into this package. */
public final class ChannelAccess {
  private ChannelAccess() {}

  /** Returns a channel without TLS, as if the peer had just shaken hands. */
  public static Channel over(Socket socket, PublicIdentity peer) throws IOException {
    return new Channel(
        socket,
        new Watchdog(socket),
        peer,
        ProtocolVersion.TWO,
        Instant.EPOCH,
        Duration.ofMinutes(1));
  }

  public static KeyPair newTlsKey() throws GeneralSecurityException {
    return Tls.newKey();
  }

  public static Certificate certificate(byte[] binding, KeyPair tlsKey, ProtocolVersion version)
      throws GeneralSecurityException {
    return Certificates.issue(binding, tlsKey, version);
  }

  public static PublicIdentity identityIn(Certificate certificate) throws CertificateException {
    return Certificates.identityIn(new Certificate[] {certificate});
  }
}
