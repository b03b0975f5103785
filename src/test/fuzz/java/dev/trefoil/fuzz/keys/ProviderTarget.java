package dev.trefoil.fuzz.keys;

import static dev.trefoil.fuzz.harness.Target.requireEqual;

import dev.trefoil.fuzz.harness.Target;
import dev.trefoil.internal.encoding.CurveParameters;
import dev.trefoil.internal.encoding.Rfc8410;
import dev.trefoil.keyfile.KeyFile;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.provider.TrefoilProvider;
import java.io.IOException;
import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.spec.ECParameterSpec;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The provider's key factory and algorithm parameters, with the exceptions that JCA prescribes. */
public final class ProviderTarget implements Target {
  private final Provider provider = new TrefoilProvider();

  @Override
  public List<byte[]> seeds() {
    List<byte[]> seeds = new ArrayList<>();
    for (EcSecretKey key : SampleKeys.keys()) {
      seeds.addAll(
          List.of(
              key.getEncoded(), key.publicKey().getEncoded(), CurveParameters.encode(key.curve())));
    }
    byte[] raw = new byte[Rfc8410.BYTES];
    for (Rfc8410 curve : Rfc8410.values()) {
      seeds.addAll(List.of(curve.toPkcs8(raw), curve.toX509(raw)));
    }
    return seeds;
  }

  @Override
  public boolean accepts(byte[] input) throws Exception {
    KeyFactory keys = KeyFactory.getInstance("EC", provider);
    Optional<PublicKey> shown =
        Target.attempt(
            InvalidKeySpecException.class,
            () -> keys.generatePublic(new X509EncodedKeySpec(input)));
    if (shown.isPresent()) {
      requireEqual(
          KeyFile.parse(input).publicKey(), shown.get(), "the key-file reader finds the same key");
    }
    Optional<PrivateKey> secret =
        Target.attempt(
            InvalidKeySpecException.class,
            () -> keys.generatePrivate(new PKCS8EncodedKeySpec(input)));
    if (secret.isPresent()) {
      requireEqual(
          keys.generatePrivate(new PKCS8EncodedKeySpec(secret.get().getEncoded())),
          secret.get(),
          "a key survives being written");
    }
    return shown.isPresent()
        || secret.isPresent()
        || onCurve25519("EdDSA", input)
        || onCurve25519("XDH", input)
        || Target.attempt(IOException.class, () -> parameters(input)).isPresent();
  }

  private boolean onCurve25519(String family, byte[] input) throws Exception {
    KeyFactory keys = KeyFactory.getInstance(family, provider);
    Optional<Key> key =
        Target.attempt(
            InvalidKeySpecException.class,
            () -> keys.generatePublic(new X509EncodedKeySpec(input)));
    if (key.isEmpty()) {
      key =
          Target.attempt(
              InvalidKeySpecException.class,
              () -> keys.generatePrivate(new PKCS8EncodedKeySpec(input)));
    }
    if (key.isPresent()) {
      requireEqual(
          keys.translateKey(key.get()).getAlgorithm(), family, "a key is of its factory's family");
    }
    return key.isPresent();
  }

  private ECParameterSpec parameters(byte[] input) throws GeneralSecurityException, IOException {
    AlgorithmParameters parameters = AlgorithmParameters.getInstance("EC", provider);
    parameters.init(input);
    return parameters.getParameterSpec(ECParameterSpec.class);
  }
}
