package dev.trefoil.jmh.peers;

import dev.trefoil.internal.constants.Choices;
import dev.trefoil.jmh.peers.PeerSuite.Family;
import java.security.GeneralSecurityException;
import java.security.NoSuchAlgorithmException;
import java.security.NoSuchProviderException;
import java.security.Provider;
import java.security.Security;

/** The libraries that are compared. Each is loaded by name, so that none loads another's code. */
enum PeerProvider {
  TREFOIL("Trefoil", "dev.trefoil.provider.TrefoilProvider"),
  BC("Bouncy Castle", "org.bouncycastle.jce.provider.BouncyCastleProvider"),
  SUNEC("SunEC", ""),
  /** The fastest native code that we know for each suite. */
  NATIVE("Native", "com.amazon.corretto.crypto.provider.AmazonCorrettoCryptoProvider"),
  /** Trefoil, in a JVM that has the Vector API. */
  LANES("Trefoil, lanes", "dev.trefoil.provider.TrefoilProvider");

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

  boolean isTrefoil() {
    return this == TREFOIL || this == LANES;
  }

  boolean usesJca(PeerSuite suite) {
    return suite.family() != Family.BIP340
        && (this != NATIVE
            || !(suite.family() == Family.X25519 || suite.name().equals("secp256k1")));
  }

  PeerCalls<?> calls(PeerWorkload workload) throws GeneralSecurityException {
    PeerSuite suite = workload.suite;
    if (usesJca(suite)) {
      return new JcaCalls(load(), suite, workload.secretKey);
    } else if (isTrefoil()) {
      return new Bip340Calls(suite, workload.rawSecretKey);
    } else if (this != NATIVE) {
      throw new NoSuchAlgorithmException(title + " lacks " + suite);
    }
    return suite.family() == Family.X25519
        ? new SodiumCalls(workload.rawSecretKey)
        : new LibsecpCalls(suite, workload.rawSecretKey);
  }

  /** Returns the provider without installing it, or throws if it does not load here. */
  Provider load() throws NoSuchProviderException {
    // Otherwise Corretto has no keys of its own for Ed25519, and converts them on every call.
    System.setProperty("com.amazon.corretto.crypto.provider.registerEdKeyFactory", "true");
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
      throw new NoSuchProviderException(
          (this == NATIVE ? "Corretto" : title) + " does not load on this machine");
    }
    return provider;
  }

  @Override
  public String toString() {
    return Choices.id(this);
  }
}
