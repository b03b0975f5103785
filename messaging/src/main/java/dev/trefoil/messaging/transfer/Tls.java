package dev.trefoil.messaging.transfer;

import dev.trefoil.messaging.records.Address;
import dev.trefoil.messaging.records.Identity;
import dev.trefoil.messaging.records.PublicIdentity;
import dev.trefoil.support.Failures;
import dev.trefoil.support.IoCall;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.UnknownHostException;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.ProviderException;
import java.security.cert.CertificateException;
import java.security.spec.ECGenParameterSpec;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.Stream;
import javax.net.ssl.KeyManager;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLPeerUnverifiedException;
import javax.net.ssl.SSLSession;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManager;

/** TLS 1.3 for one identity. TLS has no 3DIK curve, so it uses a P-256 key that stays in memory. */
public final class Tls {
  private static final String[] SUITES = {
    "TLS_AES_128_GCM_SHA256", "TLS_AES_256_GCM_SHA384", "TLS_CHACHA20_POLY1305_SHA256"
  };

  private static final int CACHED_SESSIONS = 1024;

  private final SSLContext context;

  /** Makes a fresh TLS key, and has the identity vouch for it. */
  public Tls(Identity identity) {
    try {

      context = SSLContext.getInstance("TLSv1.3");
      context.init(
          new KeyManager[] {new OneKeyManager(identity, newKey())},
          new TrustManager[] {new BindingTrustManager()},
          null);
      context.getServerSessionContext().setSessionCacheSize(CACHED_SESSIONS);
    } catch (GeneralSecurityException e) {
      throw new ProviderException("this Java runtime has no TLS 1.3 with P-256", e);
    }
  }

  /** Returns the JDK's context, for measuring TLS without frames. */
  public SSLContext context() {
    return context;
  }

  static KeyPair newKey() throws GeneralSecurityException {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
    generator.initialize(new ECGenParameterSpec("secp256r1"));
    return generator.generateKeyPair();
  }

  /** Connects and shakes hands within the limit. The caller must then check who answered. */
  public Channel connect(Address address, Duration limit) throws IOException {
    InetSocketAddress target = new InetSocketAddress(address.host(), address.port());
    if (target.isUnresolved()) {
      throw new UnknownHostException("no host is called " + address.host());
    }
    Socket socket = new Socket();
    return open(
        socket,
        limit,
        () -> {
          socket.connect(target);
          return layer(socket, address.host(), address.port(), true, () -> {});
        });
  }

  /**
   * Shakes hands on an accepted socket within the limit. The caller must then authorise.
   *
   * @param onHello runs when a well-formed first TLS message has come
   */
  public Channel accept(Socket socket, Duration limit, Runnable onHello) throws IOException {
    String host = socket.getInetAddress().getHostAddress();
    return open(socket, limit, () -> layer(socket, host, socket.getPort(), false, onHello));
  }

  private static Channel open(Socket socket, Duration limit, IoCall<SSLSocket> handshake)
      throws IOException {
    Watchdog watchdog = new Watchdog(socket);
    try {
      SSLSocket tls = watchdog.within(limit, handshake);
      SSLSession session = tls.getSession();
      return new Channel(
          tls,
          watchdog,
          peerOf(session),
          ProtocolVersion.named(tls.getApplicationProtocol()),
          Instant.ofEpochMilli(session.getCreationTime()),
          limit);
    } catch (IOException | RuntimeException e) {
      watchdog.close();
      throw e;
    }
  }

  /** Reads the session's certificate, which a resumed session has too. */
  private static PublicIdentity peerOf(SSLSession session) throws SSLPeerUnverifiedException {
    try {
      return Certificates.identityIn(session.getPeerCertificates());
    } catch (CertificateException e) {
      throw new SSLPeerUnverifiedException(Failures.explain(e));
    }
  }

  private SSLSocket layer(Socket socket, String host, int port, boolean client, Runnable onHello)
      throws IOException {
    socket.setTcpNoDelay(true);
    SSLSocket tls = (SSLSocket) context.getSocketFactory().createSocket(socket, host, port, true);
    tls.setUseClientMode(client);
    SSLParameters parameters = new SSLParameters(SUITES, new String[] {"TLSv1.3"});
    parameters.setNeedClientAuth(!client);
    parameters.setApplicationProtocols(ProtocolVersion.names());
    tls.setSSLParameters(parameters);
    tls.setHandshakeApplicationProtocolSelector(
        (unused, offered) -> {
          onHello.run();
          return Stream.of(ProtocolVersion.names())
              .filter(offered::contains)
              .findFirst()
              .orElse(null);
        });
    tls.startHandshake();
    return tls;
  }
}
