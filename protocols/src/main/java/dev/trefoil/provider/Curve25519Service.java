package dev.trefoil.provider;

import dev.trefoil.internal.encoding.Rfc8410;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.Provider;
import java.security.Security;
import java.security.interfaces.EdECKey;
import java.security.interfaces.XECKey;
import java.security.spec.NamedParameterSpec;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * A service for Ed25519 or X25519, under the curve's name or its family's. Its engine computes the
 * plain case, and passes all else on to the other providers: the 448-bit curves, the variants, and
 * keys that we cannot read. JCA itself looks no further once it has chosen us.
 */
final class Curve25519Service extends Provider.Service {
  static final String SIGNATURE = "Signature";

  private static final Map<String, String> ATTRIBUTES = Map.of("ImplementedIn", "Software");

  /** The same work, asked of another provider. */
  interface Attempt<T> {
    T with(String algorithm, Provider provider) throws GeneralSecurityException;
  }

  private final boolean edwards;

  Curve25519Service(
      Provider provider, String type, String name, List<String> aliases, boolean edwards) {
    super(provider, type, name, "dev.trefoil.provider.".concat(engine(type)), aliases, ATTRIBUTES);
    this.edwards = edwards;
  }

  private static String engine(String type) {
    return switch (type) {
      case SIGNATURE -> "Ed25519Signature";
      case KeyService.AGREEMENT -> "X25519KeyAgreement";
      default -> "Curve25519".concat(type);
    };
  }

  @Override
  public Object newInstance(@Nullable Object unused) {
    return switch (getType()) {
      case SIGNATURE -> new Ed25519Signature(this);
      case KeyService.AGREEMENT -> new X25519KeyAgreement(this);
      case KeyService.FACTORY -> new Curve25519KeyFactory(this);
      default -> KeptKeyPairGenerator.ifFirst(getAlgorithm(), new Curve25519KeyPairGenerator(this));
    };
  }

  Rfc8410 curve() {
    return edwards ? Rfc8410.ED25519 : Rfc8410.X25519;
  }

  /** Tells whether parameters name our curve. */
  boolean isNamedBy(@Nullable Object parameters) {
    return parameters instanceof NamedParameterSpec named
        && curve().toString().equalsIgnoreCase(named.getName());
  }

  /**
   * While JCA is still choosing, it takes a 448-bit key, or one that hides its value in hardware,
   * straight to the provider that it belongs to.
   */
  @Override
  public boolean supportsParameter(Object parameter) {
    if (!(parameter instanceof Key key) || key.getFormat() == null) {
      return false;
    }
    if (key instanceof EdECKey named) {
      return isNamedBy(named.getParams());
    }
    if (key instanceof XECKey named) {
      return isNamedBy(named.getParams());
    }
    return curve().toString().equalsIgnoreCase(key.getAlgorithm())
        || (edwards ? "EdDSA" : "XDH").equalsIgnoreCase(key.getAlgorithm());
  }

  /**
   * Returns the result of the first other provider that does the work.
   *
   * @param reason why we do not, which starts the message of the refusal if none does
   */
  <T, E extends Exception> T passOn(
      Attempt<T> attempt,
      @Nullable String reason,
      BiFunction<String, @Nullable Exception, E> refusal)
      throws E {
    StringBuilder reasons = new StringBuilder().append(reason);
    Exception first = null;
    for (Provider other : Security.getProviders()) {
      // By name, since a copy of Trefoil from another class loader would pass the work back.
      if (!other.getName().equals(TrefoilProvider.NAME)
          && other.getService(getType(), getAlgorithm()) != null) {
        try {
          return attempt.with(getAlgorithm(), other);
        } catch (GeneralSecurityException | RuntimeException e) {
          reasons.append("; ").append(other.getName()).append(" says: ").append(e.getMessage());
          first = first == null ? e : first;
        }
      }
    }
    if (first == null) {
      reasons.append("; no other provider offers ").append(getAlgorithm());
    }
    throw refusal.apply(reasons.toString(), first);
  }
}
