package dev.trefoil.messaging.transfer;

import dev.trefoil.messaging.records.Identity;
import java.net.Socket;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.Principal;
import java.security.PrivateKey;
import java.security.cert.X509Certificate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.X509ExtendedKeyManager;
import org.jspecify.annotations.Nullable;

/**
 * Offers one EC key, whatever the date and whichever issuers the peer asks for, in the certificate
 * of the version that the handshake has chosen. An alias is a version's name.
 */
final class OneKeyManager extends X509ExtendedKeyManager {

  private final PrivateKey key;
  private final Map<String, X509Certificate> certificates = new HashMap<>();

  OneKeyManager(Identity identity, KeyPair tlsKey) throws GeneralSecurityException {
    key = tlsKey.getPrivate();
    byte[] binding = Certificates.binding(identity, tlsKey);
    for (ProtocolVersion version : ProtocolVersion.values()) {
      certificates.put(version.name(), Certificates.issue(binding, tlsKey, version));
    }
  }

  private static String aliasFor(Socket socket) {
    return ProtocolVersion.named(((SSLSocket) socket).getHandshakeApplicationProtocol()).name();
  }

  @Override
  public @Nullable String chooseClientAlias(String[] types, Principal[] issuers, Socket socket) {
    return List.of(types).contains("EC") ? aliasFor(socket) : null;
  }

  @Override
  public @Nullable String chooseServerAlias(String type, Principal[] issuers, Socket socket) {
    return type.equals("EC") ? aliasFor(socket) : null;
  }

  @Override
  public String[] getClientAliases(String type, Principal[] issuers) {
    return certificates.keySet().toArray(String[]::new);
  }

  @Override
  public String[] getServerAliases(String type, Principal[] issuers) {
    return getClientAliases(type, issuers);
  }

  @Override
  public X509Certificate[] getCertificateChain(String alias) {
    return new X509Certificate[] {certificates.get(alias)};
  }

  @Override
  public PrivateKey getPrivateKey(String alias) {
    return key;
  }
}
