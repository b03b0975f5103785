package dev.trefoil.provider;

import java.security.Key;
import java.security.Provider;
import java.security.interfaces.ECKey;
import java.util.List;
import java.util.Map;

/** What the services share. Each creates its engine with {@code new}, without reflection. */
abstract class EcService extends Provider.Service {
  /** No SupportedKeyFormats: by itself, it would have JCA offer us every PKCS#8 key. */
  private static final Map<String, String> ATTRIBUTES =
      Map.of(
          "ImplementedIn", "Software",
          "KeySize", "256",
          "SupportedKeyClasses",
              "java.security.interfaces.ECPublicKey|java.security.interfaces.ECPrivateKey");

  EcService(Provider provider, String type, String name, String engine, List<String> aliases) {
    super(provider, type, name, engine, aliases, ATTRIBUTES);
  }

  /** Only {@code init} can tell whether the curve is ours; if not, JCA tries the next provider. */
  @Override
  public final boolean supportsParameter(Object parameter) {
    return parameter instanceof ECKey
        || (parameter instanceof Key key && "EC".equalsIgnoreCase(key.getAlgorithm()));
  }
}
