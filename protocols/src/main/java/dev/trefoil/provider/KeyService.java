package dev.trefoil.provider;

import java.security.Provider;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One of the services other than {@code Signature}. */
final class KeyService extends EcService {
  static final String FACTORY = "KeyFactory";
  static final String GENERATOR = "KeyPairGenerator";
  static final String PARAMETERS = "AlgorithmParameters";
  static final String AGREEMENT = "KeyAgreement";

  KeyService(Provider provider, String type, String name, List<String> aliases) {
    super(provider, type, name, "dev.trefoil.provider.Ec".concat(type), aliases);
  }

  @Override
  public Object newInstance(@Nullable Object unused) {
    return switch (getType()) {
      case FACTORY -> new EcKeyFactory();
      case GENERATOR -> KeptKeyPairGenerator.ifFirst("EC", new EcKeyPairGenerator());
      case PARAMETERS -> new EcAlgorithmParameters();
      default -> new EcKeyAgreement();
    };
  }
}
