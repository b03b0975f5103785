package dev.trefoil.provider;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.encoding.CurveParameters;
import dev.trefoil.internal.encoding.CurveSpec;
import dev.trefoil.internal.encoding.DerException;
import dev.trefoil.internal.encoding.DerReader;
import java.io.IOException;
import java.security.AlgorithmParameters;
import java.security.AlgorithmParametersSpi;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.Provider;
import java.security.Security;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.ECParameterSpec;
import java.security.spec.InvalidParameterSpecException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Curves for {@code AlgorithmParameters}.
 *
 * <p>The JDK takes the first provider of this service and never tries a second, and it passes in
 * its own internal types and curves that we lack. So SunEC answers whatever it can, exactly as
 * without us. Then come our curves, which also serve a runtime without SunEC, and then any other
 * provider.
 */
final class EcAlgorithmParameters extends AlgorithmParametersSpi {
  private @Nullable AlgorithmParameters delegate;
  private @Nullable EllipticCurve curve;

  @Override
  protected void engineInit(AlgorithmParameterSpec spec) throws InvalidParameterSpecException {
    if (!delegateTo(Security.getProvider("SunEC"), spec)) {
      curve = CurveChoice.of(spec);
      if (curve == null && !delegateToAny(spec)) {
        throw new InvalidParameterSpecException(CurveChoice.refusal(spec));
      }
    }
  }

  @Override
  protected void engineInit(byte[] encoded) throws IOException {
    if (delegateTo(Security.getProvider("SunEC"), encoded)) {
      return;
    }
    try {
      DerReader in = new DerReader(encoded);
      EllipticCurve decoded = CurveParameters.decode(in, List.of());
      in.end();
      curve = decoded;
    } catch (DerException | InvalidKeyException e) {
      if (!delegateToAny(encoded)) {
        throw new IOException(e.getMessage(), e);
      }
    }
  }

  @Override
  protected void engineInit(byte[] encoded, String format) throws IOException {
    engineInit(encoded);
  }

  private boolean delegateToAny(Object input) {
    for (Provider provider : Security.getProviders()) {
      if (!provider.getName().equals(TrefoilProvider.NAME) && delegateTo(provider, input)) {
        return true;
      }
    }
    return false;
  }

  /** Tells whether the provider took the input, a spec or an encoding. */
  private boolean delegateTo(@Nullable Provider provider, Object input) {
    if (provider == null) {
      return false;
    }
    try {
      AlgorithmParameters theirs = AlgorithmParameters.getInstance("EC", provider);
      if (input instanceof byte[] encoded) {
        theirs.init(encoded);
      } else {
        theirs.init((AlgorithmParameterSpec) input);
      }
      delegate = theirs;
      return true;
    } catch (GeneralSecurityException | IOException | IllegalArgumentException e) {
      return false;
    }
  }

  @Override
  protected <T extends AlgorithmParameterSpec> T engineGetParameterSpec(Class<T> type)
      throws InvalidParameterSpecException {
    if (delegate != null) {
      return delegate.getParameterSpec(type);
    }
    if (type.isAssignableFrom(ECParameterSpec.class)) {
      return type.cast(new CurveSpec(own()));
    }
    if (type.isAssignableFrom(ECGenParameterSpec.class)) {
      return type.cast(new ECGenParameterSpec(own().oid().orElse(own().name())));
    }
    throw new InvalidParameterSpecException("ask for ECParameterSpec or ECGenParameterSpec");
  }

  @Override
  protected byte[] engineGetEncoded() throws IOException {
    return delegate != null ? delegate.getEncoded() : CurveParameters.encode(own());
  }

  @Override
  protected byte[] engineGetEncoded(String format) throws IOException {
    return engineGetEncoded();
  }

  @Override
  protected String engineToString() {
    return delegate != null ? delegate.toString() : new CurveSpec(own()).toString();
  }

  private EllipticCurve own() {
    return Objects.requireNonNull(curve);
  }
}
