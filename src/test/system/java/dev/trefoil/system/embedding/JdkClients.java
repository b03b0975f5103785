package dev.trefoil.system.embedding;

import dev.trefoil.provider.TrefoilProvider;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.net.InetAddress;
import java.security.KeyStore;
import java.security.Security;
import java.security.cert.CertPathValidator;
import java.security.cert.CertPathValidatorException;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.security.cert.PKIXParameters;
import java.security.cert.TrustAnchor;
import java.security.cert.X509Certificate;
import java.util.List;
import java.util.Set;
import java.util.concurrent.FutureTask;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLServerSocket;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManagerFactory;

/** A program that uses only the JDK's own APIs, with the provider first, on keytool's store. */
final class JdkClients {
  static final String STORE = "store.p12";
  static final String PASSWORD = "changeit";

  private JdkClients() {}

  public static void main(String[] args) throws Exception {
    Security.insertProviderAt(new TrefoilProvider(), 1);
    KeyStore store = KeyStore.getInstance(new File(STORE), PASSWORD.toCharArray());
    SSLContext context = context(store, args[0]);
    handshake(context, "TLSv1.3");
    handshake(context, "TLSv1.2");
    validateChain(store);
  }

  private static SSLContext context(KeyStore all, String alias) throws Exception {
    char[] password = PASSWORD.toCharArray();
    KeyStore store = KeyStore.getInstance("PKCS12");
    store.load(null, null);
    store.setKeyEntry(alias, all.getKey(alias, password), password, all.getCertificateChain(alias));
    KeyManagerFactory keys = KeyManagerFactory.getInstance("PKIX");
    keys.init(store, password);
    TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(store);
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(keys.getKeyManagers(), trust.getTrustManagers(), null);
    return context;
  }

  private static void handshake(SSLContext context, String version) throws Exception {
    InetAddress loopback = InetAddress.getLoopbackAddress();
    try (var server =
            (SSLServerSocket) context.getServerSocketFactory().createServerSocket(0, 1, loopback);
        var client =
            (SSLSocket) context.getSocketFactory().createSocket(loopback, server.getLocalPort())) {
      server.setNeedClientAuth(true);
      FutureTask<Integer> received =
          new FutureTask<>(
              () -> {
                try (var accepted = server.accept()) {
                  return accepted.getInputStream().read();
                }
              });
      new Thread(received).start();
      client.setEnabledProtocols(new String[] {version});
      client.getOutputStream().write(42);
      System.out.println(client.getSession().getProtocol() + " carried " + received.get());
    }
  }

  private static void validateChain(KeyStore store) throws Exception {
    Certificate[] chain = store.getCertificateChain("leaf");
    PKIXParameters parameters =
        new PKIXParameters(Set.of(new TrustAnchor((X509Certificate) chain[2], null)));
    parameters.setRevocationEnabled(false);
    CertificateFactory factory = CertificateFactory.getInstance("X.509");
    CertPathValidator validator = CertPathValidator.getInstance("PKIX");
    validator.validate(factory.generateCertPath(List.of(chain[0], chain[1])), parameters);
    System.out.println("valid chain to " + chain[0].getPublicKey());

    byte[] changed = chain[0].getEncoded();
    changed[changed.length - 1] ^= 1;
    Certificate forged = factory.generateCertificate(new ByteArrayInputStream(changed));
    try {
      validator.validate(factory.generateCertPath(List.of(forged, chain[1])), parameters);
    } catch (CertPathValidatorException e) {
      System.out.println("forged chain: " + e.getReason());
    }
  }
}
