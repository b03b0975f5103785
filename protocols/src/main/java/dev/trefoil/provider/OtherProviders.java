package dev.trefoil.provider;

import java.security.GeneralSecurityException;
import java.security.Provider;
import java.security.ProviderException;
import java.security.Security;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the provider for a curve that we lack, where JCA's own search would miss it: that search
 * stops at SunEC, which accepts a key on any curve and fails only when it is used.
 */
final class OtherProviders {
  /** Makes a provider's engine and initialises it, or throws. */
  interface Start<T> {
    T with(Provider provider, String algorithm) throws GeneralSecurityException;
  }

  private OtherProviders() {}

  /**
   * Returns the first engine that starts, under any of the names, of a provider installed behind
   * us. SunEC is left out, since it computes on no curve that we lack.
   */
  static <T> @Nullable T first(List<String> names, Start<T> start) {
    boolean behindUs = false;
    for (Provider provider : Security.getProviders()) {
      if (provider instanceof TrefoilProvider) {
        behindUs = true;
      } else if (behindUs && !provider.getName().equals("SunEC")) {
        for (String name : names) {
          try {
            return start.with(provider, name);
          } catch (GeneralSecurityException
              | IllegalArgumentException
              | ProviderException refused) {
            // Another name, or the next provider, may do.
          }
        }
      }
    }
    return null;
  }
}
