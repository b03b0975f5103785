package dev.trefoil.provider;

import dev.trefoil.hash.Hash;
import java.security.Provider;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One signature algorithm: a hash, or none, and a variant. */
final class SignatureService extends EcService {
  enum Variant {
    DER,
    FIXED_WIDTH,
    DETERMINISTIC
  }

  private final @Nullable Hash hash;
  private final Variant variant;
  private final List<String> names;

  SignatureService(
      Provider provider, String name, List<String> aliases, @Nullable Hash hash, Variant variant) {
    super(provider, "Signature", name, "dev.trefoil.provider.EcSignature", aliases);
    this.hash = hash;
    this.variant = variant;
    names = new ArrayList<>(aliases);
    names.add(0, name);
  }

  @Override
  public Object newInstance(@Nullable Object unused) {
    return new EcSignature(hash, variant, names);
  }
}
