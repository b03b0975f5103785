package dev.trefoil.jmh.peers;

import dev.trefoil.internal.constants.Choices;
import java.security.NoSuchProviderException;
import java.security.Provider;
import java.security.Security;

/** The providers that are compared. Each is loaded by name, so that none loads another's code. */
enum PeerProvider {
  TREFOIL("Trefoil", "dev.trefoil.provider.TrefoilProvider"),
  BC("Bouncy Castle", "org.bouncycastle.jce.provider.BouncyCastleProvider"),
  SUNEC("SunEC", ""),
  NATIVE("Native (ACCP)", "com.amazon.corretto.crypto.provider.AmazonCorrettoCryptoProvider");

  private final String title;
  private final String className;

  PeerProvider(String title, String className) {
    this.title = title;
    this.className = className;
  }

  static PeerProvider named(String name) {
    return Choices.named("provider", name, values());
  }

  String title() {
    return title;
  }

  /** Returns the provider without installing it, or throws if it does not load here. */
  Provider load() throws NoSuchProviderException {
    Provider provider;
    try {
      provider =
          className.isEmpty()
              ? Security.getProvider(title)
              : Class.forName(className).asSubclass(Provider.class).getConstructor().newInstance();
    } catch (ReflectiveOperationException | LinkageError e) {
      provider = null;
    }
    if (provider == null || provider.getService("KeyFactory", "EC") == null) {
      throw new NoSuchProviderException(title + " does not load on this machine");
    }
    return provider;
  }

  @Override
  public String toString() {
    return Choices.id(this);
  }
}
