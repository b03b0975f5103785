package dev.trefoil.provider;

import java.security.Key;
import java.security.Provider;
import java.security.Security;
import java.security.interfaces.ECKey;
import java.util.ArrayList;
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

  /**
   * Returns the providers to ask about a curve that we lack: those behind us, without SunEC. JCA's
   * own search would stop at that, which accepts a key on any curve and fails only when it is used.
   */
  static List<Provider> fallbacks() {
    List<Provider> others = new ArrayList<>();
    boolean behindUs = false;
    for (Provider provider : Security.getProviders()) {
      if (provider instanceof TrefoilProvider) {
        behindUs = true;
      } else if (behindUs && !provider.getName().equals("SunEC")) {
        others.add(provider);
      }
    }
    return others;
  }
}
